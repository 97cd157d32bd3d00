// A piece in the air, or an arrow from one that stays where it is.

import { el } from "../dom.js";
import { pictureElement } from "../pictures.js";
import { boxOf, centreOf } from "./geometry.js";

/** @import {Piece} from "../protocol.js" */
/** @import {Board} from "./board.js" */
/** @import {Point} from "./geometry.js" */

// A piece that was let go waits this long for the host's answer.
const PATIENCE_MS = 3000;

/** Points are in the window's pixels. */
export class Carry {
  #board;
  /** @type {HTMLElement | undefined} */
  #ghost;
  /** From the piece's middle to the pointer, in the table's units. */
  #grip = { x: 0, y: 0 };
  #point;
  #timer = 0;

  /**
   * @param {Board} board
   * @param {Piece} piece
   * @param {Point} point
   * @param {boolean} [stays] Only a copy comes away.
   */
  constructor(board, piece, point, stays = false) {
    this.#board = board;
    this.#point = point;
    this.piece = piece;
    if (piece.aims) return;
    const [picture, original] = [piece.carried ?? piece.picture, board.elementOf(piece)];
    const width = (piece.carried ? picture.w : boxOf(piece).w) * board.camera.view.zoom;
    this.#ghost = el("div", { class: "carried" }, pictureElement(picture, width));
    board.element.closest(".table-view")?.append(this.#ghost);
    if (original && !piece.carried) {
      const [spot, centre] = [board.toTable(point), centreOf(piece)];
      this.#grip = { x: spot.x - centre.x, y: spot.y - centre.y };
      original.classList.toggle("lifted", !stays);
    }
    this.move(point);
  }

  /** Where its middle is on the table. */
  get at() {
    const { x, y } = this.#board.toTable(this.#point);
    return { x: x - this.#grip.x, y: y - this.#grip.y };
  }

  /** @param {Point} point */
  move(point) {
    const { zoom } = this.#board.camera.view;
    this.#point = point;
    if (!this.#ghost) this.#board.marks.point([{ from: centreOf(this.piece), to: this.at }]);
    else
      this.#ghost.style.translate = `${point.x - this.#grip.x * zoom}px ${point.y - this.#grip.y * zoom}px`;
  }

  /** It stays where it was dropped until `settle`, since only the host can say where it goes. */
  wait() {
    this.#timer = setTimeout(() => this.settle(), PATIENCE_MS);
  }

  /** Hands it back to the table, on which it glides to wherever it now belongs. */
  settle() {
    const [board, { piece }] = [this.#board, this];
    clearTimeout(this.#timer);
    if (!this.#ghost) return;
    this.#ghost.remove();
    this.#ghost = undefined;
    const original = board.elementOf(piece);
    if (!original?.classList.contains("lifted")) return;
    original.classList.remove("lifted");
    board.layer.glideFrom(piece.id, this.at);
  }
}
