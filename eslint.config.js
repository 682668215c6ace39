import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-shadow": "error" } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/site/*worker.js"], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  // A test's functions may run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["packaging/**"], languageOptions: { globals: globals.node } },
];
