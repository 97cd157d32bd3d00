// Which part of the table is in sight.

import { reducedMotion } from "../dom.js";
import { around, clamp, distance, grown, holds, middle, shared, TABLE } from "./geometry.js";

/** @import {Area} from "../protocol.js" */
/** @import {Point} from "./geometry.js" */
/** @typedef {Point & {zoom: number}} View Its middle, and its pixels to a unit. */

/**
 * @typedef {object} Setting
 * @property {Area} bounds What to stay within.
 * @property {[number, number]} zooms The least and the most that the camera chooses by itself.
 * @property {Area[]} sights Any room to spare goes to these, and not to bare table.
 */

const CLOSEST = 3;
const CORNERS = 64;
const SHIFTS = [0, 0.33, -0.33, 0.67, -0.67, 1, -1];
const FLIGHT_MS = 320;

export class Camera {
  /** @type {View} */
  view = { ...middle(TABLE), zoom: 0 };
  /** Where it is flying to, or else where it is. */
  goal = this.view;
  size = { w: 1, h: 1 };
  /** The player has moved it, so it stays where they put it. */
  held = false;
  #flight = 0;
  #moved;

  /** @param {() => void} moved */
  constructor(moved) {
    this.#moved = moved;
  }

  /** The zoom that shows the whole table. */
  get farthest() {
    return Math.min(this.size.w / TABLE.w, this.size.h / TABLE.h);
  }

  get flying() {
    return this.goal !== this.view;
  }

  /** @returns {Area} */
  sight({ x, y, zoom } = this.view) {
    const [w, h] = [this.size.w / zoom, this.size.h / zoom];
    return { x: x - w / 2, y: y - h / 2, w, h };
  }

  /** @param {Point} point In pixels from the board's corner. @returns {Point} */
  toTable(point) {
    const { x, y } = this.sight();
    return { x: x + point.x / this.view.zoom, y: y + point.y / this.view.zoom };
  }

  /** @param {Point} point @returns {Point} */
  toScreen(point) {
    const { x, y } = this.sight();
    return { x: (point.x - x) * this.view.zoom, y: (point.y - y) * this.view.zoom };
  }

  /**
   * @param {View} view
   * @param {boolean} [fly]
   */
  go(view, fly = false) {
    const [start, goal, began] = [this.view, this.#within(view), performance.now()];
    const near = distance(start, goal) < 1 && Math.abs(start.zoom - goal.zoom) < 0.01;
    const step = (/** @type {number} */ progress) => {
      const between = (/** @type {keyof View} */ key) =>
        goal[key] + (start[key] - goal[key]) * (1 - progress) ** 3;
      this.view = progress < 1 ? { x: between("x"), y: between("y"), zoom: between("zoom") } : goal;
      if (progress < 1)
        this.#flight = requestAnimationFrame(() => step((performance.now() - began) / FLIGHT_MS));
      this.#moved();
    };
    cancelAnimationFrame(this.#flight);
    this.goal = goal;
    step(fly && start.zoom && !near && !reducedMotion() ? 0 : 1);
  }

  /**
   * The player's own pan or zoom, which carries what was under one pixel to another.
   * @param {Point} from
   * @param {Point} to
   * @param {number} [factor]
   */
  steer(from, to, factor = 1) {
    const [spot, zoom] = [this.toTable(from), clamp(this.view.zoom * factor, this.farthest, CLOSEST)];
    this.held = true;
    this.go({
      x: spot.x - (to.x - this.size.w / 2) / zoom,
      y: spot.y - (to.y - this.size.h / 2) / zoom,
      zoom,
    });
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const centre = middle({ x: 0, y: 0, ...this.size });
    this.steer(centre, centre, factor);
  }

  /** @param {Area} area */
  sees(area) {
    return holds(grown(this.sight(this.goal), -12), middle(area));
  }

  /**
   * Shows the first area, and as many of the others as fit without shrinking the table past reading.
   * @param {Area[]} areas
   * @param {Setting} setting
   * @param {boolean} fly
   */
  frame(areas, { bounds, zooms: [least, most], sights }, fly) {
    const fit = (/** @type {Area} */ { w, h }) => Math.min(this.size.w / (w + 36), this.size.h / (h + 44));
    const away = (/** @type {Area} */ area) => distance(middle(area), middle(areas[0]));
    let shown = areas[0];
    for (const area of [...areas].sort((a, b) => away(a) - away(b))) {
      if (fit(around([shown, area])) >= least) shown = around([shown, area]);
    }
    const zoom = shown ? clamp(fit(shown), least, most) : least;
    const [centre, room] = [middle(shown ?? bounds), this.sight({ ...this.view, zoom })];
    const slack = (/** @type {"w" | "h"} */ way) =>
      (shown ? Math.max(0, room[way] - shown[way] - 36) : bounds[way]) / 2;
    const within = shown ? around([bounds, grown(shown, 14)]) : bounds;
    const views = SHIFTS.flatMap((down) =>
      SHIFTS.map((across) =>
        this.#within({ x: centre.x + across * slack("w"), y: centre.y + down * slack("h"), zoom }, within),
      ),
    );
    const worth = views.map((view) => sights.reduce((sum, area) => sum + shared(area, this.sight(view)), 0));
    this.go(views[worth.indexOf(Math.max(...worth))], fly);
  }

  /** Pans just far enough to show it, clear of the buttons in the corners. @param {Area} area */
  reveal(area) {
    const [{ w, h }, wanted, spot] = [this.sight(this.goal), grown(area, CORNERS), middle(area)];
    const [across, down] = [Math.max(0, w - wanted.w) / 2, Math.max(0, h - wanted.h) / 2];
    const { x, y, zoom } = this.goal;
    this.go(
      { x: clamp(x, spot.x - across, spot.x + across), y: clamp(y, spot.y - down, spot.y + down), zoom },
      true,
    );
  }

  /**
   * @param {View} view
   * @param {Area} [bounds]
   * @returns {View}
   */
  #within(view, bounds = TABLE) {
    const zoom = Math.max(view.zoom, this.farthest);
    const [{ w, h }, { x, y }] = [this.sight({ ...view, zoom }), middle(bounds)];
    const [across, down] = [Math.max(0, bounds.w - w) / 2, Math.max(0, bounds.h - h) / 2];
    return { x: clamp(view.x, x - across, x + across), y: clamp(view.y, y - down, y + down), zoom };
  }
}
