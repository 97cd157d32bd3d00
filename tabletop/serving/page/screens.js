// Puts the host's updates together into whole screens.

/** @import {Frame, Screen, Update} from "./protocol.js" */

const MOST_FRAMES = 20;
const MOST_SOUNDS = 3;

/**
 * What has not changed keeps its identity, so `===` tells whether it needs drawing again.
 * @param {Screen | null} last
 * @param {Update} update
 * @returns {Screen}
 */
export function merge(last, update) {
  const { type: _type, full = false, pieces: changed = [], order, log: change, ...fields } = update;
  const before = full ? null : last;
  let [pieces, log] = [before?.pieces ?? [], before?.log ?? []];
  if (changed.length || order) {
    const known = new Map([...pieces, ...changed].map((piece) => [piece.id, piece]));
    pieces = order ? order.flatMap((id) => known.get(id) ?? []) : [...known.values()];
  }
  if (change) log = log.slice(change.drop, change.drop + change.keep).concat(change.lines);
  const {
    frames: _frames,
    sounds: _sounds,
    chime: _chime,
    message: _message,
    result: _result,
    ...standing
  } = before ?? {};
  return /** @type {Screen} */ ({ ...standing, ...fields, full, pieces, log });
}

/**
 * A screen that also tells what a skipped one would have told.
 * @param {Screen} skipped
 * @param {Screen} next
 * @returns {Screen}
 */
export function fold(skipped, next) {
  return {
    ...next,
    full: skipped.full || next.full,
    frames: [...(skipped.frames ?? []), ...(next.frames ?? [])].slice(-MOST_FRAMES).map(passedOver(next)),
    sounds: [...(skipped.sounds ?? []), ...(next.sounds ?? [])].slice(-MOST_SOUNDS),
    chime: next.chime || skipped.chime,
    message: next.message || skipped.message,
    result: next.result ?? (next.over ? skipped.result : undefined),
  };
}

/**
 * Of an event that is passed over, only its words and the card that was played are still worth showing.
 * @param {Screen} next
 * @returns {(frame: Frame) => Frame}
 */
function passedOver(next) {
  return (frame) =>
    next.frames?.includes(frame)
      ? frame
      : { line: frame.line, spotlight: frame.spotlight, caption: frame.caption };
}
