// The question, and the figures that stay in sight.

import { el, icon } from "../dom.js";
import { keepButtons, refill } from "./parts.js";

/** @import {Fact, Screen} from "../protocol.js" */

export class Prompt {
  #words = el("div", { class: "asked", role: "status" });
  element = el("div", { class: "prompt", tabindex: -1 }, this.#words);

  /**
   * @param {Screen} screen
   * @param {{text: string, help: string}} [words] To say instead of its own.
   */
  show(screen, words) {
    const [{ who, urgent }, { text, help }] = [screen, words ?? screen];
    this.element.classList.toggle("urgent", urgent);
    this.element.title = [text, help].join(" ");
    refill(this.#words, [who, text, help, urgent], () => [
      who && el("span", { class: urgent ? "pill gold" : "pill" }, who),
      el("b", null, text),
      help && el("span", { class: "help" }, help),
    ]);
  }
}

/**
 * @param {HTMLElement} parent
 * @param {Fact[]} facts
 * @param {(id: string) => void} read
 */
export function showFacts(parent, facts, read) {
  const items = facts.map((fact, place) => ({ key: String(place), fact }));
  parent.hidden = !facts.length;
  keepButtons(parent, items, (button, { fact }) => {
    const { label, value, glyph, color, piece } = fact;
    button.className = "fact";
    button.disabled = !piece;
    button.onclick = () => piece && read(piece);
    button.style.setProperty("--color", color ?? "");
    refill(button, fact, () => [
      glyph && icon(glyph),
      el("span", { class: "words" }, el("small", null, label), el("b", null, value)),
    ]);
  });
}
