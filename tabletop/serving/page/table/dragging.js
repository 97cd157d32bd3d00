// Dragging a piece to a target, where the rules say which drops are moves.

import { Carry } from "./carrying.js";
import { BAND, boxOf, grown, holds } from "./geometry.js";

/** @import {Piece} from "../protocol.js" */
/** @import {Board} from "./board.js" */
/** @import {Controls, Outcome} from "./controls.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Drag} from "./pointer.js" */

/**
 * @typedef {object} DragOwner
 * @property {() => Controls} controls
 * @property {(point: Point) => Piece[]} under
 * @property {() => void} changed
 * @property {(piece: Piece, outcome: Outcome) => boolean} conclude Says whether a move was sent.
 */

export class Dragging {
  #board;
  #owner;
  /** @type {Carry | undefined} */
  #carry;
  /** @type {Carry | undefined} */
  #dropped;
  #pointer = { x: 0, y: 0 };

  /**
   * @param {Board} board
   * @param {DragOwner} owner
   */
  constructor(board, owner) {
    this.#board = board;
    this.#owner = owner;
  }

  /** The piece in the air, as the latest screen has it. */
  get piece() {
    return this.#carry && this.#owner.controls().piece(this.#carry.piece.id);
  }

  /** What letting go would do just now. @returns {Outcome} */
  get outcome() {
    const [{ piece }, under] = [this, this.#owner.under(this.#pointer)];
    return piece && !under.includes(piece) ? this.#owner.controls().drop(piece, under) : {};
  }

  /** An aimed piece's arrow is drawn afresh after the lights. */
  aim() {
    this.#carry?.move(this.#pointer);
  }

  screenCame() {
    this.#dropped?.settle();
    this.#dropped = undefined;
    if (!this.piece) this.cancel();
  }

  /** Says whether anything was in the air. */
  cancel() {
    const carry = this.#carry;
    this.#carry = undefined;
    carry?.settle();
    return Boolean(carry);
  }

  /**
   * @param {Piece} piece
   * @param {Point} start
   * @returns {Drag | undefined}
   */
  pickUp(piece, start) {
    const controls = this.#owner.controls();
    // It can be dragged in vain, so that letting go says why.
    if (!piece.loose && !controls.drags(piece).length && !(piece.aims && controls.whyNot(piece)))
      return undefined;
    this.#carry = new Carry(this.#board, piece, start);
    this.#pointer = start;
    this.#owner.changed();
    return {
      move: (point) => {
        const before = this.outcome.target;
        this.#pointer = point;
        if (this.outcome.target === before) this.aim();
        else this.#owner.changed();
      },
      cancel: () => this.cancel() && this.#owner.changed(),
      drop: (point) => this.#drop(point),
    };
  }

  /** @param {Point} point */
  #drop(point) {
    this.#pointer = point;
    const [carry, { piece, outcome }] = [this.#carry, this];
    this.#carry = undefined;
    if (carry && piece && this.#owner.conclude(piece, outcome.target ? outcome : this.#miss(piece, point))) {
      this.#dropped = carry;
      carry.wait();
    } else carry?.settle();
    this.#owner.changed();
  }

  /**
   * @param {Piece} piece
   * @param {Point} point
   * @returns {Outcome}
   */
  #miss(piece, point) {
    const controls = this.#owner.controls();
    const [spot, under] = [this.#board.toTable(point), this.#owner.under(point)];
    // A hand that slipped during a click still meant the click.
    if (under.includes(piece)) return { move: controls.click(piece) };
    const putBack = controls.onTable(piece)
      ? holds(grown(boxOf(piece), 50), spot) || Math.min(piece.y, spot.y) > BAND.y
      : !under.length;
    if (putBack) return {};
    const { text, otherwise } = controls.screen;
    if (controls.drags(piece).length) {
      return { refusal: { text: "It does not go there. Drop it on a place that lights up.", remedy: text } };
    }
    return {
      refusal: controls.whyNot(piece) ?? {
        text: controls.click(piece) ? "Click it to choose it." : otherwise,
      },
    };
  }
}
