// Choices by name, each with a glimpse of its place on the table.

import { el, icon } from "../dom.js";
import { pictureElement } from "../pictures.js";
import { boxOf, centreOf, isArea, overlap, stacked } from "./geometry.js";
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

/**
 * A square of the table. A place is often a blank piece over a map, so what lies beneath it is drawn too.
 * @param {Piece} piece
 * @param {Controls} controls
 */
function glimpse(piece, controls) {
  const { w, h } = boxOf(piece);
  const side = Math.max(Math.min(w, h), Math.min(Math.max(w, h), THUMBNAIL));
  // A card's picture is near its top, and a wide label's near its left.
  const { x, y } = centreOf(piece);
  const square = {
    x: w > 2 * h ? piece.x : x - side / 2,
    y: h > side ? piece.y : y - side / 2,
    w: side,
    h: side,
  };
  const { backdrop, pieces } = controls.screen;
  const alone = piece.loose || !controls.onTable(piece);
  const near = alone ? [piece] : stacked(pieces.filter((other) => other.picture.w && other.picture.h && overlap(boxOf(other), square)));
  const layers = near.slice(0, near.indexOf(piece) + 1).slice(-5);
  const ground = backdrop && !alone ? [{ picture: backdrop, x: 0, y: 0 }] : [];
  const parts = [...ground, ...layers].map((each) => ({
    picture: each.picture,
    box: boxOf({ ...piece, scale: 1, ...each }),
  }));
  return { square, parts };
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
        hint && el("small", { class: "outcome" }, hint),
        state === "refused" && el("span", { class: "unseen" }, "Not allowed"),
      ),
      rankBadge(rank),
      el("span", { class: "tick" }, icon("check-bold")),
    ]);
  });
}
