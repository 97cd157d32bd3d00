// The game's log, with the latest first. Only so many lines are drawn, so a long game costs no more.

import { el, icon, keepIcons, reconcile } from "./dom.js";
import { announce } from "./toasts.js";

/** @import {Line, Screen} from "./protocol.js" */

const AT_FIRST = 60;
const MORE = 200;
const MOST_ANNOUNCED = 6;

export class Log {
  #list = el("ol", { class: "log-lines" });
  #earlier = el(
    "button",
    { class: "button", hidden: true, onclick: () => this.#showEarlier() },
    "Earlier events",
  );
  #empty = el("p", { class: "muted" }, "Nothing has happened yet.");
  #scroller = el("div", { class: "log-scroller", tabindex: 0, role: "group", "aria-label": "Latest events" });
  element = el("div", { class: "log plate" }, el("h2", null, "Latest events"), this.#scroller);
  #host;
  /** @type {Screen | null} */
  #screen = null;
  /** @type {WeakMap<Line, HTMLElement>} */
  #rows = new WeakMap();
  #most = AT_FIRST;
  #visible = false;

  /** @param {{openRules: (rule: string) => void, fetchEarlier: () => void}} host */
  constructor(host) {
    this.#host = host;
    this.#scroller.append(this.#list, this.#empty, this.#earlier);
  }

  /** @param {Screen} screen */
  show(screen) {
    const last = this.#screen;
    this.#screen = screen;
    const same = last?.log === screen.log && last.news_from === screen.news_from;
    if (same && last.has_earlier === screen.has_earlier) return;
    keepIcons(screen.log.slice(-AT_FIRST).map((line) => line.glyph));
    if (last && !screen.full) this.#announceSince(last.log.at(-1), screen.log);
    this.#draw();
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    if (visible === this.#visible) return;
    this.#visible = visible;
    this.#most = AT_FIRST;
    this.#draw();
    this.#scroller.scrollTop = 0;
  }

  /**
   * @param {Line | undefined} known
   * @param {Line[]} log
   */
  #announceSince(known, log) {
    const place = known ? log.lastIndexOf(known) : -1;
    if (known && place < 0) return;
    for (const line of log.slice(place + 1).slice(-MOST_ANNOUNCED)) announce(line.title, line.text);
  }

  #showEarlier() {
    this.#most += MORE;
    if (this.#screen?.has_earlier && this.#most > this.#screen.log.length) this.#host.fetchEarlier();
    this.#scroller.focus({ preventScroll: true });
    this.#draw();
  }

  #draw() {
    if (!this.#screen || !this.#visible) return;
    const { log, news_from, has_earlier } = this.#screen;
    const first = Math.max(0, log.length - this.#most);
    /** @type {HTMLElement[]} */
    const rows = [];
    // A heading goes above the lines that followed it, although they now come before it.
    let section = 0;
    for (let place = log.length - 1; place >= first; place--) {
      const row = this.#row(log[place]);
      row.classList.toggle("news", place >= news_from);
      if (log[place].heading) {
        rows.splice(section, 0, row);
        section = rows.length;
      } else rows.push(row);
    }
    this.#keepingPlace(() => reconcile(this.#list, rows));
    this.#empty.hidden = log.length > 0;
    this.#earlier.hidden = first === 0 && !has_earlier;
  }

  /**
   * New lines must not push away those that somebody has scrolled down to read.
   * @param {() => void} change
   */
  #keepingPlace(change) {
    const top = this.#scroller.scrollTop;
    const rows = top > 0 ? /** @type {HTMLElement[]} */ ([...this.#list.children]) : [];
    const anchor = rows.find((row) => row.offsetTop >= top);
    const before = anchor?.offsetTop ?? 0;
    change();
    if (anchor?.isConnected) this.#scroller.scrollTop = top + anchor.offsetTop - before;
  }

  /** @param {Line} line */
  #row(line) {
    const row = this.#rows.get(line) ?? this.#build(line);
    this.#rows.set(line, row);
    return row;
  }

  /** @param {Line} line */
  #build({ title, text, glyph, color, heading, rule }) {
    const words = el(
      "span",
      { class: "log-words" },
      title && el("strong", null, title),
      text && el("span", null, text),
    );
    const parts = [!heading && el("span", { class: "log-badge" }, glyph && icon(glyph)), words];
    const line = rule
      ? el(
          "button",
          { title: "Read the rule", onclick: () => this.#host.openRules(rule) },
          ...parts,
          icon("chevron-right"),
        )
      : el("div", null, ...parts);
    return el("li", { class: heading ? "log-heading" : "log-line", style: { "--tint": color } }, line);
  }
}
