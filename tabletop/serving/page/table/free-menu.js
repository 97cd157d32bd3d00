// The free table on a wide screen: a selection, and a menu beside the pointer.

import { Sheet } from "./buttons.js";
import { clamp } from "./geometry.js";

/** @import {Piece} from "../protocol.js" */
/** @import {Controls} from "./controls.js" */
/** @import {Free} from "./free.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Sender} from "./sender.js" */

export class FreeMenu {
  #sheet = new Sheet();
  element = this.#sheet.element;
  /** The ids of the pieces that a menu acts on together. @type {string[]} */
  selected = [];
  #free;
  #sender;
  #changed;
  #title = "";
  #near = { x: 0, y: 0 };
  /** A double click runs the first entry, as soon as it is known. */
  #runsFirst = false;

  /**
   * @param {Free} free
   * @param {Sender} sender
   * @param {() => void} changed
   */
  constructor(free, sender, changed) {
    this.#free = free;
    this.#sender = sender;
    this.#changed = changed;
    this.element.classList.add("popup");
  }

  /**
   * @param {Piece | undefined} piece
   * @param {boolean} adding
   */
  select(piece, adding) {
    const others = adding ? this.selected.filter((id) => id !== piece?.id) : [];
    this.selected = piece && !(adding && this.selected.includes(piece.id)) ? [...others, piece.id] : others;
  }

  /**
   * @param {Controls} controls
   * @param {Piece | undefined} piece With none, it is the table's menu.
   * @param {Point} near In the window's pixels.
   * @param {{at?: Point, runsFirst?: boolean}} [how]
   */
  open(controls, piece, near, { at, runsFirst = false } = {}) {
    if (!piece || !this.selected.includes(piece.id)) this.select(piece, false);
    const pieces = this.selected.flatMap((id) => controls.piece(id) ?? []);
    this.#title = pieces.length > 1 ? `${pieces.length} things` : (piece?.title ?? "The table");
    [this.#near, this.#runsFirst] = [near, runsFirst];
    this.#sender.movedOn();
    this.#free.open(pieces, at);
    if (!runsFirst) this.#sheet.open();
    this.#changed();
  }

  /** @param {Controls} controls */
  show(controls) {
    const [free, sheet, { element }] = [this.#free, this.#sheet, this];
    if (!free.isOpen) sheet.close();
    else if (this.#runsFirst && free.entries.length) {
      this.#runsFirst = false;
      free.run(free.entries[0]);
    }
    if (!sheet.isOpen) return;
    const tiles = free.tiles((entry) => {
      if (!free.current) return;
      sheet.close();
      free.run(entry);
    }, this.#changed);
    const fresh = !element.querySelector(".tile");
    sheet.show({ title: this.#title, buttons: [], tiles }, controls, this.#sender);
    element.style.left = `${clamp(this.#near.x, 6, innerWidth - element.offsetWidth - 6)}px`;
    element.style.top = `${clamp(this.#near.y, 6, innerHeight - element.offsetHeight - 6)}px`;
    if (fresh || !element.contains(document.activeElement))
      element.querySelector(".tiles")?.querySelector("button")?.focus();
  }
}
