// The table as the host laid it out, seen through a camera.

import { el } from "../dom.js";
import { Camera } from "./camera.js";
import { boxOf, centreOf, distance, grown, holds, piecesAt, TABLE } from "./geometry.js";
import { Layer, sharpWidth } from "./layer.js";
import { Marks } from "./marks.js";
import { Face } from "./parts.js";
import { Pointer } from "./pointer.js";

/** @import {Piece} from "../protocol.js" */
/** @import {Controls} from "./controls.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Lights} from "./lighting.js" */
/** @import {Listener} from "./pointer.js" */

const FINGER = 44;
// Sharper pictures wait for the table to rest, so that they never hold up the next move's.
const SHARPEN_MS = 350;
/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @typedef {object} Owner
 * @property {() => void} resized
 * @property {() => void} moved The camera has.
 * @property {(piece: Piece, key: string) => void} activate By keyboard, or by a screen reader.
 * @property {(piece: Piece | undefined) => void} [focused]
 */

export class Board {
  layer = new Layer();
  marks = new Marks();
  camera = new Camera(() => this.#look());
  #backdrop = new Face();
  #trail = new Layer();
  #world = el("div", { class: "world" }, this.#backdrop.element, this.layer.element, this.#trail.element);
  element = el(
    "div",
    {
      class: "board",
      role: "group",
      tabindex: 0,
      "aria-label": "The table. Arrow keys go from piece to piece.",
    },
    this.#world,
  );
  #owner;
  /** @type {Controls | undefined} */
  #controls;
  #sharpening = 0;
  /** @type {Piece[]} */
  #leftOut = [];

  /** @param {Owner & Listener} owner */
  constructor(owner) {
    const { element, camera } = this;
    this.#owner = owner;
    this.#world.append(this.marks.element);
    new Pointer(element, {
      ...owner,
      tap: (point, event, finger) => {
        const named = event.detail ? undefined : this.#pieceOf(event.target);
        if (named) owner.activate(named, "Enter");
        else owner.tap?.(point, event, finger);
      },
      steer: (from, to, factor) => camera.steer(this.#local(from), this.#local(to), factor),
    });
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("focusout", () => owner.focused?.(undefined));
    element.addEventListener("focusin", ({ target }) => {
      const piece = this.#pieceOf(target);
      if (!piece || !element.querySelector(":focus-visible")) return;
      camera.reveal(boxOf(piece));
      owner.focused?.(piece);
    });
    // A browser scrolls to what has the focus, which is the camera's job.
    element.addEventListener("scroll", () => element.scrollTo(0, 0));
    new ResizeObserver(() => this.measure() && owner.resized()).observe(element);
  }

  /** Says whether its size has changed. */
  measure() {
    const [w, h, { size }] = [this.element.clientWidth, this.element.clientHeight, this.camera];
    if (!w || !h || (w === size.w && h === size.h)) return false;
    this.camera.size = { w, h };
    return true;
  }

  /** @param {Controls} controls */
  show(controls) {
    const { screen } = controls;
    const before = this.#controls;
    this.#controls = controls;
    if (screen.backdrop) this.#backdrop.show(screen.backdrop);
    this.layer.show(screen.pieces, Boolean(before) && !screen.full);
    for (const { floaters = [], lunges = [] } of before ? (screen.frames ?? []).slice(-3) : []) {
      for (const { piece, at } of lunges) this.layer.lunge(piece, at);
      for (const { piece, text, color } of floaters) {
        const over = controls.piece(piece) ?? before?.piece(piece);
        if (over) this.marks.float(over, text, color);
      }
    }
    this.#sharpenSoon();
  }

  /** Until the next call, these are neither seen nor touched. Call `light` after it. @param {Piece[]} pieces */
  leaveOut(pieces) {
    this.#leftOut = pieces;
  }

  /**
   * @param {Lights} lights
   * @param {boolean} tabbable Whether Tab visits what is lit.
   */
  light({ glows, marks, trail, arrows }, tabbable) {
    const controls = this.#controls;
    const hints = new Map(marks.map((mark) => [mark.piece, mark.text]));
    for (const sprite of this.layer.sprites.values()) {
      const { piece, element } = sprite;
      const absent = this.#leftOut.includes(piece);
      const glow = absent ? undefined : glows.get(piece.id);
      sprite.light(glow);
      element.style.visibility = absent ? "hidden" : "";
      element.classList.toggle("grey", Boolean(piece.loose && controls?.whyNot(piece)));
      const named = !absent && Boolean(piece.spoken || glow || controls?.responds(piece));
      const stop = tabbable && (glow || (controls?.screen.free && piece.loose));
      const attributes = {
        role: "button",
        tabindex: stop ? "0" : "-1",
        "aria-label": [piece.spoken || piece.title, hints.get(piece)].filter(Boolean).join(". "),
        "aria-pressed": glow === "chosen" ? "true" : "",
      };
      for (const [name, value] of Object.entries(attributes)) {
        if (!named || !value) element.removeAttribute(name);
        else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
      }
    }
    this.#trail.show(trail);
    this.marks.show(marks.filter((mark) => !this.#leftOut.includes(mark.piece)));
    this.marks.point(arrows);
  }

  /** @param {Point} point In the window's pixels. */
  #local({ x, y }) {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: x - left, y: y - top };
  }

  /** @param {Point} point In the window's pixels. */
  toTable(point) {
    return this.camera.toTable(this.#local(point));
  }

  /**
   * The pieces at a point of the window, topmost first. To a finger, nothing lit is smaller than itself.
   * @param {Point} point
   * @param {boolean} [finger]
   */
  under(point, finger = false) {
    const spot = this.toTable(point);
    const exact = piecesAt(this.layer.pieces, spot).filter((piece) => !this.#leftOut.includes(piece));
    const reach = FINGER / 2 / this.camera.view.zoom;
    const small = (/** @type {Piece} */ piece) => Math.min(boxOf(piece).w, boxOf(piece).h) < 2 * reach;
    const lit = (/** @type {Piece} */ piece) => this.elementOf(piece)?.dataset.glow;
    if (!finger || exact.some((piece) => lit(piece) && small(piece))) return exact;
    const near = this.layer.pieces
      .filter(
        (piece) =>
          lit(piece) && small(piece) && holds(grown({ ...centreOf(piece), w: 0, h: 0 }, reach), spot),
      )
      .sort((a, b) => distance(centreOf(a), spot) - distance(centreOf(b), spot));
    return [...near.slice(0, 1), ...exact];
  }

  /** @param {Piece} piece */
  elementOf(piece) {
    return this.layer.sprites.get(piece.id)?.element;
  }

  /** The piece that has the keyboard's focus. */
  get focused() {
    return this.#pieceOf(document.activeElement);
  }

  /** @param {EventTarget | null} target */
  #pieceOf(target) {
    const id = target instanceof HTMLElement && this.element.contains(target) ? target.dataset.piece : "";
    return this.layer.sprites.get(id ?? "")?.piece;
  }

  #look() {
    const { zoom } = this.camera.view;
    const { x, y } = this.camera.toScreen(TABLE);
    this.#world.style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
    this.marks.element.style.setProperty("--zoom", String(zoom));
    this.marks.element.classList.toggle("far", zoom < 0.55);
    this.element.toggleAttribute("data-flying", this.camera.flying);
    this.#sharpenSoon();
    this.#owner.moved();
  }

  #sharpenSoon() {
    clearTimeout(this.#sharpening);
    this.#sharpening = setTimeout(() => {
      const [{ zoom }, backdrop] = [this.camera.view, this.#controls?.screen.backdrop];
      if (!this.element.clientWidth || this.element.inert) return;
      this.layer.sharpen(this.camera.sight(), zoom);
      if (backdrop) this.#backdrop.show(backdrop, sharpWidth(backdrop, backdrop.w * zoom));
    }, SHARPEN_MS);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const at = this.#local({ x: event.clientX, y: event.clientY });
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel, with Ctrl.
    this.camera.steer(at, at, Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [{ key }, piece] = [event, this.focused];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "+" || key === "=" || key === "-") this.camera.zoomBy(key === "-" ? 0.8 : 1.25);
    else if (key in ARROWS && !event.shiftKey) this.#step(piece, ARROWS[key]);
    else if (piece && (key === "Enter" || key === " " || key in ARROWS)) {
      if (!event.repeat || key in ARROWS) this.#owner.activate(piece, key);
    } else return;
    event.preventDefault();
  }

  /**
   * Moves the focus to the nearest piece that way.
   * @param {Piece | undefined} from
   * @param {Point} way
   */
  #step(from, way) {
    const start = from ? centreOf(from) : this.camera.view;
    const named = this.layer.pieces.filter((piece) => this.elementOf(piece)?.hasAttribute("role"));
    const costs = named.map((piece, place) => {
      const [across, down] = [centreOf(piece).x - start.x, centreOf(piece).y - start.y];
      const [ahead, aside] = [across * way.x + down * way.y, Math.abs(across * way.y + down * way.x)];
      if (!from) return Math.hypot(across, down);
      // Pieces that lie exactly on one another are visited in turn.
      const above = (place - named.indexOf(from)) * (way.x + way.y);
      if (!across && !down) return above > 0 ? above / 1000 : Infinity;
      return ahead > 0 ? ahead + 2 * aside : Infinity;
    });
    const least = Math.min(...costs);
    if (least < Infinity) this.elementOf(named[costs.indexOf(least)])?.focus({ preventScroll: true });
  }
}
