// The simplest way to type a place: a line for each room or chain of rooms, with nothing round it.

/** The name that such text is read under. Its graph has one line more at the top. */
export const PLAIN_LINES = "lines";

/**
 * Whether typed text is neither a graph file nor a chart.
 * @param {string} text
 */
export const isPlainLines = text =>
  !/^[\s>]*((links|rooms)\s*:|(flowchart|graph)(\s+[A-Z]{2})?\s*(;|$)|```|~~~|\{)/im.test(text);

/**
 * The graph file that plain lines stand for.
 * @param {string} text
 */
export function graphOfPlainLines(text) {
  let [last, title] = ["outside", ""];
  const links = text.split("\n").map(line => {
    const words = line.replace(/^\s*([-*•]|\d+[.)])?\s+|^\s+/, "").trim();
    if (/^title\s*:/i.test(words)) title = words.replace(/^.*?:/, "").trim();
    if (!words || words.startsWith("#") || /^title\s*:/i.test(words)) return "";
    const [chain, ...way] = words.split(":");
    const rooms = chain.trim().split(/\s+(?:-+>?|[–—→])\s+/);
    // A room on its own opens off the one before.
    const whole = JSON.stringify(rooms.length > 1 ? chain.trim() : `${last} - ${rooms[0]}`);
    last = rooms[rooms.length - 1];
    return way.length ? `- ${whole}: ${JSON.stringify(way.join(":").trim())}` : `- ${whole}`;
  });
  return ["links:", ...links, title && `title: ${JSON.stringify(title)}`].join("\n");
}
