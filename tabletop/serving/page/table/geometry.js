// Where things are, in the table's units.

/** @import {Area, Piece} from "../protocol.js" */
/** @typedef {{x: number, y: number}} Point */

/** @type {Area} */
export const TABLE = { x: 0, y: 0, w: 1180, h: 728 };
/** Left clear for the prompt. Below it is the player's shelf. @type {Area} */
export const BAND = { x: 0, y: 518, w: 1180, h: 42 };
// A target wider or taller than this is a whole area, and not a thing to point at.
const AREA = { w: 400, h: 280 };
const SLIGHT_HEIGHT = 60;

/** @type {CanvasRenderingContext2D | null} */
let measurer = null;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * @param {Point} a
 * @param {Point} b
 */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Piece} piece @returns {Area} */
export function boxOf({ x, y, picture, scale = 1 }) {
  return { x, y, w: picture.w * scale, h: picture.h * scale };
}

/** @param {Area} area @returns {Point} */
export const middle = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 });

/** @param {Piece} piece */
export const centreOf = (piece) => middle(boxOf(piece));

/** @param {Piece} piece */
export const isArea = (piece) => boxOf(piece).w > AREA.w || boxOf(piece).h > AREA.h;

/** A chip or a token, whose face says no more for being large. @param {Piece} piece */
export const isSlight = (piece) => !piece.detail?.picture && boxOf(piece).h < SLIGHT_HEIGHT;

/**
 * @param {Area} area
 * @param {number} by
 * @returns {Area}
 */
export const grown = ({ x, y, w, h }, by) => ({ x: x - by, y: y - by, w: w + 2 * by, h: h + 2 * by });

/**
 * @param {Area} area
 * @param {Point} point
 */
export const holds = ({ x, y, w, h }, point) =>
  point.x >= x && point.x <= x + w && point.y >= y && point.y <= y + h;

/**
 * @param {Area} a
 * @param {Area} b
 */
export const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/**
 * How much two areas have in common.
 * @param {Area} a
 * @param {Area} b
 */
export function shared(a, b) {
  const both = around([a, b]);
  return Math.max(0, a.w + b.w - both.w) * Math.max(0, a.h + b.h - both.h);
}

/** @param {Area[]} areas @returns {Area} */
export function around(areas) {
  const [x, y] = [Math.min(...areas.map((each) => each.x)), Math.min(...areas.map((each) => each.y))];
  const right = Math.max(...areas.map((each) => each.x + each.w));
  return { x, y, w: right - x, h: Math.max(...areas.map((each) => each.y + each.h)) - y };
}

/** Bottom first. @param {Piece[]} pieces */
export const stacked = (pieces) => [...pieces].sort((a, b) => (a.z ?? 0) - (b.z ?? 0));

/**
 * A point of the table, as a point of the piece's picture.
 * @param {Piece} piece
 * @param {Point} point
 */
function onPicture(piece, point) {
  const { picture, scale = 1, angle = 0 } = piece;
  const centre = centreOf(piece);
  const [across, down] = [(point.x - centre.x) / scale, (point.y - centre.y) / scale];
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return { x: across * cos + down * sin + picture.w / 2, y: down * cos - across * sin + picture.h / 2 };
}

/**
 * The pieces at a point, topmost first. Hexes' boxes overlap, so one whose outline is missed comes last.
 * @param {Piece[]} pieces Bottom first.
 * @param {Point} point
 */
export function piecesAt(pieces, point) {
  const found = pieces.filter((piece) => holds({ ...piece.picture, x: 0, y: 0 }, onPicture(piece, point)));
  const missed = found.filter((piece) => {
    if (!piece.picture.outline) return false;
    measurer ??= document.createElement("canvas").getContext("2d");
    const { x, y } = onPicture(piece, point);
    return !measurer?.isPointInPath(new Path2D(piece.picture.outline), x, y);
  });
  return [...missed, ...found.filter((piece) => !missed.includes(piece))].reverse();
}

/** In rows from the top, and each row from the left. @param {Piece[]} pieces */
export function inReadingOrder(pieces) {
  const row = (/** @type {Piece} */ piece) => Math.floor(centreOf(piece).y / 100);
  return [...pieces].sort((a, b) => row(a) - row(b) || a.x - b.x);
}
