// Finding the way round a table that is only partly in sight: an overview, a way back, and beacons.

import { el, fill, icon } from "../dom.js";
import { boxOf, centreOf, clamp, grown, isArea, overlap, TABLE } from "./geometry.js";
import { Face, iconButton, keepButtons, refill, svg } from "./parts.js";

/** @import {Area, Piece} from "../protocol.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Controls} from "./controls.js" */
/** @import {Lights} from "./lighting.js" */

/**
 * @param {Area} area
 * @param {string} kind
 */
const rectangle = ({ x, y, w, h }, kind) => svg("rect", { x, y, width: w, height: h, rx: 14, class: kind });

export class Compass {
  #backdrop = new Face();
  #dots = svg("g", {});
  #frame = svg("g", {});
  #overview = el(
    "button",
    { class: "overview", "aria-label": "Show the whole table", onclick: (event) => this.#jump(event) },
    this.#backdrop.element,
    svg("svg", { viewBox: `0 0 ${TABLE.w} ${TABLE.h}`, "aria-hidden": "true" }, this.#dots, this.#frame),
  );
  #beacons = el("div", { class: "beacons" });
  /** @type {Piece[]} */
  #watched = [];
  #camera;
  #recentre;
  #tools;

  /**
   * @param {Camera} camera
   * @param {() => void} recentre
   */
  constructor(camera, recentre) {
    this.#camera = camera;
    this.#recentre = iconButton("crosshairs-gps", "Recentre", recentre);
    this.#tools = el("div", { class: "tools" }, this.#overview, this.#recentre);
    this.element = el("div", { class: "compass" }, this.#beacons, this.#tools);
  }

  /**
   * @param {Controls} controls
   * @param {Lights} lights
   */
  show(controls, { glows }) {
    const { backdrop, beacons, pieces } = controls.screen;
    this.#watched = beacons.flatMap((id) => controls.piece(id) ?? []);
    if (backdrop) this.#backdrop.show(backdrop);
    const kindOf = (/** @type {Piece} */ piece) =>
      glows.get(piece.id) ?? (beacons.includes(piece.id) ? "refused" : "");
    const shown = pieces.filter(
      (piece) =>
        boxOf(piece).w > 8 && boxOf(piece).h > 8 && !isArea(piece) && (piece.detail || kindOf(piece)),
    );
    const dots = shown.map((piece) => ({ area: boxOf(piece), kind: kindOf(piece) }));
    dots.sort((a, b) => Number(Boolean(a.kind)) - Number(Boolean(b.kind)));
    refill(this.#dots, dots, () => dots.map(({ area, kind }) => rectangle(grown(area, kind ? 0 : -4), kind)));
    this.follow();
  }

  /** Keeps up with the camera. */
  follow() {
    const camera = this.#camera;
    if (!camera.view.zoom) return;
    const sight = camera.sight();
    fill(this.#frame, rectangle(sight, "sight"));
    this.#overview.hidden = camera.view.zoom <= camera.farthest * 1.05;
    this.#recentre.classList.toggle("wanted", camera.held);
    const lost = this.#watched.filter((piece) => !overlap(grown(sight, -8), boxOf(piece)));
    const taken = { left: /** @type {number[]} */ ([]), right: /** @type {number[]} */ ([]) };
    const items = lost.slice(0, 3).map((piece) => ({ key: piece.id, piece }));
    keepButtons(this.#beacons, items, (button, { piece }) => {
      const { x, y } = camera.toScreen(centreOf(piece));
      const { w, h } = camera.size;
      const side = x < w / 2 ? "left" : "right";
      const way = Math.abs(x / w - 0.5) > Math.abs(y / h - 0.5) ? side : y < 0 ? "up" : "down";
      // The overview has the top right corner.
      let top = clamp(y - 24, side === "right" ? Math.min(126, h - 54) : 8, h - 54);
      for (const other of taken[side])
        if (Math.abs(other - top) < 50) top = other + (other > h / 2 ? -52 : 52);
      taken[side].push(top);
      button.className = `beacon on-${side}`;
      button.style.top = `${top}px`;
      button.onclick = () => {
        camera.held = true;
        camera.go({ ...centreOf(piece), zoom: camera.view.zoom }, true);
      };
      refill(button, [way, piece.title, piece.note], () => [
        icon(`chevron-${way}`),
        el("span", null, el("b", null, piece.title), piece.note && el("small", null, piece.note)),
      ]);
    });
  }

  /** The overview shows the whole table, from which a tap on it comes back. @param {MouseEvent} event */
  #jump(event) {
    event.stopPropagation();
    this.#camera.held = true;
    this.#camera.go({ ...this.#camera.view, zoom: 0 }, true);
    this.#recentre.focus();
  }
}
