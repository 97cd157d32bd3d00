// Turns fingers and the mouse into taps, long presses, drags, pans and pinches.

import { distance } from "./geometry.js";

/** @import {Point} from "./geometry.js" */

/**
 * @typedef {object} Drag
 * @property {(point: Point) => void} move
 * @property {(point: Point, event: MouseEvent) => void} drop
 * @property {() => void} cancel
 */

/**
 * Points are in the window's pixels.
 * @typedef {object} Listener
 * @property {(point: Point, event: MouseEvent, finger: boolean) => void} [tap]
 * @property {(point: Point) => void} [hold] A long press, or the right button.
 * @property {(point: Point | undefined) => void} [hover]
 * @property {(point: Point, event: PointerEvent) => Drag | undefined} [pickUp] Without a drag, it pans.
 * @property {(from: Point, to: Point, factor: number) => void} [steer]
 */

const HOLD_MS = 450;

/** @param {MouseEvent} event @returns {Point} */
export const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @param {Point[]} points */
function spread([first, second = first]) {
  return { at: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 }, gap: distance(first, second) };
}

export class Pointer {
  #element;
  #listener;
  /** @type {Map<number, Point>} */
  #down = new Map();
  /** The press that may yet be a tap. @type {PointerEvent | undefined} */
  #press;
  /** @type {Drag | undefined} */
  #drag;
  #timer = 0;
  #finger = false;
  /** The latest press became something else, so the click that follows it means nothing. */
  #spent = false;

  /**
   * @param {HTMLElement} element
   * @param {Listener} listener
   */
  constructor(element, listener) {
    this.#element = element;
    this.#listener = listener;
    element.addEventListener("pointerdown", (event) => this.#pressed(event));
    element.addEventListener("pointermove", (event) => this.#moved(event));
    element.addEventListener("pointerup", (event) => this.#lifted(event));
    element.addEventListener("pointercancel", (event) => this.#lifted(event));
    element.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "mouse" && listener.hover?.(undefined),
    );
    // A tap waits for its click, which would otherwise land on whatever the tap had opened.
    element.addEventListener("click", (event) => this.#clicked(event), true);
    element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (!this.#finger) listener.hold?.(pointOf(event));
    });
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    if (this.#spent && event.detail) event.stopPropagation();
    else this.#listener.tap?.(pointOf(event), event, this.#finger);
  }

  /** @param {PointerEvent} event */
  #pressed(event) {
    this.#finger = event.pointerType !== "mouse";
    if (event.button > 1) return;
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, pointOf(event));
    this.#spent = this.#down.size > 1;
    this.#press = this.#spent ? undefined : event;
    this.#drag?.cancel();
    this.#drag = undefined;
    clearTimeout(this.#timer);
    if (!this.#finger || this.#spent || !this.#listener.hold) return;
    this.#timer = setTimeout(() => {
      this.#spent = true;
      this.#listener.hold?.(pointOf(event));
    }, HOLD_MS);
  }

  /** @param {PointerEvent} event */
  #moved(event) {
    const [point, press] = [pointOf(event), this.#press];
    // The button may have been let go somewhere else.
    if (event.pointerType === "mouse" && !event.buttons) this.#down.delete(event.pointerId);
    if (!this.#down.has(event.pointerId)) {
      if (event.pointerType === "mouse") this.#listener.hover?.(point);
      return;
    }
    if (press) {
      if (distance(point, pointOf(press)) < (this.#finger ? 10 : 5)) return;
      clearTimeout(this.#timer);
      [this.#press, this.#spent] = [undefined, true];
      this.#drag = press.button ? undefined : this.#listener.pickUp?.(pointOf(press), press);
      this.#element.setPointerCapture(event.pointerId);
    }
    const before = spread([...this.#down.values()]);
    this.#down.set(event.pointerId, point);
    const after = spread([...this.#down.values()]);
    if (this.#drag) this.#drag.move(point);
    else this.#listener.steer?.(before.at, after.at, before.gap ? after.gap / before.gap : 1);
  }

  /** @param {PointerEvent} event */
  #lifted(event) {
    const drag = this.#drag;
    clearTimeout(this.#timer);
    this.#down.delete(event.pointerId);
    this.#press = this.#drag = undefined;
    if (event.type === "pointerup") drag?.drop(pointOf(event), event);
    else drag?.cancel();
  }
}
