// Shows a picture within a frame, to be moved and zoomed by wheel, drag and pinch.
/** @import { Point } from "./types.js" */

/**
 * What takes a press in place of moving the picture.
 * @typedef {object} Drag
 * @property {(at: Point) => void} move
 * @property {(at: Point) => void} drop
 * @property {() => void} abandon
 */

const MOST_SCALE = 220;
const MOST_FIT_SCALE = 70;
const FIT_MARGIN = 12;
const LEAST_IN_SIGHT = 40;
const TAP_PIXELS = 6;
const SETTLE_MILLISECONDS = 150;

export class Viewport {
  /** Pixels to a unit of the picture. */
  scale = 1;
  /** Whether the user has left it as it was fitted, so that it may be fitted again. */
  isFitted = true;
  /** @type {(at: Point, event: PointerEvent) => Drag | undefined} */
  onPress = () => undefined;
  /** @type {(at: Point) => void} */
  onTap = () => {};
  /** @type {() => void} */
  onMoved = () => {};

  #size = { x: 1, y: 1 };
  #corner = { x: 0, y: 0 };
  #drawnScale = 1;
  #settling = 0;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {{from: Point, isTap: boolean, drag?: Drag} | null} */
  #press = null;

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} sheet Holds the picture.
   */
  constructor(frame, sheet) {
    this.frame = frame;
    this.sheet = sheet;
    frame.addEventListener(
      "wheel",
      event => {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
        // A pinch on a touchpad comes as a wheel with Control, in far smaller steps.
        this.zoom(
          Math.exp(-Math.max(-60, Math.min(60, pixels * (event.ctrlKey ? 3 : 0.5))) / 250),
          this.#inFrame(event),
        );
      },
      { passive: false },
    );
    frame.addEventListener("pointerdown", event => this.#down(event));
    frame.addEventListener("pointermove", event => this.#move(event));
    frame.addEventListener("pointerup", event => this.#up(event));
    frame.addEventListener("pointercancel", event => {
      this.abandonDrag();
      this.#pointers.delete(event.pointerId);
    });
    new ResizeObserver(() => (this.isFitted ? this.fit() : this.#place())).observe(frame);
  }

  /**
   * @param {Point} size Of the picture, in its own units.
   * @param {Point} [shift] By which what was in the last picture has moved in this one. It then stays where it is.
   */
  setPicture(size, shift) {
    this.#size = size;
    if (shift)
      this.#corner = { x: this.#corner.x - shift.x * this.scale, y: this.#corner.y - shift.y * this.scale };
    const far = this.toFrame(size);
    const overflows =
      Math.min(this.#corner.x, this.#corner.y) < -1 ||
      far.x > this.frame.clientWidth + 1 ||
      far.y > this.frame.clientHeight + 1;
    if (!shift || (this.isFitted && overflows)) this.fit();
    else this.#place(true);
  }

  get #fitScale() {
    const { clientWidth, clientHeight } = this.frame;
    return Math.max(
      0.1,
      Math.min(
        (clientWidth - 2 * FIT_MARGIN) / this.#size.x,
        (clientHeight - 2 * FIT_MARGIN) / this.#size.y,
        MOST_FIT_SCALE,
      ),
    );
  }

  fit() {
    this.centreOn({ x: this.#size.x / 2, y: this.#size.y / 2 }, this.#fitScale);
    this.isFitted = true;
  }

  /**
   * @param {Point} at In the picture.
   * @param {number} [scale]
   */
  centreOn(at, scale = this.scale) {
    this.scale = scale;
    this.isFitted = false;
    this.#corner = {
      x: this.frame.clientWidth / 2 - at.x * scale,
      y: this.frame.clientHeight / 2 - at.y * scale,
    };
    this.#place(true);
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] The place in the frame that stays where it is.
   */
  zoom(factor, fixed = { x: this.frame.clientWidth / 2, y: this.frame.clientHeight / 2 }) {
    const under = this.toPicture(fixed);
    this.scale = Math.max(this.#fitScale / 2, Math.min(this.scale * factor, MOST_SCALE));
    this.#corner = { x: fixed.x - under.x * this.scale, y: fixed.y - under.y * this.scale };
    this.isFitted = false;
    this.#place();
  }

  /** @param {Point} by In pixels. */
  pan(by) {
    this.#corner = { x: this.#corner.x + by.x, y: this.#corner.y + by.y };
    this.isFitted = false;
    this.#place();
  }

  /** @param {Point} at */
  toPicture = at => ({ x: (at.x - this.#corner.x) / this.scale, y: (at.y - this.#corner.y) / this.scale });

  /** @param {Point} at */
  toFrame = at => ({ x: this.#corner.x + at.x * this.scale, y: this.#corner.y + at.y * this.scale });

  abandonDrag() {
    this.#press?.drag?.abandon();
    this.#press = null;
  }

  // A picture is slow to draw at a new size, so it is only stretched until the zooming stops.
  #place(isFinal = false) {
    const { clientWidth, clientHeight } = this.frame;
    this.#corner = {
      x: Math.max(
        LEAST_IN_SIGHT - this.#size.x * this.scale,
        Math.min(this.#corner.x, clientWidth - LEAST_IN_SIGHT),
      ),
      y: Math.max(
        LEAST_IN_SIGHT - this.#size.y * this.scale,
        Math.min(this.#corner.y, clientHeight - LEAST_IN_SIGHT),
      ),
    };
    clearTimeout(this.#settling);
    if (isFinal) this.#drawnScale = this.scale;
    if (this.#drawnScale !== this.scale)
      this.#settling = window.setTimeout(() => this.#place(true), SETTLE_MILLISECONDS);
    Object.assign(this.sheet.style, {
      width: `${this.#size.x * this.#drawnScale}px`,
      height: `${this.#size.y * this.#drawnScale}px`,
      transform: `translate(${this.#corner.x}px, ${this.#corner.y}px) scale(${this.scale / this.#drawnScale})`,
    });
    this.onMoved();
  }

  /** @param {MouseEvent} event */
  #inFrame(event) {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {MouseEvent} event */
  under = event => this.toPicture(this.#inFrame(event));

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button === 2) return;
    this.frame.setPointerCapture(event.pointerId);
    const from = this.#inFrame(event);
    this.#pointers.set(event.pointerId, from);
    if (this.#pointers.size > 1) this.abandonDrag();
    else
      this.#press = {
        from,
        isTap: event.button === 0,
        drag: event.button === 0 ? this.onPress(this.toPicture(from), event) : undefined,
      };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [before, now, press] = [this.#pointers.get(event.pointerId), this.#inFrame(event), this.#press];
    if (!before || (press?.isTap && Math.hypot(now.x - press.from.x, now.y - press.from.y) < TAP_PIXELS))
      return;
    if (press) press.isTap = false;
    this.#pointers.set(event.pointerId, now);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (press?.drag) return press.drag.move(this.toPicture(now));
    const share = other ? 0.5 : 1;
    this.pan({ x: share * (now.x - before.x), y: share * (now.y - before.y) });
    if (!other) return;
    this.zoom(
      Math.hypot(now.x - other.x, now.y - other.y) /
        (Math.hypot(before.x - other.x, before.y - other.y) || 1),
      { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 },
    );
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    this.#pointers.delete(event.pointerId);
    this.#press = null;
    if (press?.isTap) this.onTap(this.under(event));
    else press?.drag?.drop(this.under(event));
  }
}
