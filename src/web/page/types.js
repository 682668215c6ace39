// The shapes of what the engine takes and gives. docs/server.md describes the routes, and docs/formats.md a board.

/** @typedef {[name: string, value: string][]} Flags */

/**
 * @typedef {object} EngineRequest
 * @property {string} path One of the server's routes, such as "map.svg".
 * @property {Flags} flags
 * @property {Record<string, File>} files By their part: "file", "save", "theme", "style" or "lang".
 */

/**
 * @typedef {object} Asking
 * @property {AbortSignal} [signal]
 * @property {(share: number) => void} [onProgress]
 * @property {boolean} [canWait] Nobody is waiting for it, so it must not hold other work up.
 */

/**
 * @typedef {object} Answer
 * @property {Blob} body
 * @property {(name: string) => string} note The header "Rollmap-NAME", or an empty text.
 */

/**
 * All that the page knows of the library, whether a server or a worker runs it.
 * @typedef {object} Engine
 * @property {() => Promise<OptionTable>} options
 * @property {(request: EngineRequest, asking: Asking) => Promise<Answer>} ask Throws a Refusal for bad input.
 * @property {(fonts: File[]) => Promise<string[]>} [useFonts] Where there are no system fonts. It gives each
 *   file's family, or an empty text for one that is no font.
 * @property {string} [licences] The notices of the libraries that are inside it.
 * @property {Record<string, string>} [previews] Where it is slow to start, a rough picture of each kind's sample.
 * @property {boolean} [canBeFramed]
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} [value] What its value stands for. A switch has none.
 * @property {string} [default]
 * @property {number} needs The traits of which a format needs one for the option to apply, or 0.
 * @property {{name: string, about: string}[]} choices
 * @property {[number, number]} [range]
 */

/**
 * @typedef {object} OptionTable
 * @property {string} version
 * @property {{name: string, options: Option[]}[]} commands
 * @property {{name: string, traits: number}[]} formats
 * @property {string[]} props
 */

/** @typedef {[x: number, y: number, width: number, height: number]} Cells */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {"north" | "east" | "south" | "west"} Side */

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {number} number
 * @property {string} name
 * @property {string} shape
 * @property {Cells} box
 * @property {Cells[]} cells
 * @property {string} note
 * @property {string} secret
 */

/**
 * One door or flight. A passage has one at each end, with the same id.
 * @typedef {object} Way
 * @property {string} id
 * @property {Cells} cells
 * @property {Side} [side] Of its cells. A flight has none.
 * @property {[number | string, number | string]} ends
 * @property {string} kind
 * @property {string} lock
 * @property {boolean} [secret]
 * @property {boolean} [trapped]
 * @property {boolean} [one_way]
 */

/**
 * @typedef {object} Prop
 * @property {string} name
 * @property {number} room
 * @property {Cells} cells
 * @property {Side} [facing]
 * @property {boolean} [is_flat]
 * @property {boolean} [is_small]
 */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {{text: string, secret: boolean}[]} sentences
 * @property {boolean} [is_table]
 * @property {string} [id]
 * @property {number} [number]
 * @property {number} [level]
 * @property {string} [building]
 */

/**
 * @typedef {object} Board
 * @property {string} title
 * @property {string} subtitle
 * @property {string} description
 * @property {number} level
 * @property {{level: number, name: string}[]} levels
 * @property {Entry[]} key
 * @property {Entry[]} adventure
 * @property {number} width
 * @property {number} height
 * @property {number[]} matrix From the map's cells to the picture's width and height.
 * @property {string} paper
 * @property {boolean} [is_town]
 * @property {boolean} [is_overview]
 * @property {boolean} [is_painted]
 * @property {[number, number]} [party]
 * @property {Room[]} rooms
 * @property {Way[]} ways
 * @property {Prop[]} props
 * @property {string} picture
 * @property {string} [legend]
 */

/**
 * @typedef {object} Turn
 * @property {string} [chosen]
 * @property {string} events
 * @property {string} place
 * @property {string} status
 * @property {string} ending
 * @property {string[]} choices
 */

export {};
