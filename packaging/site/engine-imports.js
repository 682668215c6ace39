// For Emscripten's linker: the functions that the engine's C calls in JavaScript. It copies each by its text.
/* global addToLibrary, Module */
addToLibrary({
  /** @param {number} share */
  report_progress: function (share) {
    Module["onProgress"](share);
  },
});
