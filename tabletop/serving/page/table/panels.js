// What lies under a phone's board: the question, the named choices, the hand and the buttons.

import { el, icon } from "../dom.js";
import { Sheet, showButtons, takesBack } from "./buttons.js";
import { showCards } from "./cards.js";
import { refill } from "./parts.js";
import { Prompt } from "./prompt.js";
import { refusalOf } from "./reader.js";
import { showTiles } from "./tiles.js";

/** @import {Piece} from "../protocol.js" */
/** @import {Button} from "./buttons.js" */
/** @import {Controls, Refusal} from "./controls.js" */
/** @import {Shared} from "./table.js" */
/** @import {Tile} from "./tiles.js" */

/**
 * @typedef {object} Offering
 * @property {{text: string, help: string}} [words] In place of the question.
 * @property {Tile[]} tiles
 * @property {Button[]} buttons
 * @property {Tile[]} [extras] Only in the sheet.
 * @property {Refusal} [refusal]
 * @property {() => void} [uncover] Some choices are out of sight, and this brings them back.
 */

// Two buttons share the dock if their labels are together no longer than this.
const DOCK_LETTERS = 38;
// With more tiles than this, they can be seen all at once in the sheet.
const FEW_TILES = 4;

/**
 * Those that go in the dock.
 * @param {Button[]} buttons
 * @param {boolean} crowded The sheet is needed anyway.
 * @param {boolean} hasTiles So the buttons cannot have their room.
 */
function docked(buttons, crowded, hasTiles) {
  const [small, others] = [true, false].map((is) => buttons.filter((button) => Boolean(button.small) === is));
  const letters = buttons.reduce((sum, button) => sum + button.title.length, 0);
  const fit = others.length <= (crowded ? 1 : 2) && (others.length < 2 || letters <= DOCK_LETTERS);
  const main = others.find((button) => button.gold) ?? (crowded || hasTiles ? others.at(-1) : undefined);
  return [...small, ...others.filter((button) => fit && button !== main), ...(main ? [main] : [])];
}

export class Panels {
  #prompt = new Prompt();
  #refusal = el("div", { class: "refusal", role: "alert" });
  #tiles = el("div", { class: "tiles", role: "group", "aria-label": "Choices" });
  #spare = el("div", { class: "buttons" });
  #hand = el("div", { class: "hand", role: "group", "aria-label": "Your hand" });
  #dock = el("div", { class: "dock" });
  #sheet = new Sheet();
  #all = el("button", { class: "all", "aria-label": "All choices", onclick: () => this.#open() });
  #offers = el("div", { class: "offers" }, this.#refusal, this.#tiles, this.#spare);
  elements = [this.#prompt.element, this.#offers, this.#hand, this.#dock, this.#sheet.element];
  #shared;
  #redraw;
  /** @type {WeakMap<HTMLElement, Element>} */
  #revealed = new WeakMap();

  /**
   * @param {Shared} shared
   * @param {() => void} redraw
   */
  constructor(shared, redraw) {
    this.#shared = shared;
    this.#redraw = redraw;
    this.#prompt.element.append(this.#all);
  }

  #open() {
    this.#shared.sender.movedOn();
    this.#sheet.open();
    this.#redraw();
  }

  /**
   * @param {Controls} controls
   * @param {Offering} offering
   */
  show(controls, { words, tiles, buttons, extras = [], refusal, uncover }) {
    const { sender, host } = this.#shared;
    const tucked =
      buttons.length > 1
        ? buttons.map((each) => (takesBack(each) ? { ...each, small: true } : each))
        : buttons;
    const inDock = docked(tucked, extras.length > 0 || Boolean(uncover), tiles.length > 0);
    const others = tucked.filter((button) => !inDock.includes(button));
    // With nothing else to choose from, the buttons are the choice, and have the room.
    const spare = tiles.length || refusal ? [] : others;
    const hidden = others.length - spare.length + extras.length;
    const more = { key: "more", title: "Actions", glyph: "dots-horizontal", press: () => this.#open() };
    this.#prompt.show(controls.screen, words);
    this.#all.hidden = tiles.length <= FEW_TILES;
    refill(this.#all, tiles.length, () => [icon("view-grid"), String(tiles.length)]);
    this.#refusal.hidden = !refusal;
    refill(this.#refusal, refusal, () => (refusal ? refusalOf(refusal, host.openRules) : []));
    showTiles(this.#tiles, tiles, controls);
    this.#tiles.classList.toggle("many", tiles.length > 2);
    showButtons(this.#spare, spare, sender);
    // The dock keeps its place, or the confirm button would appear under the finger that had just picked.
    const idle = controls.lit.length ? [{ key: "idle", title: "Tap something that is lit" }] : [];
    const back = uncover && { key: "more", title: "Show choices", press: uncover };
    const dock = [back ?? (hidden ? more : []), inDock].flat();
    showButtons(this.#dock, dock.length ? dock : idle, sender);
    this.#reveal(this.#tiles, ".chosen", ".tile");
    if (!this.#sheet.isOpen) return;
    const closing = (/** @type {(() => void) | undefined} */ then) => () => {
      this.#sheet.close();
      then?.();
      sender.hold();
      this.#redraw();
    };
    const listing = {
      title: words?.text ?? controls.screen.text,
      buttons: others.map((button) => ({ ...button, press: closing(button.press) })),
      tiles: [...tiles, ...extras].map((tile) => ({ ...tile, pick: closing(tile.pick) })),
    };
    if (listing.buttons.length + listing.tiles.length) this.#sheet.show(listing, controls, sender);
    else this.#sheet.close();
  }

  /**
   * @param {Controls} controls
   * @param {Piece[]} cards
   * @param {Piece | undefined} chosen
   * @param {(piece: Piece) => void} pick
   */
  showHand(controls, cards, chosen, pick) {
    showCards(this.#hand, cards, { controls, chosen, pick });
    this.#reveal(this.#hand, ".chosen", ".legal");
  }

  /** What had the focus has gone, so it goes to whatever is to be done next. */
  focus() {
    const places = [
      [this.#dock, "[data-key=confirm]:enabled"],
      [this.#tiles, ".tile"],
      [this.#hand, ".legal"],
    ];
    const next = places.map(([parent, wanted]) =>
      /** @type {Element} */ (parent).querySelector(String(wanted)),
    );
    const element = next.find((each) => each instanceof HTMLElement);
    (element ?? this.#prompt.element).focus({ preventScroll: true });
  }

  /**
   * Scrolls to the first child of note when that changes, and otherwise leaves the scrolling to the player.
   * @param {HTMLElement} parent
   * @param {...string} selectors
   */
  #reveal(parent, ...selectors) {
    const child = selectors.map((each) => parent.querySelector(each)).find(Boolean);
    if (!child || this.#revealed.get(parent) === child) return;
    this.#revealed.set(parent, child);
    child.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
