// The tabs along the foot of a phone.

import { el, fill, icon } from "./dom.js";

/** @typedef {{id: string, label: string, glyph: string}} Tab */

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class Tabs {
  element = el("div", {
    class: "tabs",
    role: "tablist",
    "aria-label": "Views",
    onkeydown: (key) => this.#step(key),
  });
  #choose;
  #built = "";
  /** @type {HTMLElement[]} */
  #buttons = [];

  /** @param {(id: string) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /**
   * @param {Tab[]} tabs
   * @param {string} chosen
   * @param {string} calling The one where the player is wanted, if any.
   */
  show(tabs, chosen, calling) {
    if (JSON.stringify(tabs) !== this.#built) {
      this.#built = JSON.stringify(tabs);
      this.#buttons = tabs.map(({ id, label, glyph }) =>
        el("button", { role: "tab", onclick: () => this.#choose(id) }, icon(glyph), el("span", null, label)),
      );
      fill(this.element, ...this.#buttons);
    }
    for (const [place, { id }] of tabs.entries()) {
      const button = this.#buttons[place];
      button.setAttribute("aria-selected", String(id === chosen));
      button.tabIndex = id === chosen ? 0 : -1;
      button.classList.toggle("calling", id === calling && id !== chosen);
    }
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const place = this.#buttons.indexOf(/** @type {HTMLElement} */ (event.target));
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    event.stopPropagation();
    const next = this.#buttons.at((place + STEPS[event.key]) % this.#buttons.length);
    next?.click();
    next?.focus();
  }
}
