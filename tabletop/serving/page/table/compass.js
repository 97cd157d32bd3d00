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

const BEACON = { w: 120, h: 48 };
const MOST_BEACONS = 3;

/**
 * The place up or down the edge that hides least.
 * @param {Area} wanted
 * @param {number} height
 * @param {Area[]} taken
 * @param {Area[]} lit
 */
function clearest(wanted, height, taken, lit) {
  const lowest = Math.max(6, height - wanted.h - 6);
  const start = clamp(wanted.y, 6, lowest);
  const places = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((step) => ({
    ...wanted,
    y: clamp(start + 52 * step, 6, lowest),
  }));
  const clear = (/** @type {Area[]} */ areas) =>
    places.find((place) => !areas.some((area) => overlap(area, place)));
  return clear([...taken, ...lit]) ?? clear(taken) ?? places[0];
}

export class Compass {
  #backdrop = new Face();
  #dots = svg("g", {});
  #frame = svg("g", {});
  #overview = el(
    "button",
    { class: "overview", "aria-label": "Show the whole table", onclick: () => this.#showAll() },
    this.#backdrop.element,
    svg("svg", { viewBox: `0 0 ${TABLE.w} ${TABLE.h}`, "aria-hidden": "true" }, this.#dots, this.#frame),
  );
  #beacons = el("div", { class: "beacons" });
  /** @type {Piece[]} */
  #watched = [];
  /** @type {Area[]} */
  #lit = [];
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
   * @param {Piece[]} leftOut Those that the board does not show.
   */
  show(controls, { glows }, leftOut) {
    const { backdrop, beacons } = controls.screen;
    const pieces = controls.screen.pieces.filter((piece) => !leftOut.includes(piece));
    this.#watched = beacons.flatMap((id) => controls.piece(id) ?? []);
    if (backdrop) this.#backdrop.show(backdrop);
    const kindOf = (/** @type {Piece} */ piece) =>
      glows.get(piece.id) ?? (beacons.includes(piece.id) ? "refused" : "");
    const shown = pieces.filter(
      (piece) =>
        boxOf(piece).w > 8 && boxOf(piece).h > 8 && !isArea(piece) && (piece.detail || kindOf(piece)),
    );
    const dots = shown.map((piece) => ({ area: boxOf(piece), kind: kindOf(piece) }));
    this.#lit = dots.filter((dot) => dot.kind).map((dot) => dot.area);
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
    const { w, h } = camera.size;
    const onScreen = (/** @type {Area} */ area) => ({
      ...camera.toScreen(area),
      w: area.w * camera.view.zoom,
      h: area.h * camera.view.zoom,
    });
    // The right-hand corners have their buttons.
    const taken = [
      { x: w - 100, y: 0, w: 100, h: 120 },
      { x: w - 56, y: h - 56, w: 56, h: 56 },
    ];
    const items = lost.slice(0, MOST_BEACONS).map((piece) => ({ key: piece.id, piece }));
    keepButtons(this.#beacons, items, (button, { piece }) => {
      const { x, y } = camera.toScreen(centreOf(piece));
      const side = x < w / 2 ? "left" : "right";
      const way = Math.abs(x / w - 0.5) > Math.abs(y / h - 0.5) ? side : y < 0 ? "up" : "down";
      const wanted = { ...BEACON, x: side === "left" ? 0 : w - BEACON.w, y: y - BEACON.h / 2 };
      const place = clearest(wanted, h, taken, this.#lit.map(onScreen));
      taken.push(place);
      button.className = `beacon on-${side}`;
      button.style.top = `${place.y}px`;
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

  #showAll() {
    this.#camera.held = true;
    this.#camera.go({ ...this.#camera.view, zoom: 0 }, true);
    this.#recentre.focus({ preventScroll: true });
  }
}
