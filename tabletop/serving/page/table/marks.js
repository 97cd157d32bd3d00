// What is written and drawn over the pieces: hints, ranks, arrows and floating numbers.

import { el, fill, icon } from "../dom.js";
import { boxOf, centreOf, distance } from "./geometry.js";
import { animate, refill, svg } from "./parts.js";

/** @import {Piece} from "../protocol.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Arrow, Mark} from "./lighting.js" */

const FLOAT_MS = 1400;

/** @param {Point} point */
const placed = ({ x, y }) => ({ left: `${x}px`, top: `${y}px` });

/** @param {Arrow} arrow */
function arrowShape({ from, to }) {
  const length = distance(from, to);
  const neck = Math.max(0, length - 26);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    d: `M0 -2L${neck} -5V-14L${length} 0L${neck} 14V5L0 2Z`,
    transform: `translate(${from.x} ${from.y}) rotate(${angle})`,
  });
}

export class Marks {
  #arrows = svg("svg", { class: "arrows", width: 1, height: 1 });
  #labels = el("div");
  element = el("div", { class: "marks", "aria-hidden": true }, this.#arrows, this.#labels);

  /** @param {Mark[]} marks */
  show(marks) {
    const placedMarks = marks.map(({ piece, text, kind }, place) => {
      const isRank = (/** @type {string} */ each) => each === "rank" || each === "worse";
      const row = marks.slice(0, place).filter((other) => other.piece === piece && isRank(other.kind)).length;
      const { x, y } = centreOf(piece);
      const top = piece.y + piece.picture.hint_y;
      const edge = top < 10 ? piece.y + boxOf(piece).h - 4 : top;
      const at = { x, y: isRank(kind) ? y + 26 * row : edge };
      return { text, kind, at, glyph: isRank(kind), warns: piece.picture.hint_warns && !isRank(kind) };
    });
    refill(this.#labels, placedMarks, () =>
      placedMarks.map(({ text, kind, at, glyph, warns }) =>
        el(
          "span",
          { class: `mark ${kind}${warns ? " warns" : ""}`, style: placed(at) },
          (glyph || kind === "chosen") && icon(glyph ? "lightbulb-on" : "check-bold"),
          text,
        ),
      ),
    );
  }

  /** @param {Arrow[]} arrows */
  point(arrows) {
    fill(this.#arrows, ...arrows.map(arrowShape));
  }

  /**
   * @param {Piece} piece
   * @param {string} text
   * @param {string} color
   */
  float(piece, text, color) {
    const floater = el(
      "span",
      { class: "floater", style: { ...placed(centreOf(piece)), "--color": color } },
      text,
    );
    this.element.append(floater);
    animate(
      floater,
      [
        { opacity: 1, offset: 0.7 },
        { marginTop: "-44px", opacity: 0 },
      ],
      FLOAT_MS,
      { fill: "forwards" },
    );
    setTimeout(() => floater.remove(), FLOAT_MS);
  }
}
