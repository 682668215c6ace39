// The simplest way to type a place: a line for each room or chain of rooms, with nothing round it.

/** The name that such text is read under. Its graph has one line more at the top. */
export const PLAIN_LINES = "lines";
const OUTSIDE = "outside";
// After a room on its own, these few words say how it is entered. Any others are what is in it.
const WAY_WORDS =
  /^(\S+ ){0,3}(door|arch|archway|stairs|ladder|trapdoor|portcullis|curtain|open|locked|secret|trapped)$/i;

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
  /** @type {Map<string, {id: string, name: string, note?: string}>} By the name in small letters. */
  const rooms = new Map();
  /** @param {string} name */
  function idOf(name) {
    const key = name.toLowerCase();
    if (key === OUTSIDE) return key;
    const room = rooms.get(key) ?? {
      id: `room${rooms.size + 1}`,
      name: name.charAt(0).toUpperCase() + name.slice(1),
    };
    rooms.set(key, room);
    return room.id;
  }
  let [last, title] = [OUTSIDE, ""];
  const links = text.split("\n").map(line => {
    const [chain, ...rest] = line
      .trim()
      .replace(/^([-*•]|\d+[.)])\s+/, "")
      .split(":");
    const way = rest.join(":").trim();
    if (/^title\s*$/i.test(chain)) title = way;
    if (!chain || /^(#|title\s*$)/i.test(chain)) return "";
    // Rooms and the signs between them, in turn.
    const parts = chain
      .replace(/[\s,;.–—>-]+$/, "")
      .split(/\s*([,;])\s*|\s+(-+>?|[–—→])\s+/)
      .filter(part => part);
    const words = parts.map((part, index) =>
      index % 2 ? (/[>→]/.test(part) ? "->" : "-") : idOf(part.trim()),
    );
    // A room on its own, or a list of them, opens off the one before.
    const isLoose =
      words[0] !== last && words[0] !== OUTSIDE && (parts.length === 1 || /[,;]/.test(parts[1]));
    const whole = [...(isLoose ? [last, "-"] : []), ...words];
    last = words.at(-1) ?? last;
    const room =
      parts.length === 1 && way && !WAY_WORDS.test(way)
        ? rooms.get(parts[0].trim().toLowerCase())
        : undefined;
    if (room) room.note = way;
    return whole.length < 3 ? "" : `- ${whole.join(" ")}${way && !room ? `: ${JSON.stringify(way)}` : ""}`;
  });
  const names = Object.fromEntries([...rooms.values()].map(({ id, ...room }) => [id, room]));
  return [
    "links:",
    ...links,
    `rooms: ${JSON.stringify(names)}`,
    title && `title: ${JSON.stringify(title)}`,
  ].join("\n");
}
