// What a wide table says beside a piece: its details, a move's forecast, or a refusal.

import { el } from "../dom.js";
import { pictureElement } from "../pictures.js";
import { clamp } from "./geometry.js";
import { refill } from "./parts.js";
import { forecastOf, notesOf, refusalOf } from "./reader.js";

/** @import {Detail, Piece} from "../protocol.js" */
/** @import {Refusal} from "./controls.js" */

const FACE = { w: 260, h: 320 };
const GAP = 12;
const HOVER_MS = 350;

/**
 * @param {HTMLElement} element
 * @param {Element | undefined} near
 */
function placeBeside(element, near) {
  const room = element.offsetParent?.getBoundingClientRect();
  if (!room) return;
  const [box, w, h] = [near?.getBoundingClientRect() ?? room, element.offsetWidth, element.offsetHeight];
  // Above a card in the hand, where it hides none of the others.
  const shelf = room.height * 0.7;
  const above = box.top > room.top + shelf;
  const beside = box.right + GAP + w < room.right ? box.right + GAP : box.left - GAP - w;
  const left = above || box.width > room.width / 2 ? box.left + (box.width - w) / 2 : beside;
  const top = above ? box.top - h - 5 * GAP : box.top + (box.height - h) / 2;
  element.style.left = `${clamp(left - room.left, 6, room.width - w - 6)}px`;
  element.style.top = `${clamp(top - room.top, 6, shelf - h)}px`;
}

export class Tips {
  #tip = el("div", { class: "tip", role: "tooltip", hidden: true });
  #refusal = el("div", { class: "refusal", role: "alert", hidden: true });
  elements = [this.#tip, this.#refusal];
  #timer = 0;
  /** @type {Piece | Detail | undefined} */
  #subject;

  /**
   * @param {Piece | undefined} piece
   * @param {Element | undefined} near
   * @param {boolean} [soon] After a pause, as the pointer may only be passing.
   */
  describe(piece, near, soon = false) {
    if (piece && piece === this.#subject) return;
    const showing = !this.#tip.hidden;
    this.hide();
    if (!piece) return;
    this.#subject = piece;
    const { detail } = piece;
    const picture = detail?.picture;
    const show = () =>
      this.#show(near, detail, [
        picture && pictureElement(picture, Math.min(FACE.w, (FACE.h * picture.w) / picture.h)),
        (!picture || Boolean(detail?.notes?.length)) &&
          el("div", { class: "notes" }, el("h2", null, detail?.title ?? piece.title), ...notesOf(detail)),
      ]);
    if (soon && !showing) this.#timer = setTimeout(show, HOVER_MS);
    else show();
  }

  /**
   * @param {Detail} forecast
   * @param {Element | undefined} near
   */
  foretell(forecast, near) {
    this.hide();
    this.#subject = forecast;
    this.#show(near, forecast, [forecastOf(forecast)]);
  }

  /**
   * @param {Element | undefined} near
   * @param {unknown} facts
   * @param {import("../dom.js").Child[]} children
   */
  #show(near, facts, children) {
    refill(this.#tip, [facts], () => children);
    this.#tip.hidden = false;
    placeBeside(this.#tip, near);
  }

  hide() {
    clearTimeout(this.#timer);
    this.#subject = undefined;
    this.#tip.hidden = true;
  }

  /**
   * @param {Refusal} refusal
   * @param {Element | undefined} near
   * @param {(rule: string) => void} openRules
   */
  refuse(refusal, near, openRules) {
    this.hide();
    this.#refusal.hidden = false;
    refill(this.#refusal, refusal, () => refusalOf(refusal, openRules));
    placeBeside(this.#refusal, near);
  }

  get refusing() {
    return !this.#refusal.hidden;
  }

  clear() {
    this.hide();
    this.#refusal.hidden = true;
  }
}
