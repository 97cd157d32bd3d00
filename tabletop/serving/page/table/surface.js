// A wide table's board, and the tray or pile that may lie over it, as one thing to point at.

/** @import {Piece} from "../protocol.js" */
/** @import {Board} from "./board.js" */
/** @import {Spread} from "./cards.js" */
/** @import {Point} from "./geometry.js" */

export class Surface {
  #board;
  #spread;

  /**
   * @param {Board} board
   * @param {Spread} spread
   */
  constructor(board, spread) {
    this.#board = board;
    this.#spread = spread;
  }

  /** @param {Piece} piece */
  elementOf(piece) {
    const card = this.#spread.cards.children[this.#spread.pieces.indexOf(piece)];
    return card instanceof HTMLElement ? card : this.#board.elementOf(piece);
  }

  /** The piece of the spread that an element is part of, if any. @param {EventTarget | null} target */
  inSpread(target) {
    const { cards, pieces } = this.#spread;
    return pieces.filter((_piece, place) => target instanceof Node && cards.children[place].contains(target));
  }

  /**
   * The pieces at a point of the window, topmost first, down to whatever hides the rest.
   * @param {Point} point
   * @param {boolean} [finger]
   */
  under(point, finger = false) {
    const top = document.elementFromPoint(point.x, point.y);
    return this.#board.element.contains(top) ? this.#board.under(point, finger) : this.inSpread(top);
  }
}
