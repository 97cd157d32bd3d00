// What a guest sees until they have a table: the seats, and what they are waiting for.

import { el, setText } from "./dom.js";
import { listed, Seats } from "./seats.js";

/** @import {Room, ToHost} from "./protocol.js" */

export class Lobby {
  #seats;
  #spinner = el("span", { class: "spinner" });
  #title = el("strong");
  #text = el("span");
  element;

  /** @param {(message: ToHost) => void} send */
  constructor(send) {
    this.#seats = new Seats(send);
    this.element = el(
      "main",
      { class: "lobby" },
      el("div", { class: "lobby-scroller" }, el("div", null, this.#seats.element)),
      el("div", { class: "lobby-foot" }, this.#spinner, el("p", { role: "status" }, this.#title, this.#text)),
    );
  }

  /**
   * @param {Room} room
   * @param {boolean} connected
   */
  show(room, connected) {
    this.#seats.show(room, connected);
    const [title, text] = standing(room);
    this.#spinner.hidden = !hasPlace(room);
    setText(this.#title, title);
    setText(this.#text, text);
  }
}

/**
 * Whether this guest sits or watches.
 * @param {Room} room
 */
export function hasPlace(room) {
  return room.watching || room.chairs.some((chair) => chair.yours);
}

/** @param {Room} room */
function standing(room) {
  const yours = room.chairs.filter((chair) => chair.yours).map((chair) => chair.name);
  const waiting = room.started ? "Setting the table…" : "Waiting for the host to start.";
  if (yours.length) return [`You play ${listed(yours)}`, waiting];
  if (room.watching) return ["You are watching", waiting];
  if (room.chairs.some((chair) => chair.open)) {
    return [
      "Choose a seat",
      room.started ? "The game is under way." : "The host starts once everybody is ready.",
    ];
  }
  return ["No seat is free for you", `Ask the host for one${room.may_watch ? ", or watch" : ""}.`];
}
