// A piece shown large with its notes, and the other things that are there to be read.

import { el, icon } from "../dom.js";
import { faceOf, iconButton, refill } from "./parts.js";

/** @import {Advice, Detail, Piece} from "../protocol.js" */
/** @import {Refusal} from "./controls.js" */

const SWIPE = 50;

/** @param {Detail | undefined} detail */
export function notesOf(detail) {
  return (detail?.notes ?? []).map(({ heading, text }) =>
    el("p", { class: "note" }, heading && el("b", null, heading), text),
  );
}

/** What a move would lead to. @param {Detail} forecast */
export function forecastOf(forecast) {
  return el("div", { class: "forecast" }, el("h3", null, forecast.title), ...notesOf(forecast));
}

/**
 * @param {Refusal} refusal
 * @param {(rule: string) => void} openRules
 */
export function refusalOf({ text, remedy, rule }, openRules) {
  return [
    icon("cancel"),
    el("p", null, el("b", null, text), remedy && el("span", null, remedy)),
    rule &&
      el("button", { class: "button", onclick: () => openRules(rule) }, icon("book-open-variant"), "Rule"),
  ];
}

/** A hint, which stays until it is closed or the position changes. */
export class AdvicePanel {
  element = el("section", { class: "advice", "aria-label": "Hint", "aria-live": "polite", hidden: true });

  /** @param {Advice | null} advice */
  show(advice) {
    const close = () => {
      this.element.hidden = true;
    };
    const changed = refill(this.element, advice, () =>
      advice
        ? [
            el(
              "header",
              null,
              icon("lightbulb-on"),
              el("h3", null, advice.title),
              iconButton("close", "Close the hint", close),
            ),
            advice.text && el("p", null, advice.text),
            ...(advice.moves ?? []).map(({ standing, good, chance, name, reason }) =>
              el(
                "p",
                { class: "note" },
                el(
                  "b",
                  null,
                  el("span", { class: good ? "pill gold" : "pill" }, `${standing} ${chance}`),
                  ` ${name}`,
                ),
                reason,
              ),
            ),
            advice.footnote && el("p", { class: "muted" }, advice.footnote),
          ]
        : [],
    );
    if (changed) this.element.hidden = !advice;
  }
}

export class Reader {
  #face = el("div", { class: "large" });
  #notes = el("div", { class: "notes", tabindex: 0, role: "group", "aria-label": "Notes" });
  #previous;
  #next;

  /**
   * @param {(by: number) => void} step
   * @param {() => void} close
   */
  constructor(step, close) {
    this.#previous = iconButton("chevron-left", "Previous", () => step(-1), "round previous");
    this.#next = iconButton("chevron-right", "Next", () => step(1), "round next");
    const back = iconButton("close", "Close", close, "round close");
    this.element = el(
      "section",
      { class: "reader", hidden: true },
      this.#face,
      this.#notes,
      this.#previous,
      this.#next,
      back,
    );
    let start = 0;
    this.#face.addEventListener("pointerdown", (event) => {
      start = event.clientX;
    });
    this.#face.addEventListener("pointerup", ({ clientX }) => {
      if (Math.abs(clientX - start) > SWIPE && !this.#next.hidden) step(Math.sign(start - clientX));
    });
  }

  /**
   * @param {Piece | undefined} piece
   * @param {boolean} hasNeighbours
   * @param {Detail} [forecast]
   */
  show(piece, hasNeighbours, forecast) {
    this.element.hidden = !piece;
    if (!piece) return;
    const { detail } = piece;
    const picture = detail?.picture ?? piece.picture;
    this.element.setAttribute("aria-label", piece.title);
    this.element.classList.toggle("bare", !forecast && !detail?.notes?.length);
    this.element.classList.toggle("wordy", !detail?.picture && Boolean(detail?.notes?.length));
    this.element.classList.toggle("broad", picture.w > picture.h * 1.2);
    this.#previous.hidden = this.#next.hidden = !hasNeighbours;
    refill(this.#face, [picture.id, piece.spoken], () => [
      faceOf(picture),
      el("p", { class: "unseen" }, piece.spoken),
    ]);
    const saidBelow = detail?.notes?.some(({ heading, text }) => [heading, text].includes(piece.note || ""));
    const changed = refill(this.#notes, [piece.title, piece.note, detail, forecast], () => [
      forecast && forecastOf(forecast),
      el("h2", null, detail?.title || piece.title),
      piece.note && !saidBelow && el("p", { class: "muted" }, piece.note),
      ...notesOf(detail),
    ]);
    if (changed) this.#notes.scrollTop = 0;
  }
}
