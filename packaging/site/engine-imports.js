// For Emscripten's linker: the functions that the engine's C calls in JavaScript.
/* global addToLibrary, Module */
addToLibrary({
  report_progress: (/** @type {number} */ share) => Module["onProgress"](share),
});
