// The rooms and secret doors that the GM has shown to the players. The address lists them by the rooms' numbers.
/** @import { Way } from "./types.js" */
/** @import { Address } from "./address.js" */
/** @import { MapFile } from "./map-source.js" */
import { listOf } from "./address.js";
import { change } from "./navigation.js";
import { state } from "./state.js";

/**
 * In the order revealed.
 * @param {Address} address
 * @param {MapFile | null} map
 */
export const revealedRooms = (address, map) =>
  listOf(address, "reveal").flatMap(item => {
    const [first, last = first] = item.split("-").map(Number);
    return map?.rooms.filter(room => room.number >= first && room.number <= last) ?? [];
  });

/** @param {number} number */
export function toggleRoom(number) {
  const numbers = revealedRooms(state.address, state.map).map(room => room.number);
  const after = numbers.includes(number) ? numbers.filter(other => other !== number) : [...numbers, number];
  // The players' window follows the GM's level.
  const level = after.includes(number) && state.map?.rooms.find(room => room.number === number)?.level;
  return change(
    { reveal: after.join(","), ...(level ? { "only-level": String(level) } : {}) },
    { replaces: true },
  );
}

/** @param {Way} way */
const pairOf = way =>
  way.ends
    .map(end => (typeof end === "number" ? end : 0))
    .sort((one, other) => other - one)
    .join(":");

/** @param {Way} way */
export const isFound = way => listOf(state.address, "found").includes(pairOf(way));

/** @param {Way} way A secret one. */
export function toggleFound(way) {
  const others = listOf(state.address, "found").filter(pair => pair !== pairOf(way));
  return change({ found: [...others, ...(isFound(way) ? [] : [pairOf(way)])].join(",") }, { replaces: true });
}

/**
 * An edit may number the rooms anew, remove one, or take a door's secret away.
 * @param {Address} address
 * @param {MapFile} before
 * @param {MapFile} after
 */
export function revealsAfterEdit(address, before, after) {
  /** @param {number} number */
  const follow = number => {
    const id = before.rooms.find(room => room.number === number)?.id;
    return number && after.rooms.find(room => room.id === id)?.number;
  };
  const found = listOf(address, "found")
    .map(pair => pair.split(":").map(end => follow(Number(end)) ?? NaN))
    .map(ends => ends.sort((one, other) => other - one).join(":"));
  return {
    reveal: revealedRooms(address, before)
      .map(room => follow(room.number))
      .filter(number => number)
      .join(","),
    found: found.filter(pair => after.secretPairs.includes(pair)).join(","),
  };
}
