// Downloads, by what they are for.
/** @import { Choices } from "./fields.js" */
/** @import { Child } from "./dom.js" */
import { changed, listOf, viewOf } from "./address.js";
import { h } from "./dom.js";
import { download } from "./downloads.js";
import { button, flagField, menu, objectionAt } from "./fields.js";
import { note } from "./navigation.js";
import { state, visible } from "./state.js";

/** @type {Choices} */
const PAPERS = [
  ["", "A4"],
  ["letter", "US Letter"],
  ["a3", "A3"],
  ["a5", "A5"],
  ["legal", "US Legal"],
  ["tabloid", "Tabloid"],
  ["a1", "A1"],
];
/** @type {Choices} */
const SQUARES = [
  ["", "1 inch"],
  ["25mm", "25 mm"],
  ["20mm", "20 mm"],
  ["15mm", "15 mm"],
];

/**
 * @param {string} name
 * @param {Choices} [choices]
 */
const field = (name, choices) =>
  flagField(name, note, {
    where: "download",
    choices,
    placeholder: name === "image-url" ? "maps/" : "Usual",
  });

/**
 * @param {Parameters<typeof download>[0]} purpose
 * @param {string} heading
 * @param {string} about
 * @param {Choices} formats
 * @param {Child} [more]
 */
const card = (purpose, heading, about, formats, more) =>
  h(
    "section",
    { class: "card", id: `for-${purpose}` },
    h("h3", {}, heading),
    h("p", { class: "hint" }, about),
    h(
      "div",
      { class: "row" },
      formats.map(([format, label], index) =>
        button(label, () => download(purpose, format), { class: index ? "" : "strong" }),
      ),
    ),
    objectionAt(purpose),
    more,
  );

/**
 * @param {string} summary
 * @param {Child[]} children
 */
const folded = (summary, ...children) => h("details", {}, h("summary", {}, summary), ...children);

function battleFields() {
  /** @type {Choices} */
  const rooms = (visible()?.board.key ?? [])
    .filter(entry => entry.number)
    .map(entry => [String(entry.number), `${entry.number}. ${entry.name}`]);
  return h(
    "div",
    { class: "fields" },
    field("square", SQUARES),
    rooms.length > 0 &&
      menu("Of", [["", "Every room"], ...rooms], state.address.get("battle-room") ?? "", room =>
        note({ "battle-room": room }),
      ),
  );
}

// An edited map is not in its address, so a frame fetches it from beside the page.
function frameCode() {
  const { address } = state;
  const own = address.has("map") || address.has("graph");
  const flags = [...address].filter(
    ([name]) =>
      !/^(map|graph|kept|game|choices|first|battle-room|\w+-file)$/.test(name) &&
      !address.has(`${name}-file`),
  );
  const url = `${location.origin}${location.pathname}?${changed(new URLSearchParams(flags), { mode: "frame", src: own ? "my-map.json" : "" })}`;
  return folded(
    "Frame it in a page of your own",
    own &&
      h("p", { class: "hint" }, "Download the map itself, and put it in this page’s folder as my-map.json."),
    h(
      "textarea",
      {
        class: "code",
        readonly: true,
        rows: 4,
        "aria-label": "HTML for a frame",
        onfocus: event => event.target.select(),
      },
      `<iframe src="${url.replaceAll("&", "&amp;")}" width="100%" height="600" title="Map"></iframe>`,
    ),
  );
}

export function downloadPanel() {
  const { address, map } = state;
  const isPainted = address.get("style") === "painted";
  /** @type {Choices} */
  const pictures = [["pdf", "PDF to print"], isPainted ? ["jpg", "JPEG"] : ["png", "PNG"], ["svg", "SVG"]];
  /** @type {Choices} */
  const buildings = [
    ["", "The whole town"],
    ...(map?.buildings ?? []).map(
      (name, index) => /** @type {[string, string]} */ ([String(index + 1), name]),
    ),
  ];
  const hasReveals = listOf(address, "reveal").length > 0;
  return [
    h(
      "div",
      { class: "fields", "data-key": "shared" },
      field("paper", PAPERS),
      buildings.length > 1 && field("building", buildings),
      !isPainted && field("transparent"),
    ),
    objectionAt("download"),
    card(
      "gm",
      "GM’s sheet",
      "Every level, with the key and all its secrets.",
      pictures,
      folded(
        "Options",
        h(
          "div",
          { class: "fields" },
          ["fold", "no-key", "no-legend", "bare", "no-embed", "width"].map(name => field(name)),
        ),
      ),
    ),
    card(
      "handout",
      "Players’ handout",
      hasReveals
        ? "Only the rooms that you have revealed."
        : "Every room that can be reached without finding a secret, with no numbers or traps.",
      pictures,
    ),
    card(
      "battle-map",
      "Battle map",
      "At the size of your figures, on pages to tape together.",
      [["pdf", "PDF to print"]],
      battleFields(),
    ),
    card(
      "tabletop",
      "Virtual tabletop",
      "Every level. Foundry and Universal VTT bring their walls, doors and lights.",
      [
        ["picture", "Pictures"],
        ["foundry", "Foundry"],
        ["uvtt", "Universal VTT"],
      ],
      folded(
        "Which do I need?",
        h(
          "p",
          { class: "hint" },
          "Roll20 and Owlbear Rodeo: the pictures, whose names end in their columns and rows. MapTool, and those two’s importers: Universal VTT.",
        ),
        h(
          "p",
          { class: "hint" },
          "Foundry: unpack the pictures into this folder of its Data. Make a scene, right-click it, choose Import Data and pick a scene’s file. Do the same with a journal entry.",
        ),
        h("div", { class: "fields" }, field("image-url"), field("cell")),
      ),
    ),
    card(
      "post",
      "Post for a blog",
      "The map with its key as text.",
      [
        ["html", "Web page"],
        ["md", "Markdown"],
      ],
      [
        folded("Options", h("div", { class: "fields" }, field("front-matter"), field("image-url"))),
        state.engine.canBeFramed && frameCode(),
      ],
    ),
    card(
      "map",
      "The map itself",
      "To keep, to send to someone, and to open here again.",
      [["json", "Save the map"]],
      viewOf(address) === "gm" &&
        folded(
          "For other tools",
          h(
            "div",
            { class: "row" },
            [
              ["yaml", "Graph to type on"],
              ["gridmapper", "Gridmapper"],
              ["url", "Gridmapper link"],
              ["textmapper", "Text Mapper"],
              ["dot", "Graphviz"],
            ].map(([format, label]) => button(label, () => download("map", format))),
          ),
        ),
    ),
  ];
}
