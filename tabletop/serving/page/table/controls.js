// What each gesture would do on one screen. It follows controller/controls.py.

import { centreOf, holds, inReadingOrder, isArea } from "./geometry.js";

/** @import {Action, Barred, Piece, Screen} from "../protocol.js" */
/** @typedef {{action: Action, piece: Piece, target: Piece | null}} Move A click has no target. */
/** @typedef {Pick<Barred, "text" | "remedy" | "rule">} Refusal */
/** @typedef {{move?: Move, refusal?: Refusal, target?: Piece}} Outcome */

/** @param {Piece} piece */
const namesOf = (piece) => [piece.id, ...(piece.tags ?? [])];

/** The same for every gesture that makes one move. @param {{action: Action}} move */
export const identity = ({ action }) => action.same ?? action.id;

/**
 * The first of each.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => unknown} keyOf
 */
export function distinct(items, keyOf) {
  const seen = new Set();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string[]} names
 */
function byName(items, names) {
  /** @type {Map<string, Item[]>} */
  const index = new Map();
  for (const item of items) {
    for (const name of names(item)) index.get(name)?.push(item) ?? index.set(name, [item]);
  }
  return index;
}

export class Controls {
  #named;
  #places;
  #barred;
  /** @type {Map<Piece, Move[]>} */
  #gestures = new Map();

  /** @param {Screen} screen */
  constructor(screen) {
    const { actions } = screen;
    this.screen = screen;
    this.tray = screen.tray?.pieces ?? [];
    this.pieces = [...screen.pieces, ...this.tray];
    this.buttons = actions.filter((action) => action.kind === "button");
    this.#named = byName(this.pieces, namesOf);
    this.#places = byName([...actions.keys()], (place) => [actions[place].piece ?? ""]);
    this.#barred = byName(screen.barred, (barred) => [barred.piece]);
    this.hand = screen.hand.flatMap((id) => this.piece(id) ?? []);
    const others = inReadingOrder(screen.pieces.filter((piece) => !this.hand.includes(piece)));
    const usable = distinct([...this.tray, ...this.hand, ...others], (piece) => piece).filter(
      (piece) => this.gestures(piece).length,
    );
    /** The pieces that glow. */
    this.lit = usable.filter((piece) => this.gestures(piece).some((move) => !move.action.quiet));
    /** Those that only change the player's notes. */
    this.quiet = usable.filter((piece) => !this.lit.includes(piece));
    /** Enough of the lit pieces to make every move. */
    this.sources = this.#fewestSources();
    /** A piece that is as good as chosen already, such as the only figure that can walk. */
    this.lead = this.#lead();
  }

  /** @param {string} id */
  piece(id) {
    return this.#named.get(id)?.find((piece) => piece.id === id);
  }

  /** Whether it has a place on the table, which a tray's pieces do not. @param {Piece} piece */
  onTable(piece) {
    return !this.tray.includes(piece);
  }

  /** @param {Piece} piece */
  onMap(piece) {
    const { board, scene } = this.screen;
    return board !== null && !scene && this.onTable(piece) && holds(board, centreOf(piece));
  }

  /** Its click, and its drag onto each piece that will take it. @param {Piece} piece */
  gestures(piece) {
    let moves = this.#gestures.get(piece);
    if (!moves) {
      const places = namesOf(piece).flatMap((name) => this.#places.get(name) ?? []);
      const all = places.sort((a, b) => a - b).flatMap((place) => this.#movesOf(piece, place));
      moves = distinct(all, (move) => move.target);
      this.#gestures.set(piece, moves);
    }
    return moves;
  }

  /**
   * @param {Piece} piece
   * @param {number} place
   * @returns {Move[]}
   */
  #movesOf(piece, place) {
    const action = this.screen.actions[place];
    if (action.kind === "click") return [{ action, piece, target: null }];
    const targets = this.#named.get(action.onto ?? "") ?? [];
    return targets.filter((target) => target !== piece).map((target) => ({ action, piece, target }));
  }

  /** One gesture for each thing that it can do. A whole area comes after the likelier targets. @param {Piece} piece */
  moves(piece) {
    const rank = (/** @type {Move} */ { target }) => (target ? 1 + Number(isArea(target)) : 0);
    return distinct(
      [...this.gestures(piece)].sort((a, b) => rank(a) - rank(b)),
      identity,
    );
  }

  /** @param {Piece} piece */
  click(piece) {
    return this.gestures(piece).find((move) => !move.target);
  }

  /** @param {Piece} piece */
  drags(piece) {
    return this.gestures(piece).filter((move) => move.target);
  }

  /** Why the piece is of no use at all just now, if the rules say. @param {Piece} piece */
  whyNot(piece) {
    return this.gestures(piece).length
      ? undefined
      : this.#refusals(piece).find((each) => each.kind === "click");
  }

  /** @param {Piece} piece */
  #refusals(piece) {
    return namesOf(piece).flatMap((name) => this.#barred.get(name) ?? []);
  }

  /** The targets that the rules refuse it. @param {Piece} piece */
  refusedTargets(piece) {
    const targets = this.#refusals(piece).flatMap((each) => this.#named.get(each.onto ?? "")?.[0] ?? []);
    return distinct(targets, (target) => target).filter((target) => this.drop(piece, [target]).refusal);
  }

  /**
   * The result of letting a piece go over others.
   * @param {Piece} piece
   * @param {Piece[]} under Topmost first.
   * @returns {Outcome}
   */
  drop(piece, under) {
    for (const target of under) {
      const move = this.gestures(piece).find((each) => each.target === target);
      if (move) return { move, target };
      const refusal = this.#refusals(piece).find(({ onto }) => onto && namesOf(target).includes(onto));
      if (refusal) return { refusal, target };
    }
    return {};
  }

  /** Whether it has anything to say to a press. @param {Piece} piece */
  responds(piece) {
    return Boolean(piece.loose || piece.contents || this.gestures(piece).length || this.whyNot(piece));
  }

  // A click on a place and a figure's drag to it are one move, and the place says more about it.
  #fewestSources() {
    const covered = new Set(this.buttons.map((action) => identity({ action })));
    // Of several pieces that make one move, the one that tells its outcome is listed.
    const mute = (/** @type {Piece} */ piece) => Number(!this.click(piece)?.action.hint);
    const fewest = [...this.lit].sort(
      (a, b) => this.moves(a).length - this.moves(b).length || mute(a) - mute(b),
    );
    const needed = [...fewest.filter((piece) => this.click(piece)), ...fewest].filter((piece) => {
      const before = covered.size;
      for (const move of this.moves(piece)) covered.add(identity(move));
      return covered.size > before;
    });
    return this.lit.filter((piece) => needed.includes(piece));
  }

  #lead() {
    const movers = this.sources.filter((piece) => !this.hand.includes(piece) && this.drags(piece).length);
    const candidates = this.sources.length === 1 ? movers : movers.filter((piece) => this.onMap(piece));
    const [only] = candidates;
    return candidates.length === 1 && this.moves(only).some((move) => move.target && !isArea(move.target))
      ? only
      : undefined;
  }
}
