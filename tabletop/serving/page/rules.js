// The game's rules page.

import { openSheet } from "./dialogs.js";
import { el, fill } from "./dom.js";

/** @import {Prose} from "./protocol.js" */

const TAGS = /** @type {const} */ ([
  ...["p", "blockquote", "ul", "ol", "li", "em", "strong", "s", "code", "pre", "br", "hr"],
  ...["table", "thead", "tbody", "tr", "th", "td", "h1", "h2", "h3", "h4", "h5", "h6"],
]);

export class Rules {
  #fetch;
  #page = el("article", { class: "prose", tabindex: 0, "aria-label": "Rules" });
  #contents = el("select", { "aria-label": "Go to a section", onchange: () => this.#goToChosen() });
  /** @type {HTMLElement[]} */
  #sections = [];
  #source = "";
  /** What to go to, once the page has come. */
  #wanted = "";

  /** @param {() => void} fetch Asks the host for the page. */
  constructor(fetch) {
    this.#fetch = fetch;
    fill(this.#page, el("p", { class: "muted" }, "The rules will be here once the host has sent them."));
    this.#contents.hidden = true;
  }

  /** @param {string} [rule] A heading's `#id`, or some words. */
  open(rule = "") {
    this.#wanted = rule;
    openSheet("Rules", "rules", this.#contents, this.#page);
    this.#page.focus();
    this.#goToWanted();
    // A rematch may have other options, and so other rules.
    this.#fetch();
  }

  /** @param {Prose[]} page */
  receive(page) {
    const source = JSON.stringify(page);
    if (source === this.#source) return;
    this.#source = source;
    fill(this.#page, ...(page.length ? page.map(build) : ["This game has no rules page."]));
    this.#sections = this.#all("h2, h3");
    const options = this.#sections.map(({ tagName, textContent }) =>
      el("option", null, tagName === "H3" && "\u2003", textContent),
    );
    fill(this.#contents, el("option", { disabled: true, selected: true }, "Go to a section…"), ...options);
    this.#contents.hidden = options.length < 3;
    if (this.#page.isConnected) this.#goToWanted();
  }

  #goToChosen() {
    this.#goTo(this.#sections[this.#contents.selectedIndex - 1]);
  }

  #goToWanted() {
    this.#contents.selectedIndex = 0;
    const found = this.#wanted ? this.#find(this.#wanted) : undefined;
    this.#goTo(found);
    found?.setAttribute("tabindex", "-1");
    found?.focus({ preventScroll: true });
  }

  /** @param {HTMLElement} [place] */
  #goTo(place) {
    for (const each of this.#all(".found")) each.classList.remove("found");
    if (!place) return;
    place.classList.add("found");
    this.#page.scrollTop += place.getBoundingClientRect().top - this.#page.getBoundingClientRect().top - 12;
  }

  /**
   * Its heading, by id or by words; or else where it is in bold, starts a line, or first comes.
   * @param {string} rule
   */
  #find(rule) {
    /** @param {string | null} text */
    const plain = (text) =>
      ` ${(text ?? "")
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, " ")
        .trim()} `;
    /** @param {string | null} text */
    const singular = (text) => plain(text).replace(/s $/, " ");
    const [headings, blocks] = [this.#all("h1, h2, h3, h4, h5, h6"), this.#all("p, li, td")];
    return (
      headings.find((each) => `#${each.dataset.rule}` === rule) ??
      [...headings, ...this.#all("strong")].find((each) => singular(each.textContent) === singular(rule)) ??
      blocks.find((each) => plain(each.textContent).startsWith(plain(rule))) ??
      [...headings, ...blocks].find((each) => plain(each.textContent).includes(plain(rule)))
    );
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.#page.querySelectorAll(selector)]);
  }
}

/**
 * A heading's id is kept as data, so that it cannot clash with one of the page's own.
 * @param {Prose} part
 * @returns {Node | string}
 */
function build(part) {
  if (typeof part === "string") return part;
  const tag = TAGS.find((known) => known === part.tag) ?? "span";
  const element = el(tag, { "data-rule": part.id, start: part.start }, ...part.children.map(build));
  return tag === "table" ? el("div", { class: "prose-table" }, element) : element;
}
