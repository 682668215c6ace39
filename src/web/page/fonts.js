// The font files that the user has opened, for an engine that has no system fonts.
import { show } from "./navigation.js";
import { Refusal } from "./refusal.js";
import { state, update } from "./state.js";
import { recall, store } from "./storage.js";

/** The ids of the fonts in storage are this, and then a number from 0. */
const FONT_ID = "font-";
const MOST_FONTS = 8;

async function storedFonts() {
  const stored = await Promise.all(
    Array.from({ length: MOST_FONTS }, (_, index) => recall("files", FONT_ID + index)),
  );
  return stored.flatMap(font => (font ? [new File([font.bytes], font.name)] : []));
}

export async function restoreFonts() {
  const fonts = state.engine.useFonts ? await storedFonts() : [];
  if (fonts.length) update({ fonts: await state.engine.useFonts?.(fonts) });
}

/**
 * The oldest makes way when there are too many.
 * @param {File} file
 */
export async function openFont(file) {
  if (!state.engine.useFonts)
    throw new Refusal("install this font on the computer that serves the page, and it will be found");
  const before = await storedFonts();
  const fonts = [...before.filter(font => font.name !== file.name), file].slice(-MOST_FONTS);
  const families = await state.engine.useFonts(fonts);
  if (!families.at(-1)) {
    await state.engine.useFonts(before);
    throw new Refusal(`${file.name} is no TrueType or OpenType font`);
  }
  for (const [index, font] of fonts.entries()) {
    // They are never too old to keep.
    await store("files", {
      id: FONT_ID + index,
      name: font.name,
      bytes: await font.arrayBuffer(),
      when: Infinity,
    });
  }
  update({
    fonts: families,
    notice: { text: `Letters that the built-in fonts lack now come from ${families.at(-1)}.` },
  });
  await show({});
}
