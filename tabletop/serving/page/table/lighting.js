// What glows: whatever can be used, or with a piece in hand, wherever it can go.

import { distinct } from "./controls.js";
import { centreOf, isArea } from "./geometry.js";

/** @import {Piece} from "../protocol.js" */
/** @import {Controls, Move} from "./controls.js" */
/** @import {Point} from "./geometry.js" */

/** @typedef {"legal" | "chosen" | "refused"} Glow */
/** @typedef {{piece: Piece, text: string, kind: "legal" | "chosen" | "rank" | "worse"}} Mark */
/** @typedef {{from: Point, to: Point}} Arrow */
/** @typedef {{glows: Map<string, Glow>, marks: Mark[], trail: Piece[], arrows: Arrow[]}} Lights */

/** How a hint's rank is coloured. @param {string} rank */
export const rankKind = (rank) => (rank.startsWith("Worse") ? "worse" : "rank");

/** "Worse" comes last in the alphabet too. @param {Move[]} moves */
export const bestRank = (moves) => moves.flatMap((move) => move.action.rank ?? []).sort()[0];

/**
 * @param {Controls} controls
 * @param {{piece?: Piece, move?: Move, target?: Piece, lifted?: boolean}} chosen
 * @param {Piece} [lead] Its targets are lit while nothing is chosen.
 * @returns {Lights}
 */
export function lightsFor(controls, { piece, move, target, lifted }, lead) {
  const drags = piece ? controls.drags(piece) : [];
  // A piece whose click says it all leaves its rivals lit, since the player may yet prefer one.
  const holding =
    piece && drags.length && (lifted || controls.moves(piece).length > 1 || !controls.click(piece));
  const led = lead ? controls.drags(lead).filter((each) => each.target && !isArea(each.target)) : [];
  const offered = holding ? drags : [...led, ...controls.lit.flatMap((each) => controls.click(each) ?? [])];
  const end = (/** @type {Move} */ each) => each.target ?? each.piece;

  /** @type {Map<string, Glow>} */
  const glows = new Map(
    [...(holding ? [] : controls.lit), ...offered.map(end)].map((each) => [each.id, "legal"]),
  );
  if (piece) glows.set(piece.id, controls.whyNot(piece) ? "refused" : "chosen");
  if (target) glows.set(target.id, move ? "chosen" : "refused");

  /** @type {Mark[]} */
  const hints = offered.flatMap((each) => {
    const text = each.action.hint;
    return text ? { piece: end(each), text, kind: each === move ? "chosen" : "legal" } : [];
  });
  for (const { action } of move ? [move] : drags) {
    const other = action.aside && controls.piece(action.aside[0]);
    if (other && action.aside) hints.push({ piece: other, text: action.aside[1], kind: "legal" });
  }
  const ranks = ranked(controls, holding ? drags : controls.lit.flatMap((each) => controls.gestures(each)));
  const trail = move?.action.trail ?? [];
  const arrows = piece ? (move && !trail.length ? arrowOf(controls, move) : []) : ranks.arrows;
  const marks = [...distinct(hints, (mark) => mark.piece), ...ranks.marks];
  return { glows, marks: marks.filter((mark) => controls.onTable(mark.piece)), trail, arrows };
}

/**
 * @param {Controls} controls
 * @param {Move} move
 * @returns {Arrow[]}
 */
function arrowOf(controls, { piece, target }) {
  const worthwhile = target && !isArea(target) && controls.onTable(piece) && controls.onTable(target);
  return worthwhile ? [{ from: centreOf(piece), to: centreOf(target) }] : [];
}

/**
 * A hint's marks. A drag's goes on whichever end tells it from the others.
 * @param {Controls} controls
 * @param {Move[]} moves
 */
function ranked(controls, moves) {
  const best = distinct(
    moves.filter((move) => move.action.rank),
    (move) => move.action,
  );
  const arrows = best.map((move) => (controls.moves(move.piece).length > 1 ? arrowOf(controls, move) : []));
  /** @type {Mark[]} */
  const marks = best.map(({ action: { rank = "" }, piece, target }, place) => {
    const alone = best.filter((other) => other.target === target).length === 1;
    return {
      piece: target && alone && arrows[place].length ? target : piece,
      text: rank,
      kind: rankKind(rank),
    };
  });
  return { marks: marks.sort((a, b) => a.text.localeCompare(b.text)), arrows: arrows.flat() };
}
