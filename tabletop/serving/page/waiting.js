// What is above a phone's log: who plays whom, and whom the game is waiting for.

import { el, fill, setText } from "./dom.js";
import { pictureElement } from "./pictures.js";
import { isAway, sidesOf } from "./seats.js";

/** @import {Chair, Room, Screen} from "./protocol.js" */

const ROOM_FOR_PORTRAITS = 300;
const LARGEST_PORTRAIT = 104;

export class Waiting {
  #sides = el("div", { class: "versus" });
  #prompt = el("strong");
  #note = el("span", { class: "muted" });
  #go;
  element;
  /** @type {Room | null} */
  #room = null;

  /** @param {() => void} goToMove */
  constructor(goToMove) {
    this.#go = el("button", { class: "button gold", onclick: goToMove }, "Make your move");
    const words = el("p", { class: "waiting-words" }, this.#prompt, this.#note);
    this.element = el("div", { class: "waiting" }, this.#sides, words, this.#go);
  }

  /**
   * @param {Room} room
   * @param {Screen} screen
   * @param {number | null} lostAt When the connection was lost, if it has been.
   */
  show(room, screen, lostAt) {
    if (room !== this.#room) this.#showSides(room);
    this.#room = room;
    setText(this.#prompt, screen.text || screen.who);
    setText(this.#note, lostAt === null ? "" : `Last update ${ago(Date.now() - lostAt)}`);
    this.#go.hidden = !screen.urgent || screen.free || lostAt !== null;
  }

  /** @param {Room} room */
  #showSides(room) {
    const width = Math.min(LARGEST_PORTRAIT, ROOM_FOR_PORTRAITS / room.chairs.length);
    const sides = sidesOf(room).map(([, chairs]) => chairs.map((chair) => portrait(chair, width)));
    const versus = sides.length === 2 && room.game.ends && el("span", { class: "display" }, "vs");
    fill(this.#sides, ...(sides[0] ?? []), versus, ...sides.slice(1).flat());
  }
}

/**
 * @param {Chair} chair
 * @param {number} width
 */
function portrait(chair, width) {
  const person = chair.yours ? "You" : chair.kind === "computer" || !chair.person ? chair.name : chair.person;
  return el(
    "figure",
    { class: chair.yours ? "yours" : isAway(chair) ? "away" : "", style: { width: `${width}px` } },
    pictureElement(chair.picture, width),
    el("figcaption", null, person, isAway(chair) && el("small", null, "away")),
  );
}

/** @param {number} milliseconds */
function ago(milliseconds) {
  const seconds = Math.max(1, Math.round(milliseconds / 1000));
  const words = new Intl.RelativeTimeFormat("en");
  return seconds < 90 ? words.format(-seconds, "second") : words.format(-Math.round(seconds / 60), "minute");
}
