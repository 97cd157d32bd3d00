// Points a phone's camera at what matters: what is lit, or while the player waits, what is happening.

import { BAND, boxOf, centreOf, distance, isArea, shared, TABLE } from "./geometry.js";

/** @import {Area, Piece} from "../protocol.js" */
/** @import {Camera, Setting} from "./camera.js" */
/** @import {Chosen} from "./choice.js" */
/** @import {Controls} from "./controls.js" */
/** @import {Lights} from "./lighting.js" */

// Between these, a table can be read. The words on cards are larger than those on a map.
/** @type {[number, number][]} */
const [MAP_ZOOMS, CARD_ZOOMS] = [
  [0.85, 1.3],
  [0.7, 0.9],
];

export class Following {
  #camera;
  /** The most important first. @type {Area[]} */
  #subject = [];
  /** What the latest events touched. @type {Piece[]} */
  #news = [];
  /** @type {Setting} */
  #setting = { bounds: TABLE, zooms: CARD_ZOOMS, sights: [] };

  /** @param {Camera} camera */
  constructor(camera) {
    this.#camera = camera;
  }

  /**
   * @param {Controls} controls
   * @param {Controls | undefined} before
   */
  notice(controls, before) {
    const { screen } = controls;
    // On a new board, the place that was being watched means nothing.
    if (before && screen.board && JSON.stringify(screen.board) !== JSON.stringify(before.screen.board))
      [this.#subject, this.#news, this.#camera.held] = [[], [], false];
    if (!before || screen.full) return;
    const told = (screen.frames ?? []).flatMap(({ lunges = [], floaters = [] }) =>
      [...lunges.flatMap((each) => [each.at, each.piece]), ...floaters.map((each) => each.piece)].flatMap(
        (id) => controls.piece(id) ?? [],
      ),
    );
    const weight = (/** @type {Piece} */ piece) => {
      const was = before.piece(piece.id);
      if (was && distance(was, piece) > 40) return 3;
      if (was) return Number(was.picture.id !== piece.picture.id);
      // What appears on no place of a map, such as a switch, is furniture.
      const under = (/** @type {Piece} */ each) =>
        each !== piece && each.spoken && !isArea(each) && shared(boxOf(each), boxOf(piece)) > 0;
      return !screen.board || piece.rolled || screen.pieces.some(under) ? 2 : 0;
    };
    const changed = screen.pieces.filter((piece) => (piece.spoken || piece.rolled) && weight(piece));
    const all = [...told, ...changed.sort((a, b) => weight(b) - weight(a))];
    const news = all.filter(
      (piece) => !isArea(piece) && centreOf(piece).y < BAND.y && controls.onTable(piece),
    );
    const onMap = news.filter((piece) => controls.onMap(piece));
    if (screen.board ? onMap.length : news.length) this.#news = screen.board ? onMap : news;
  }

  /**
   * @param {Controls} controls
   * @param {Chosen} chosen
   * @param {Lights} lights
   * @param {boolean} resized
   */
  update(controls, { piece, target }, { glows }, resized) {
    const camera = this.#camera;
    const { beacons, board, free } = controls.screen;
    this.#setting = settingOf(controls);
    const worthSeeing = (/** @type {Piece | undefined} */ each) =>
      each && !isArea(each) && controls.onTable(each) && !controls.hand.includes(each) ? [each] : [];
    const lit = controls.pieces.filter((each) => glows.has(each.id)).flatMap(worthSeeing);
    // A map, or failing that the middle of the table, says more than the shelf does.
    const central = lit.filter((each) => (board ? controls.onMap(each) : centreOf(each).y < BAND.y));
    const picked = [target, piece].flatMap(worthSeeing).filter((each) => !board || central.includes(each));
    const lead = worthSeeing(controls.lead).filter((each) => central.includes(each));
    const asked = [...picked, ...lead, ...middleFirst(central)];
    const subject = (asked.length ? asked : this.#news).map(boxOf);
    const [before, first] = [this.#subject, subject[0]];
    const resting = before.length
      ? before
      : beacons.flatMap((id) => worthSeeing(controls.piece(id))).map(boxOf);
    this.#subject = first ? subject : resting;
    const same = JSON.stringify(this.#subject) === JSON.stringify(before);
    // What has been picked in sight is left still, so that the next tap lands where it is aimed.
    const spreads = !target && piece && controls.drags(piece).length > 1;
    const settled = picked.length ? !spreads : !asked.length && before.length > 0;
    const answerable = free || !asked.length || subject.some((each) => camera.sees(each));
    if (!camera.view.zoom) this.recentre(false);
    else if (same || (camera.held && !picked.length && answerable)) {
      if (resized) this.resized();
    } else if (picked.length && (settled || camera.held)) camera.reveal(first);
    else if (resized || !settled || !camera.sees(this.#subject[0])) this.recentre();
  }

  /** The player has made their move, so the camera may follow what comes of it. */
  release() {
    this.#camera.held = false;
  }

  recentre(fly = true) {
    this.#camera.held = false;
    this.#camera.frame(this.#subject, this.#setting, fly);
  }

  resized() {
    if (this.#camera.held) this.#camera.go(this.#camera.goal);
    else this.recentre();
  }
}

/** The one nearest to all the others comes first. @param {Piece[]} pieces */
function middleFirst(pieces) {
  const centres = pieces.map(centreOf);
  const costs = centres.map((centre) => centres.reduce((sum, other) => sum + distance(centre, other), 0));
  return pieces.length ? [pieces[costs.indexOf(Math.min(...costs))], ...pieces] : [];
}

/** @param {Controls} controls @returns {Setting} */
function settingOf({ screen: { board, pieces } }) {
  if (board) return { bounds: board, zooms: MAP_ZOOMS, sights: [] };
  const things = pieces.filter((piece) => piece.spoken && !isArea(piece) && centreOf(piece).y < BAND.y);
  return { bounds: { ...TABLE, h: BAND.y }, zooms: CARD_ZOOMS, sights: things.map(boxOf) };
}
