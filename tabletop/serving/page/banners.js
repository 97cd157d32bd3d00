// The strips under the header, which say why play cannot go on, or that a seat is free.

import { el, icon, setText } from "./dom.js";
import { listed } from "./seats.js";

/**
 * @typedef {object} Words
 * @property {string} title
 * @property {string} text
 * @property {string} [button]
 * @property {boolean} [busy] It may pass by itself.
 */

export class Banner {
  #spinner = el("span", { class: "spinner" });
  #mark;
  #title = el("strong");
  #text = el("span");
  #button;
  element;

  /**
   * @param {"amber" | "red" | "teal"} tone
   * @param {() => void} onclick
   */
  constructor(tone, onclick) {
    this.#mark = icon(tone === "teal" ? "account-group" : "alert-circle-outline");
    this.#button = el("button", { class: "button", onclick });
    const words = el("p", { role: "alert" }, this.#title, this.#text);
    const parts = [this.#spinner, this.#mark, words, this.#button];
    this.element = el("div", { class: `strip ${tone}`, hidden: true }, ...parts);
  }

  /** @param {Words | null} words */
  show(words) {
    this.element.hidden = !words;
    this.#spinner.hidden = !words?.busy;
    this.#mark.hidden = Boolean(words?.busy);
    this.#button.hidden = !words?.button;
    setText(this.#title, words?.title ?? "");
    setText(this.#text, words?.text ?? "");
    setText(this.#button, words?.button ?? "");
  }
}

/**
 * The seats that a watcher could take.
 * @param {import("./protocol.js").Room} room
 * @returns {Words | null}
 */
export function vacancyWords(room) {
  const names = room.chairs.filter((chair) => chair.open).map((chair) => chair.name);
  if (!room.watching || !names.length) return null;
  return {
    title: names.length > 1 ? "Seats are free" : "A seat is free",
    text: listed(names),
    button: "Play",
  };
}

/**
 * What to say of the connection, to somebody who has been let in before.
 * @param {import("./connection.js").State} state
 * @param {import("./protocol.js").Refused | undefined} refusal
 * @param {boolean} seated
 * @returns {Words | null}
 */
export function connectionWords(state, refusal, seated) {
  if (state === "replaced")
    return { title: "Open somewhere else", text: refusal?.text ?? "", button: "Play here" };
  if (state !== "trying") return null;
  const trying = { button: "Try now", busy: true };
  if (refusal?.reason === "closed") {
    return { title: "The host has left", text: "You will rejoin if they go on with this game.", ...trying };
  }
  const comfort = seated ? "Your seat is kept for you." : "The host cannot be reached.";
  return { title: "Reconnecting…", text: refusal?.text ?? comfort, ...trying };
}
