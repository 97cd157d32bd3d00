// The buttons that make moves, and the sheet that holds whatever does not fit.

import { el, icon } from "../dom.js";
import { iconButton, keepButtons, refill } from "./parts.js";
import { rankBadge, showTiles } from "./tiles.js";

/** @import {Controls} from "./controls.js" */
/** @import {Sender} from "./sender.js" */
/** @import {Tile} from "./tiles.js" */

/**
 * @typedef {object} Button
 * @property {string} key
 * @property {string} title
 * @property {string} [cost]
 * @property {string} [glyph]
 * @property {string} [rank]
 * @property {boolean} [gold]
 * @property {boolean} [small] Only its glyph is shown.
 * @property {boolean} [commits] It makes a move.
 * @property {() => void} [press] Without this it is disabled.
 */

const TAKE_BACK = "Take back";

/** @param {{title: string}} button */
export const takesBack = ({ title }) => title === TAKE_BACK;

/**
 * The screen's own buttons.
 * @param {Controls} controls
 * @param {(action: string) => void} act
 * @returns {Button[]}
 */
export function buttonsOf({ buttons, screen }, act) {
  /** @type {Button[]} */
  const all = buttons.map(({ id, title, cost, glyph, rank, primary }, place) => {
    const twins = buttons.slice(0, place).filter((other) => other.title === title).length;
    return {
      key: `button:${title}:${twins}`,
      title,
      cost,
      glyph,
      rank,
      gold: primary,
      commits: true,
      press: () => act(id),
    };
  });
  if (
    screen.commands.includes("take_back") &&
    !buttons.some((button) => takesBack(button) || button.glyph === "undo-variant")
  ) {
    all.unshift({
      key: "take back",
      title: TAKE_BACK,
      glyph: "undo-variant",
      commits: true,
      press: () => act("take_back"),
    });
  }
  return all;
}

/**
 * The two that go with a choice.
 * @param {() => void} cancel
 * @param {Pick<Button, "title" | "cost" | "rank" | "press">} move
 * @returns {Button[]}
 */
export function confirming(cancel, move) {
  return [
    { key: "cancel", title: "Cancel", glyph: "close", small: true, press: cancel },
    { key: "confirm", gold: true, commits: true, ...move },
  ];
}

/**
 * @param {HTMLElement} parent
 * @param {Button[]} buttons
 * @param {Sender} sender
 */
export function showButtons(parent, buttons, sender) {
  keepButtons(parent, buttons, (button, { key, title, cost, glyph, rank, gold, small, commits, press }) => {
    button.className = ["button", gold && "gold", small && "small", commits && "commits"]
      .filter(Boolean)
      .join(" ");
    button.disabled = !press || Boolean(commits && sender.off);
    // While a move is on its way, it keeps its looks and the focus.
    button.setAttribute("aria-disabled", String(button.disabled || Boolean(commits && !sender.ready)));
    button.onclick = () => {
      if (key === "cancel") sender.hold();
      if (!commits || sender.ready) press?.();
    };
    refill(button, [title, cost, glyph, rank, small], () => [
      glyph && icon(glyph),
      el(
        "span",
        { class: small ? "unseen" : "words" },
        el("b", null, title),
        cost && el("small", null, cost),
      ),
      rankBadge(rank),
    ]);
  });
}

/** @typedef {{title: string, buttons: Button[], tiles: Tile[]}} Listing */

export class Sheet {
  #title = el("h2");
  #buttons = el("div", { class: "buttons" });
  #tiles = el("div", { class: "tiles" });
  element = el(
    "dialog",
    { class: "choices", onclick: ({ target }) => target === this.element && this.close() },
    el(
      "header",
      null,
      this.#title,
      iconButton("close", "Close", () => this.close()),
    ),
    el("div", { class: "listing" }, this.#buttons, this.#tiles),
  );

  get isOpen() {
    return this.element.open;
  }

  open() {
    if (!this.isOpen) this.element.showModal();
  }

  close() {
    if (this.isOpen) this.element.close();
  }

  /**
   * @param {Listing} listing
   * @param {Controls} controls
   * @param {Sender} sender
   */
  show({ title, buttons, tiles }, controls, sender) {
    refill(this.#title, title, () => [title]);
    this.element.setAttribute("aria-label", title);
    showButtons(this.#buttons, buttons, sender);
    showTiles(this.#tiles, tiles, controls);
  }
}
