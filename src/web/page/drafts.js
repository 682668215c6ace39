// A field's text is saved when the field is left. This saves it too when the page is left instead.
import { edit, retitle } from "./editing.js";
import { notedForTab, noteForTab } from "./storage.js";

/** @typedef {{search: string, start: string, text: string}} Draft */

/** The "data-step" of a field is the start of the step that its text ends, or this. */
export const TITLE_STEP = "title";

function draftInHand() {
  const field = document.activeElement;
  const isText = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  return isText && field.dataset.step && field.value !== field.defaultValue ? field : null;
}

export async function keepDrafts() {
  // There is no time to edit the map as the page goes, so that is done when it comes back.
  addEventListener("beforeunload", () => {
    const field = draftInHand();
    noteForTab("draft", field && { search: location.search, start: field.dataset.step, text: field.value });
  });
  // A phone may end a page without a word, once it is out of sight.
  document.addEventListener("visibilitychange", () => document.hidden && draftInHand()?.blur());
  const draft = notedForTab("draft", /** @type {Draft | null} */ (null));
  noteForTab("draft", null);
  if (draft?.search !== location.search) return;
  await (draft.start === TITLE_STEP ? retitle(draft.text, {}) : edit(`${draft.start}: ${draft.text}`));
}
