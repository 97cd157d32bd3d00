// The free table by taps: pick a thing, then an entry of its menu or a place for it, and confirm.

import { buttonsOf, confirming } from "./buttons.js";
import { entryTitle, movable } from "./free.js";
import { centreOf, isArea } from "./geometry.js";

/** @import {Piece} from "../protocol.js" */
/** @import {Controls} from "./controls.js" */
/** @import {Free} from "./free.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Offering} from "./panels.js" */
/** @import {Tile} from "./tiles.js" */

export class FreeTaps {
  #free;
  #changed;
  #done;
  /** The label of the entry that is to be confirmed. */
  #entry = "";
  /** The next tap says where the piece goes, even if it is on another. */
  #moving = false;
  /** @type {{at: Point, under: Piece[], onto?: Piece} | undefined} */
  #place;

  /**
   * @param {Free} free
   * @param {() => void} changed
   * @param {() => void} done Nothing is picked any more.
   */
  constructor(free, changed, done) {
    this.#free = free;
    this.#changed = changed;
    this.#done = done;
  }

  get moving() {
    return this.#moving;
  }

  /** @param {Piece | undefined} piece */
  start(piece) {
    [this.#entry, this.#moving, this.#place] = ["", false, undefined];
    if (piece) this.#free.open([piece]);
    else this.#free.close();
  }

  /**
   * Says whether the tap named a place for the piece.
   * @param {Controls} controls
   * @param {Piece | undefined} piece
   * @param {Point} at
   * @param {Piece[]} under
   */
  tap(controls, piece, at, under) {
    const others = under.filter((each) => each !== piece);
    const onto = others.find((each) => !isArea(each) && (each.loose || each.detail));
    const answers = movable(under, controls) || under.some((each) => controls.gestures(each).length);
    if (!piece || !this.#free.isOpen || (answers && !this.#moving)) return false;
    [this.#entry, this.#moving] = ["", true];
    this.#place = { at: onto ? centreOf(onto) : at, under: others, onto };
    return true;
  }

  /** A faint copy of the piece where it would go. @param {Piece | undefined} piece @returns {Piece[]} */
  trail(piece) {
    if (!piece || !this.#place) return [];
    const [{ at }, centre] = [this.#place, centreOf(piece)];
    return [{ ...piece, id: "destination", x: piece.x + at.x - centre.x, y: piece.y + at.y - centre.y }];
  }

  /**
   * @param {Controls} controls
   * @param {Piece | undefined} piece
   * @param {(action: string) => void} act
   * @param {Tile[]} things For when nothing is picked.
   * @returns {Offering}
   */
  offering(controls, piece, act, things) {
    const free = this.#free;
    if (!free.isOpen) {
      const pick = () => {
        this.#done();
        free.open([]);
        this.#changed();
      };
      /** @type {Tile} */
      const table = {
        key: "table",
        title: "The table",
        note: "Add things",
        glyph: "plus",
        state: "plain",
        pick,
      };
      return { tiles: [table, ...things], buttons: buttonsOf(controls, act) };
    }
    const entry = free.entries.find((each) => each.label === this.#entry);
    /** @type {(label: string, moving: boolean) => void} */
    const choose = (label, moving) => {
      [this.#entry, this.#moving, this.#place] = [label, moving, undefined];
      this.#changed();
    };
    const tiles = free.tiles((each) => choose(each.label, false), this.#changed, entry);
    if (piece && !free.inSubmenu) {
      const state = this.#moving ? "chosen" : "legal";
      tiles.unshift({
        key: "move",
        title: "Move",
        glyph: "cursor-move",
        state,
        pick: () => choose("", !this.#moving),
      });
    }
    const help = this.#moving
      ? "Tap where it goes."
      : piece
        ? "Choose what to do, or tap where it goes."
        : "";
    const words = { text: piece?.title ?? "The table", help };
    return { words, tiles, buttons: confirming(this.#done, this.#confirm(piece)) };
  }

  /** @param {Piece | undefined} piece */
  #confirm(piece) {
    const [free, place] = [this.#free, this.#place];
    const entry = free.entries.find((each) => each.label === this.#entry);
    if (piece && place) {
      const press = () => free.drop(piece, place.at, place.under) && this.#done();
      return {
        title: place.onto ? `Put it on ${place.onto.title}` : "Move it here",
        cost: piece.title,
        press,
      };
    }
    if (!entry) return { title: this.#moving ? "Tap a place" : "Choose what to do" };
    const press = () => free.run(entry).then(this.#done);
    return { title: entryTitle(entry), cost: piece?.title, press: free.current ? press : undefined };
  }
}
