import js from "@eslint/js";
import globals from "globals";

const BUILT_IN = ["WORKER_SOURCE", "OPTION_TABLE", "LICENCES", "PREVIEWS", "SITE_FILES", "SITE_VERSION"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-shadow": "error" } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/site/*worker.js"],
    languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } },
  },
  // The site's build defines these.
  {
    files: ["src/site/**"],
    languageOptions: { globals: Object.fromEntries(BUILT_IN.map(name => [name, "readonly"])) },
  },
  // A test's functions may run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["packaging/**"], languageOptions: { globals: globals.node } },
];
