// The library speaks to people at a command line. These put its names and messages into the page's words.
/** @import { Option } from "./types.js" */

/** @type {Record<string, string>} */
const LABELS = {
  npcs: "People",
  lang: "Language",
  "image-url": "Folder of the pictures",
  "no-adventure": "Rooms only, no plot",
  strict: "Follow the dice to the letter",
  compact: "Small rooms and narrow passages",
  letters: "Letter dice",
  dice: "Your own dice",
  "no-ends": "Nothing at tunnels’ ends",
  "as-building": "It is a house",
  "halve-squares": "Cut each square in four",
  "no-grid": "No grid",
  "no-numbers": "No numbers",
  "no-key": "No key",
  "no-legend": "No legend",
  "no-command": "No seed in the footer",
  "no-embed": "No copy of the map inside",
  bare: "The map alone",
  transparent: "No background, to save ink",
  coordinates: "Rulers",
  projection: "Seen",
  corner: "From the corner",
  fold: "Fold into a pocket booklet",
  cell: "Pixels to a square",
  square: "Each square",
  "front-matter": "Front matter for a static site",
  "only-level": "Level",
  form: "Shape of the way",
  tone: "Tone",
  "keep-frame": "Laid out as the GM’s sheet",
  segments: "Stretches of tunnel",
  length: "Length of a stretch",
};

/** @param {string} name */
export const capitalised = name => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");

/** @param {string} flag */
export const labelOf = flag => LABELS[flag] ?? capitalised(flag);

/** @param {Option} option */
export const rangeMessage = ({ name, range }) =>
  `${labelOf(name)} takes a whole number from ${range?.[0]} to ${range?.[1]}.`;

/** @type {[RegExp, any][]} Each with its replacement, as a text or a function. */
const REWORDINGS = [
  [/^'.*?(\.\.\.)?': /, ""],
  [/^(typed|map\.json):(\d+):\d+: /, "Line $2: "],
  [
    /^lines:(\d+):\d+: /,
    (/** @type {string} */ _, /** @type {string} */ line) => `Line ${Math.max(1, Number(line) - 1)}: `,
  ],
  [/^(typed|lines|map\.json): /, ""],
  [/this links 'room\d+' to itself/, "this joins a room to itself"],
  [/^(Line \d+: )?this graph has no rooms.*/, "type the name of a room"],
  [/(?<=passage|room) at -?\d+,-?\d+/g, ""],
  [/^this is gone from (.*), with what it was about: /, "a note in $1 went with it: "],
  [/; the command line takes more/, ""],
  [/(leave it out, or )?use --projection plan/, "look at it from above"],
  [/use --style ink/, "choose another style"],
  [/; use --reveal or --found/, "; reveal some rooms"],
  [/; --reveal or --view table shows them/, "; the table’s view shows them"],
  [/; --from names one/, ""],
  [/; give the map's theme with --theme to stock it|; give it with --theme.*/, "; open its theme’s file"],
  [/; leave out 'at'.*/, ""],
  [/(^|; )at -?\d+,-?\d+ the /, "$1there the "],
  [/the cell -?\d+,-?\d+/, "that square"],
  [/, which 'unlink' removes/, ""],
];

/**
 * @param {string} message One for each line. Indented lines, which quote a file and point into it, are dropped.
 * @param {boolean} [hasSystemFonts]
 */
export function inPlainWords(message, hasSystemFonts = true) {
  return message
    .split("\n")
    .filter(line => line && !/^\s/.test(line))
    .map(line => {
      if (!hasSystemFonts && line.startsWith("no installed font")) {
        return "Some letters are drawn as boxes, as the built-in fonts lack them. Open a font file that has them, under Look.";
      }
      const plain = REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), line).replace(
        /(?<![\w-])--([a-z][a-z-]*)/g,
        (_, flag) => `“${labelOf(flag)}”`,
      );
      const startsWithFile = /^\S+\.\w+[: ]/.test(plain);
      return (startsWithFile ? plain : plain.charAt(0).toUpperCase() + plain.slice(1)).replace(
        /(?<![.?!])$/,
        ".",
      );
    })
    .join("\n");
}
