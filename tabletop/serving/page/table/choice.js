// What the player has picked and not yet confirmed. It is kept by id, so that it outlasts an update.

import { isArea } from "./geometry.js";

/** @import {Piece} from "../protocol.js" */
/** @import {Controls, Move, Refusal} from "./controls.js" */

/**
 * @typedef {object} Chosen
 * @property {Piece} [piece]
 * @property {Move[]} moves What it can do.
 * @property {Move} [move] The one to confirm.
 * @property {Piece} [target] It may be refused.
 * @property {Refusal} [refusal]
 */

export class Choice {
  #piece = "";
  /** The piece's own id stands for its click. */
  #target = "";
  /** The move's name when it was picked. @type {string | undefined} */
  #title;

  /**
   * @param {Piece} [piece]
   * @param {Piece} [target]
   */
  set(piece, target) {
    this.#piece = piece?.id ?? "";
    this.#target = target?.id ?? "";
    this.#title = undefined;
  }

  /** @param {Move} move */
  setMove({ piece, target }) {
    this.set(piece, target ?? piece);
  }

  /** @param {Controls} controls @returns {Chosen} */
  on(controls) {
    const piece = controls.piece(this.#piece);
    if (!piece) return { moves: [] };
    const [moves, target] = [controls.moves(piece), controls.piece(this.#target)];
    const aimed =
      target === piece ? { move: controls.click(piece) } : controls.drop(piece, target ? [target] : []);
    const move = aimed.move ?? (moves.length === 1 && !("refusal" in aimed) ? moves[0] : undefined);
    this.#title ??= move?.action.title;
    return {
      piece,
      moves,
      refusal: controls.whyNot(piece),
      target: move?.target ?? undefined,
      ...aimed,
      move,
    };
  }

  /** Lets go of whatever a new screen has taken away, or given another meaning. @param {Controls} controls */
  keepFor(controls) {
    const title = this.#title;
    const { piece, move, moves, target } = this.on(controls);
    // An event on show offers no moves, and they may well be back after it.
    if (piece && controls.screen.playing) return;
    if (!piece || (title && !moves.length) || (title && move && move.action.title !== title)) this.set();
    else if (!target && !move) this.set(piece);
  }

  /**
   * A tap on the table. It gives the piece that was only asked about, if it did not pick a target.
   * @param {Controls} controls
   * @param {Piece[]} under Topmost first.
   */
  tap(controls, under) {
    const { piece: held } = this.on(controls);
    const usable = under.find((piece) => controls.gestures(piece).length);
    for (const piece of [held, controls.lead]) {
      const { target, move } = piece && controls.drags(piece).length ? controls.drop(piece, under) : {};
      if (!piece || !target) continue;
      // What lies on a target is taken for the target only by a piece that is already in hand.
      const covered = usable && under.indexOf(usable) < under.indexOf(target) + Number(piece !== held);
      if (covered && (piece !== held || usable === held || isArea(target) || !move)) continue;
      if (piece !== held && isArea(target)) continue;
      this.set(piece, target);
      return undefined;
    }
    const piece = under.find((each) => controls.responds(each)) ?? under.find((each) => each.detail);
    // A figure that cannot move must not hide the lit place that it stands on.
    const picked = usable && !isArea(usable) ? usable : piece;
    this.set(picked);
    return picked;
  }
}
