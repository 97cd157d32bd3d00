// What takes centre stage over the table: big moments, banners, and the cards that others play.

import { el } from "./dom.js";
import { pictureElement } from "./pictures.js";
import { announce } from "./toasts.js";

/** @import {Actor, BigMoment, Frame, Picture, Piece} from "./protocol.js" */

const SECONDS_PER_LETTER = 0.014;
const SHORTEST_READ = 1.2;
const FADE_MS = 160;
const LARGEST_DIE = 78;
const GAP = 10;

/** @param {BigMoment} moment */
export function isBanner({ left, right, pieces, outcome }) {
  return !(left || right || pieces?.length || outcome);
}

/**
 * The seconds until its outcome is told, and those for which it then stays. They are the desktop's own.
 * @param {BigMoment} moment
 */
export function beats(moment) {
  const letters = (moment.outcome || moment.text || "").length;
  if (isBanner(moment)) return [0, 0.75 + SECONDS_PER_LETTER * Math.min(80, letters)];
  return [moment.pieces?.length ? 1.34 : 0.89, 0.9 + SECONDS_PER_LETTER * Math.min(120, letters)];
}

/**
 * @param {Frame[]} frames
 * @returns {Picture[]}
 */
export function picturesIn(frames) {
  return frames
    .flatMap(({ spotlight, moment }) => [
      spotlight,
      ...[moment?.left, moment?.right, ...(moment?.pieces ?? [])].map((each) => each?.picture),
    ])
    .filter((picture) => picture !== undefined);
}

export class CentreStage {
  element = el("div", { class: "centre-stage" });
  #onTap;
  /** @type {{element: HTMLElement, outcome: string} | null} */
  #open = null;

  /** @param {() => void} onTap */
  constructor(onTap) {
    this.#onTap = onTap;
  }

  /**
   * @param {BigMoment} moment
   * @param {number} pace
   */
  open(moment, pace) {
    const { title, text, color, left, right, pieces = [], outcome = "" } = moment;
    const { clientWidth: width, clientHeight: height } = this.element;
    const [count, across] = [Number(Boolean(left)) + Number(Boolean(right)), width > height];
    const middle = across ? width * [0.7, 0.44, 0.36][count] : width - 32;
    const figure = across ? width * (count > 1 ? 0.38 : 0.52) : width * (count > 1 ? 0.62 : 1);
    const room = Math.min(300, height * (across || !count ? 0.4 : 0.24));
    const element = el(
      "div",
      {
        class: `moment cast-${count} ${across ? "across" : "upright"}`,
        style: { "--tint": color, "--pace": String(pace), "--middle": `${middle}px` },
        onclick: this.#onTap,
      },
      left && actor(left, "left", figure, right),
      el(
        "div",
        { class: "moment-middle" },
        el("h2", { class: "display" }, title),
        text && el("p", { class: "moment-text" }, text),
        pieces.length > 0 && dealt(pieces, middle, room),
        // It has its room from the start, so that nothing jumps.
        outcome && el("p", { class: "moment-outcome" }, outcome),
      ),
      right && actor(right, "right", figure, left),
    );
    this.#open = { element, outcome };
    this.element.replaceChildren(element);
    announce(title, text);
  }

  resolve() {
    this.#open?.element.classList.add("resolved");
    announce(this.#open?.outcome);
  }

  close() {
    if (this.#open) fadeAway(this.#open.element);
    this.#open = null;
  }

  /**
   * @param {BigMoment} moment
   * @param {number} pace
   */
  banner(moment, pace) {
    const words = [el("h2", { class: "display" }, moment.title), moment.text && el("p", null, moment.text)];
    const element = el("div", { class: "moment-banner", style: { "--tint": moment.color } }, ...words);
    this.#pass(element, beats(moment)[1] * pace);
  }

  /**
   * Holds up the last card among these frames that another seat has played.
   * @param {Frame[]} frames
   * @param {number} pace
   */
  holdUp(frames, pace) {
    const { spotlight, caption, seconds = 0 } = frames.filter((frame) => frame.spotlight).at(-1) ?? {};
    if (!spotlight) return;
    const { clientWidth, clientHeight } = this.element;
    const tallest = Math.min(340, clientHeight * (clientHeight < 400 ? 0.7 : 0.46));
    const width = Math.min(clientWidth * 0.8, (tallest * spotlight.w) / spotlight.h);
    const words = caption && el("figcaption", null, caption);
    const element = el("figure", { class: "held-up" }, pictureElement(spotlight, width), words);
    this.#pass(element, Math.max(SHORTEST_READ, seconds * pace));
  }

  /** Takes away whatever is only passing. */
  sweep() {
    for (const each of this.element.querySelectorAll(".held-up, .moment-banner")) fadeAway(each);
  }

  /**
   * @param {HTMLElement} element
   * @param {number} seconds
   */
  #pass(element, seconds) {
    this.element.querySelector(`.${element.className}`)?.remove();
    this.element.append(element);
    setTimeout(() => fadeAway(element), 1000 * seconds);
  }
}

/** @param {Element} element */
function fadeAway(element) {
  element.classList.add("leaving");
  setTimeout(() => element.remove(), FADE_MS);
}

/**
 * @param {Actor} who
 * @param {"left" | "right"} side
 * @param {number} width
 * @param {Actor} [other]
 */
function actor({ picture, name, caption, strikes, falls }, side, width, other) {
  const fate = [strikes ? "strikes" : other?.strikes && "struck", falls && "falls"].filter(Boolean);
  return el(
    "div",
    { class: ["actor", side, ...fate].join(" ") },
    picture && el("div", { class: "actor-figure" }, pictureElement(picture, width)),
    el(
      "div",
      { class: "actor-name" },
      name && el("strong", { class: "display" }, name),
      caption && el("span", { class: "pill" }, caption),
    ),
  );
}

/**
 * In the rows that let them be largest.
 * @param {Piece[]} pieces
 * @param {number} width
 * @param {number} height
 */
function dealt(pieces, width, height) {
  const wide = Math.max(1, ...pieces.map((piece) => piece.picture.w));
  const high = Math.max(1, ...pieces.map((piece) => piece.picture.h));
  const scales = pieces.map((_, place) => {
    const rows = Math.ceil(pieces.length / (place + 1));
    return Math.min((width / (place + 1) - GAP) / wide, (height / rows - GAP) / high);
  });
  const largest = pieces.every((piece) => piece.rolled) ? LARGEST_DIE / high : 2;
  const scale = Math.min(largest, Math.max(0.1, ...scales));
  const shown = pieces.map((piece, place) =>
    el(
      "div",
      { class: piece.rolled ? "thrown" : "turned", style: { "--turn": String(place / pieces.length) } },
      pictureElement(piece.picture, piece.picture.w * scale),
    ),
  );
  return el("div", { class: "moment-pieces", style: { gap: `${GAP}px` } }, ...shown);
}
