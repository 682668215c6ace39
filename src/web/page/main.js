// The page as `rollmap serve` gives it.
import { startPage } from "./page.js";
import { serverEngine } from "./server-engine.js";

startPage(() => serverEngine);
