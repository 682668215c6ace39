// What the site's build provides.

declare module "rollmap-engine" {
  export interface EngineModule {
    HEAPU8: Uint8Array<ArrayBuffer>;
    FS: { mkdirTree(path: string): void; writeFile(path: string, data: string | Uint8Array): void };
    _malloc(size: number): number;
    _free(address: number): void;
    ccall(name: string, result: "string", types: string[], values: unknown[]): string;
    ccall(name: string, result: "number" | null, types: string[], values: unknown[]): number;
  }
  export default function start(settings: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
    printErr(line: string): void;
    onProgress(share: number): void;
  }): Promise<EngineModule>;
}

declare const WORKER_SOURCE: string;
declare const OPTION_TABLE: string;
declare const LICENCES: string;
declare const PREVIEWS: Record<string, string>;
declare const SITE_FILES: string[];
declare const SITE_VERSION: string;
