// What a browser sees until it has been let in: the table code to type, or why it has to wait.

import { el, icon, setText } from "./dom.js";

/** @import {State} from "./connection.js" */
/** @import {Refused} from "./protocol.js" */

const DIGITS = 4;
// The host has not answered for this long, so the trouble is likely to be the network's.
const SLOW_MS = 5000;

export function trustNote() {
  const text =
    "This link is not encrypted. Use it only on a network that you trust, such as at home or through a VPN.";
  return el("p", { class: "aside-note" }, icon("lock-open-variant-outline"), text);
}

export class Door {
  #boxes = Array.from({ length: DIGITS }, () => el("span"));
  #input = el("input", {
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": "Table code",
    "aria-describedby": "door-problem",
    oninput: () => this.#typed(),
  });
  #problem = el("p", { id: "door-problem", class: "door-problem", role: "alert" });
  #form = el(
    "form",
    { onsubmit: (event) => event.preventDefault() },
    el("h2", null, "Join the table"),
    el(
      "p",
      { class: "muted" },
      "Type the four-digit code from the host’s screen, or scan the QR code there.",
    ),
    el("div", { class: "door-code" }, el("div", { "aria-hidden": true }, ...this.#boxes), this.#input),
    this.#problem,
  );
  #why = el("p", { class: "muted" });
  #waiting = el(
    "div",
    { role: "status" },
    el("span", { class: "spinner" }),
    el("h2", null, "Joining…"),
    this.#why,
  );
  element = el(
    "main",
    { class: "door" },
    el("div", { class: "door-card" }, el("img", { src: "/icon.svg", alt: "" }), this.#form, this.#waiting),
    trustNote(),
  );
  #enter;
  #timer = 0;

  /** @param {(code: string) => void} enter */
  constructor(enter) {
    this.#enter = enter;
  }

  /**
   * @param {State} state
   * @param {Refused} [refusal]
   */
  show(state, refusal) {
    clearTimeout(this.#timer);
    const asking = state === "shut_out";
    // A phone opens its keyboard only for a tap, so the field stays while a code is tried.
    const checking = !asking && this.#input.value !== "";
    this.#showForm(asking || checking);
    setText(this.#problem, asking ? (refusal?.text ?? "") : "");
    setText(this.#why, state === "trying" ? (refusal?.text ?? "") : "");
    if (asking || state === "in") this.#setCode("");
    if (asking) this.#input.focus();
    if (state === "trying" && !refusal) this.#timer = setTimeout(() => this.#explainDelay(), SLOW_MS);
  }

  #explainDelay() {
    this.#showForm(false);
    setText(
      this.#why,
      "The host is not answering. Check that its game is open, and that you are on the same Wi-Fi.",
    );
  }

  /** @param {boolean} shown */
  #showForm(shown) {
    this.#form.hidden = !shown;
    this.#waiting.hidden = shown;
  }

  #typed() {
    const before = this.#boxes.map((box) => box.textContent).join("");
    const code = this.#input.value.normalize("NFKC").replace(/\D/g, "").slice(0, DIGITS);
    this.#setCode(code);
    if (code.length === DIGITS && code !== before) this.#enter(code);
  }

  /** @param {string} code */
  #setCode(code) {
    this.#input.value = code;
    for (const [place, box] of this.#boxes.entries()) {
      box.textContent = code[place] ?? "";
      box.classList.toggle("next", place === code.length);
    }
  }
}
