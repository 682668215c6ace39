// Which of the address's flags go into which request.
/** @import { Flags, Option } from "./types.js" */
/** @import { Address } from "./address.js" */
import { state } from "./state.js";

/** How a map is drawn, wherever it is. */
export const LOOK = [
  "style",
  "lang",
  "projection",
  "corner",
  "light",
  "font",
  "units",
  "no-grid",
  "no-numbers",
  "coordinates",
];

/** These make a map although every command has them. So do all that a generator has to itself. */
const MAKING = ["seed", "theme", "npcs", "title", "as-building", "halve-squares"];

/** @param {Address} address */
export const generatorOf = address => address.get("generator") ?? "cluster";

/** @param {string} command */
export const optionsOf = command => state.table.commands.find(each => each.name === command)?.options ?? [];

/**
 * @param {string} command
 * @param {string} name
 */
export const optionOf = (command, name) => optionsOf(command).find(option => option.name === name);

/**
 * @param {Address} address
 * @param {string[]} names
 * @returns {Flags}
 */
export const flagsNamed = (address, names) => [...address].filter(([name]) => names.includes(name));

/** @param {Address} address */
export function makingFlags(address) {
  const own = optionsOf(generatorOf(address))
    .map(option => option.name)
    .filter(name => MAKING.includes(name) || !optionOf("render", name));
  return flagsNamed(address, own);
}

/**
 * Those that mean something to a format.
 * @param {Flags} flags
 * @param {string} format
 */
export function flagsFor(flags, format) {
  const traits = state.table.formats.find(each => each.name === format)?.traits ?? 0;
  return flags.filter(([name]) => {
    const needs = optionOf("render", name)?.needs;
    return !needs || needs & traits;
  });
}

/**
 * @param {Option} option
 * @param {string} value
 */
export const isInRange = (option, value) =>
  !option.range ||
  (/^\d+$/.test(value) && Number(value) >= option.range[0] && Number(value) <= option.range[1]);
