// Points a phone's camera at what matters: what is lit, or while the player waits, what is happening.

import { BAND, boxOf, centreOf, distance, isArea, TABLE } from "./geometry.js";

/** @import {Area, Piece} from "../protocol.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Chosen} from "./choice.js" */
/** @import {Controls} from "./controls.js" */
/** @import {Lights} from "./lighting.js" */

export class Following {
  #camera;
  /** The most important first. @type {Area[]} */
  #subject = [];
  /** What the latest events touched. @type {Piece[]} */
  #news = [];
  /** The map, or the table without its shelf. */
  #bounds = TABLE;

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
    if (!before || screen.full) return;
    const told = (screen.frames ?? []).flatMap(({ lunges = [], floaters = [] }) =>
      [...lunges.flatMap((each) => [each.at, each.piece]), ...floaters.map((each) => each.piece)].flatMap(
        (id) => controls.piece(id) ?? [],
      ),
    );
    const weight = (/** @type {Piece} */ piece) => {
      const was = before.piece(piece.id);
      if (was && distance(was, piece) > 40) return 3;
      return was ? Number(was.picture.id !== piece.picture.id) : 2;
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
    const { board, free } = controls.screen;
    this.#bounds = board ?? { ...TABLE, h: BAND.y };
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
    this.#subject = first ? subject : before.length ? before : resting(controls);
    const same = JSON.stringify(this.#subject) === JSON.stringify(before);
    // What has been picked in sight is left still, so that the next tap lands where it is aimed.
    const spreads = !target && piece && controls.drags(piece).length > 1;
    const settled = before[0] !== TABLE && (picked.length ? !spreads : !asked.length && before.length > 0);
    if (!camera.view.zoom) this.recentre(false);
    else if (
      same ||
      (camera.held && !picked.length && (free || !asked.length || subject.some((each) => camera.sees(each))))
    ) {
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
    // With nothing in particular to see, the whole table is better than an empty part of it.
    if (this.#subject[0] === TABLE) this.#camera.go({ ...this.#camera.view, zoom: 0 }, fly);
    else if (this.#subject.length) this.#camera.frame(this.#subject, this.#bounds, fly);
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

/** Before anything has happened. @param {Controls} controls @returns {Area[]} */
function resting(controls) {
  const { beacons, board, pieces, free } = controls.screen;
  const loose = free ? pieces.filter((piece) => piece.loose && !controls.hand.includes(piece)) : [];
  const marked = [...beacons.flatMap((id) => controls.piece(id) ?? []), ...loose];
  return marked.length ? marked.map(boxOf) : [board ?? TABLE];
}
