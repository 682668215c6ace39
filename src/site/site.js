// The page with the library inside it, for a static host or a file on disk.
import { startPage } from "../web/page/page.js";
import { workerEngine } from "./worker-engine.js";

const engineAddress = document.getElementById("engine")?.textContent ?? "";

startPage(() => workerEngine(engineAddress)).then(() => {
  // A browser that has no service workers, or forbids them here, only goes without working offline.
  if (!engineAddress.startsWith("data:"))
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
});
