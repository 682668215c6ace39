// The map on the screen: its picture, what lies over that, and where it is looked at.
/** @import { Board, Point, Room } from "./types.js" */
/** @import { Preview } from "./pointing.js" */
/** @import { Shown } from "./state.js" */
import { modeOf } from "./address.js";
import { byId, h, merge } from "./dom.js";
import { objectionAt } from "./fields.js";
import { cellsToPicture, middleOf, pictureToCells } from "./geometry.js";
import { overlayOf } from "./overlay.js";
import { dragWith, gripAt, tapAt } from "./pointing.js";
import { selected } from "./selection.js";
import { state, visible } from "./state.js";
import { Viewport } from "./viewport.js";

// A game shows about so many squares across the shorter side of the stage.
const PARTY_SQUARES = 15;
const PARTY_SCALE = { least: 20, most: 44 };
const ROOM_MARGIN = 3;

/** @type {Viewport} */
export let viewport;
/** @type {{shown: Shown, subject: string} | null} */
let onStage = null;
/** @type {Preview | null} */
let preview = null;
let lookedAt = "";

/** @param {Point} at */
const inCells = at => (onStage ? pictureToCells(onStage.shown.board, at) : at);

/**
 * @param {Board} board
 * @param {Point} at
 */
const inFrame = (board, at) => viewport.toFrame(cellsToPicture(board, at));

function drawOverlay() {
  const board = onStage?.shown.board;
  byId("overlay").setAttribute("viewBox", `0 0 ${board?.width ?? 1} ${board?.height ?? 1}`);
  merge(byId("overlay"), board && overlayOf(board, viewport.scale, preview));
  const at = board && state.objection?.at && inFrame(board, state.objection.at);
  const { clientWidth, clientHeight } = viewport.frame;
  const place =
    at &&
    `left: clamp(8px, ${at.x}px - 140px, ${clientWidth}px - 288px); ` +
      (at.y > clientHeight / 2
        ? `bottom: ${Math.max(8, clientHeight - at.y + 16)}px`
        : `bottom: auto; top: ${Math.max(8, at.y + 16)}px`);
  merge(
    byId("on-map"),
    h("div", { class: "pinned", style: place || undefined }, board && objectionAt("map")),
    preview && h("p", { class: "drag-words", role: "status" }, preview.words),
  );
}

function centreOnParty() {
  const board = onStage?.shown.board;
  if (!board?.party) return;
  const { clientWidth, clientHeight } = viewport.frame;
  const usual = Math.max(
    PARTY_SCALE.least,
    Math.min(Math.min(clientWidth, clientHeight) / PARTY_SQUARES, PARTY_SCALE.most),
  );
  viewport.centreOn(
    cellsToPicture(board, middleOf([...board.party, 1, 1])),
    viewport.isFitted ? usual : viewport.scale,
  );
}

/** @param {Shown | null} shown */
function changePicture(shown) {
  const before = onStage;
  before?.shown.image.remove();
  const board = shown?.board;
  const isGame = modeOf(state.address) === "explore";
  // While these stay the same, what is on the screen stays where it is.
  const subject = [
    isGame ? shown?.audience : [state.work, shown?.audience, board?.level, board?.is_overview],
    board?.matrix.slice(0, 4),
  ].join();
  onStage = shown && { shown, subject };
  byId("stage").style.background = board?.is_painted ? "" : (board?.paper ?? "");
  if (!shown || !board) return;
  byId("sheet").prepend(shown.image);
  const old = before?.subject === subject ? before.shown.board.matrix : null;
  viewport.setPicture(
    { x: board.width, y: board.height },
    old ? { x: board.matrix[4] - old[4], y: board.matrix[5] - old[5] } : undefined,
  );
  centreOnParty();
}

/**
 * The box in the picture round some rooms.
 * @param {Board} board
 * @param {Room[]} rooms
 */
function extentOf(board, rooms) {
  const corners = rooms
    .flatMap(({ box: [x, y, width, height] }) => [
      [x, y],
      [x + width, y],
      [x, y + height],
      [x + width, y + height],
    ])
    .map(([x, y]) => cellsToPicture(board, { x, y }));
  const [xs, ys] = [corners.map(corner => corner.x), corners.map(corner => corner.y)];
  return { from: { x: Math.min(...xs), y: Math.min(...ys) }, to: { x: Math.max(...xs), y: Math.max(...ys) } };
}

// A room that is new, or picked in the key, may lie outside the frame. In a town it is too small to see.
function followSelection() {
  const board = onStage?.shown.board;
  const { room } = selected(board?.is_overview ? null : board);
  const isNews = room && room.id !== lookedAt && !state.selection.isInSight;
  lookedAt = room?.id ?? "";
  if (!board || !isNews) return;
  /** @param {Room} each */
  const buildingOf = each => board.key.find(entry => entry.id === each.id)?.building;
  const { from, to } = extentOf(
    board,
    board.is_town ? board.rooms.filter(each => buildingOf(each) === buildingOf(room)) : [room],
  );
  const { clientWidth, clientHeight } = viewport.frame;
  const filling = Math.min(
    clientWidth / (to.x - from.x + ROOM_MARGIN),
    clientHeight / (to.y - from.y + ROOM_MARGIN),
  );
  const [near, far] = [viewport.toFrame(from), viewport.toFrame(to)];
  if (board.is_town || near.x < 0 || near.y < 0 || far.x > clientWidth || far.y > clientHeight) {
    viewport.centreOn(
      { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 },
      Math.min(filling, board.is_town ? PARTY_SCALE.most : viewport.scale),
    );
  }
}

export function drawStage() {
  const shown = ["map", "frame", "explore"].includes(modeOf(state.address)) ? visible() : null;
  if (shown !== (onStage?.shown ?? null)) changePicture(shown);
  followSelection();
  drawOverlay();
}

export function startStage() {
  const frame = byId("stage");
  viewport = new Viewport(frame, byId("sheet"));
  viewport.onMoved = drawOverlay;
  viewport.onTap = at => tapAt(inCells(at), viewport.scale);
  viewport.onPress = (from, event) => {
    const grip = gripAt(inCells(from), viewport.scale, event.pointerType === "touch");
    return (
      grip &&
      dragWith(
        at => grip.preview(inCells(at)),
        next => {
          preview = next;
          drawOverlay();
        },
      )
    );
  };
  frame.addEventListener("pointermove", event => {
    if (!event.buttons)
      frame.style.cursor = gripAt(inCells(viewport.under(event)), viewport.scale, false)?.cursor ?? "";
  });
  new ResizeObserver(centreOnParty).observe(frame);
}
