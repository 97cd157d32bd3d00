// Puts the host's updates together into whole screens.

/** @import {Screen, Update} from "./protocol.js" */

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
