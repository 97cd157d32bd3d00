// Pieces side by side, as themselves: a hand, a tray, or what is in a pile.

import { el } from "../dom.js";
import { bestRank } from "./lighting.js";
import { faceOf, iconButton, keepButtons, refill } from "./parts.js";
import { rankBadge } from "./tiles.js";

/** @import {Piece, Tray} from "../protocol.js" */
/** @import {Controls} from "./controls.js" */

/**
 * @typedef {object} Offer
 * @property {Controls} [controls] Left out for pieces that can only be read.
 * @property {Piece} [chosen]
 * @property {(piece: Piece, event: MouseEvent) => void} pick
 */

/**
 * @param {HTMLElement} parent
 * @param {Piece[]} pieces
 * @param {Offer} offer
 */
export function showCards(parent, pieces, { controls, chosen, pick }) {
  const items = pieces.map((piece, place) => ({ key: controls ? piece.id : `${place}`, piece }));
  keepButtons(parent, items, (button, { piece }) => {
    const { picture } = piece;
    const moves = controls?.gestures(piece) ?? [];
    const [lit, refused] = [controls?.lit.includes(piece), controls?.whyNot(piece)];
    const [rank, hint] = [bestRank(moves), controls?.click(piece)?.action.hint];
    const label = [piece.spoken || piece.title, hint, rank, lit && "Can be used", refused?.text];
    button.className = ["card", lit && "legal", refused && "grey", piece === chosen && "chosen"]
      .filter(Boolean)
      .join(" ");
    button.onclick = (event) => pick(piece, event);
    button.style.setProperty("--shape", String(picture.w / picture.h));
    button.style.setProperty("--natural", `${picture.w}px`);
    button.style.borderRadius = `${(100 * picture.radius) / picture.w}% / ${(100 * picture.radius) / picture.h}%`;
    button.setAttribute("aria-label", label.filter(Boolean).join(". "));
    button.setAttribute("aria-pressed", String(piece === chosen));
    refill(button, [picture.id, rank, hint], () => [
      faceOf(picture),
      rankBadge(rank) || (hint && el("span", { class: "badge legal" }, hint)),
    ]);
  });
}

/** A tray or a pile, spread out over the table. */
export class Spread {
  #title = el("h2");
  cards = el("div", { class: "cards" });
  /** @type {Piece[]} */
  pieces = [];

  /** @param {() => void} close */
  constructor(close) {
    this.close = iconButton("close", "Close", close);
    const header = el("header", null, this.#title, this.close);
    this.element = el("section", { class: "spread", hidden: true }, header, this.cards);
  }

  /**
   * @param {Tray | undefined} tray
   * @param {Offer} offer
   */
  show(tray, offer) {
    this.element.hidden = !tray;
    this.element.setAttribute("aria-label", tray?.title ?? "");
    if (refill(this.#title, tray?.title, () => [tray?.title])) this.cards.scrollTop = 0;
    this.pieces = tray?.pieces ?? [];
    this.cards.classList.toggle("few", this.pieces.length <= 4);
    showCards(this.cards, this.pieces, offer);
  }
}
