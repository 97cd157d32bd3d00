// Choices by name, each with a glimpse of its place on the table.

import { el, icon } from "../dom.js";
import { pictureElement } from "../pictures.js";
import { boxOf, centreOf, holds, isArea, overlap, stacked, TABLE } from "./geometry.js";
import { rankKind } from "./lighting.js";
import { keepButtons, refill } from "./parts.js";

/** @import {Area, Piece} from "../protocol.js" */
/** @import {Controls} from "./controls.js" */

/**
 * @typedef {object} Tile
 * @property {string} key
 * @property {string} title
 * @property {string} [note]
 * @property {string} [hint]
 * @property {string} [rank]
 * @property {Piece} [piece] What its thumbnail shows.
 * @property {string} [glyph] Or else an icon.
 * @property {"legal" | "chosen" | "refused" | "plain"} state
 * @property {() => void} pick
 */

const THUMBNAIL = 46;
const CARD_HEIGHT = 90;

/**
 * A square of the table. A place is often a blank piece over a map, so its surroundings are drawn too.
 * @param {Piece} piece
 * @param {Controls} controls
 */
function glimpse(piece, controls) {
  const { backdrop, pieces } = controls.screen;
  const [box, square] = [boxOf(piece), squareOn(piece, controls)];
  const alone = piece.loose || !controls.onTable(piece);
  const drawn = (/** @type {Piece} */ other) => other.picture.w && overlap(boxOf(other), square);
  const near = alone ? [piece] : stacked(pieces.filter((other) => other === piece || drawn(other)));
  const place = near.indexOf(piece);
  const standsOnIt = (/** @type {Piece} */ other) => boxOf(other).w < box.w && holds(box, centreOf(other));
  const layers = [
    ...near.slice(0, place + 1).slice(-4),
    ...near
      .slice(place + 1)
      .filter(standsOnIt)
      .slice(0, 6),
  ];
  const parts = layers.map((each) => ({ picture: each.picture, box: boxOf(each) }));
  return { square, parts: backdrop && !alone ? [{ picture: backdrop, box: TABLE }, ...parts] : parts };
}

/**
 * The part of a piece that tells it from the others.
 * @param {Piece} piece
 * @param {Controls} controls
 * @returns {Area}
 */
function squareOn(piece, controls) {
  const [{ w, h }, { x, y }] = [boxOf(piece), centreOf(piece)];
  // A card's illustration is in its upper half, and a long label's emblem on its left.
  const long = w > 1.6 * h;
  const card = h >= CARD_HEIGHT && !controls.onMap(piece) && !long;
  const plain = long ? h : Math.max(Math.min(w, h), Math.min(Math.max(w, h), THUMBNAIL));
  const side = (card ? Math.min(w, h * 0.5) : plain) || THUMBNAIL;
  // A long, blank row is known by the first thing in it.
  const inRow = (/** @type {Piece} */ other) => boxOf(other).w <= h && holds(boxOf(piece), centreOf(other));
  const first = w > 3 * h && controls.onTable(piece) ? controls.screen.pieces.find(inRow) : undefined;
  const left = first ? centreOf(first).x - side / 2 : piece.x;
  return { x: long ? left : x - side / 2, y: card ? piece.y + 2 : y - side / 2, w: side, h: side };
}

/** @param {{square: Area, parts: {picture: Piece["picture"], box: Area}[]}} glimpsed */
function thumbnail({ square, parts }) {
  const zoom = THUMBNAIL / square.w;
  const pictures = parts.map(({ picture, box }) => {
    const element = pictureElement(picture, 0);
    const [left, top] = [(box.x - square.x) * zoom, (box.y - square.y) * zoom];
    Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${box.w * zoom}px` });
    return element;
  });
  return el("span", { class: "thumbnail" }, ...pictures);
}

/** @param {string | undefined} rank */
export function rankBadge(rank) {
  return rank && el("span", { class: `badge ${rankKind(rank)}` }, icon("lightbulb-on"), rank);
}

/**
 * @param {HTMLElement} parent
 * @param {Tile[]} tiles
 * @param {Controls} controls
 */
export function showTiles(parent, tiles, controls) {
  keepButtons(parent, tiles, (button, { title, note, hint, rank, piece, glyph, state, pick }) => {
    const seen = piece && !isArea(piece) ? glimpse(piece, controls) : undefined;
    const symbol = glyph ?? (piece ? "arrow-up-bold-box-outline" : "");
    button.className = `tile ${state}`;
    button.onclick = pick;
    button.setAttribute("aria-pressed", String(state === "chosen"));
    refill(button, [title, note, hint, rank, symbol, seen, state === "refused"], () => [
      seen ? thumbnail(seen) : symbol && el("span", { class: "thumbnail symbol" }, icon(symbol)),
      el(
        "span",
        { class: "words" },
        el("b", null, title),
        note && el("small", null, note),
        hint && el("small", { class: piece?.picture.hint_warns ? "outcome warns" : "outcome" }, hint),
        state === "refused" && el("span", { class: "unseen" }, "Not allowed"),
      ),
      rankBadge(rank),
      el("span", { class: "tick" }, icon("check-bold")),
    ]);
  });
}
