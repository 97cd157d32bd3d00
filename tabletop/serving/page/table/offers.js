// Turns what can be done into tiles and a confirm button.

import { confirming } from "./buttons.js";
import { identity } from "./controls.js";
import { inReadingOrder, isArea } from "./geometry.js";
import { bestRank } from "./lighting.js";

/** @import {Piece} from "../protocol.js" */
/** @import {Chosen} from "./choice.js" */
/** @import {Controls, Move} from "./controls.js" */
/** @import {Tile} from "./tiles.js" */

// More refused targets than this would bury the legal ones. A tap on the table still gives any one's reason.
const MOST_REFUSED = 4;

/**
 * @param {Piece[]} pieces
 * @param {Controls} controls
 * @param {Chosen} chosen
 * @param {(piece: Piece) => void} pick
 * @returns {Tile[]}
 */
export function pieceTiles(pieces, controls, chosen, pick) {
  const idOf = (/** @type {Move | undefined} */ move) => move && identity(move);
  return pieces.map((piece) => {
    const moves = controls.moves(piece);
    const only = moves.length === 1 ? moves[0] : undefined;
    const twin = only && chosen.moves.length === 1 && idOf(only) === idOf(chosen.move);
    const hint = only?.action.takes_back ? "Chosen" : only?.action.hint;
    return {
      key: `piece:${piece.id}`,
      title: piece.title,
      note: piece.note === hint ? "" : piece.note,
      hint,
      rank: bestRank(controls.gestures(piece)),
      piece,
      state: piece === chosen.piece || twin ? "chosen" : controls.lit.includes(piece) ? "legal" : "plain",
      pick: () => pick(piece),
    };
  });
}

/**
 * @param {Piece} piece
 * @param {Controls} controls
 * @param {Chosen} chosen
 * @param {(piece: Piece, target: Piece) => void} aim The piece itself stands for its click.
 * @returns {Tile[]}
 */
export function targetTiles(piece, controls, chosen, aim) {
  /** @type {Tile[]} */
  const legal = controls.moves(piece).map((move) => {
    const { action, target } = move;
    const named = target && !isArea(target) ? target : undefined;
    const twins = controls.gestures(piece).filter((other) => identity(other) === identity(move));
    return {
      key: `target:${(target ?? piece).id}`,
      title: named?.title ?? action.title,
      note: named?.note === action.hint ? "" : named?.note,
      hint: action.hint,
      rank: bestRank(twins),
      piece: target ?? piece,
      state: chosen.move && twins.includes(chosen.move) ? "chosen" : "legal",
      pick: () => aim(piece, target ?? piece),
    };
  });
  const refused = controls.refusedTargets(piece);
  /** @type {Tile[]} */
  const others = (refused.length > MOST_REFUSED ? [] : refused).map((target) => ({
    key: `target:${target.id}`,
    title: target.title,
    note: "Why not?",
    piece: target,
    state: "refused",
    pick: () => aim(piece, target),
  }));
  return [...legal, ...others];
}

/**
 * What a piece that has been picked up still needs. A figure on a map goes somewhere, unless it aims.
 * @param {Piece | undefined} piece
 * @param {Controls} controls
 */
export function sought(piece, controls) {
  return piece && controls.onMap(piece) && !piece.aims ? "where to go" : "a target";
}

/**
 * @param {Chosen} chosen
 * @param {Controls} controls
 * @param {() => void} cancel
 * @param {(action: string) => void} act
 */
export function confirmButtons({ piece, move }, controls, cancel, act) {
  if (!move) return confirming(cancel, { title: `Choose ${sought(piece, controls)}` });
  const { id, title, cost = "", aside } = move.action;
  const other = aside && !`${title} ${cost}`.includes(aside[1]) ? controls.piece(aside[0]) : undefined;
  const price = cost || (other && aside ? `${other.title}: ${aside[1]}` : "");
  return confirming(cancel, { title, cost: price, press: () => act(id) });
}

/**
 * What is worth reading beside a map, such as the players' sheets.
 * @param {Controls} controls
 * @param {(piece: Piece) => void} open
 * @returns {Tile[]}
 */
export function tilesBesideMap(controls, open) {
  const { screen, hand, lit } = controls;
  const beside = screen.pieces.filter(
    (piece) => !controls.onMap(piece) && !hand.includes(piece) && !lit.includes(piece),
  );
  return inReadingOrder(beside.filter((piece) => piece.detail || piece.contents)).map((piece) => ({
    key: `beside:${piece.id}`,
    title: piece.contents?.title ?? piece.title,
    note: piece.note,
    piece,
    glyph: "card-text-outline",
    state: "plain",
    pick: () => open(piece),
  }));
}

/**
 * Those that the reader's arrows go through.
 * @param {Piece} piece
 * @param {Controls} controls
 */
export function neighboursOf(piece, controls) {
  const { hand, tray, sources, screen } = controls;
  const group = [hand, tray, sources.filter((each) => !hand.includes(each))].find((each) =>
    each.includes(piece),
  );
  const alike = (/** @type {Piece} */ other) =>
    other === piece ||
    (other.detail && !hand.includes(other) && controls.onMap(other) === controls.onMap(piece));
  return group ?? inReadingOrder(screen.pieces.filter(alike));
}
