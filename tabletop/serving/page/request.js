// Puts another person's request, such as an undo, to this one.

import { ask } from "./dialogs.js";

/** @import {Screen} from "./protocol.js" */

export class Request {
  #answer;
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  #text = "";
  /** @type {Screen | null} */
  #screen = null;

  /** @param {(command: "agree" | "refuse") => void} answer */
  constructor(answer) {
    this.#answer = answer;
  }

  /**
   * A later screen that still has the request asks again, since the answer cannot have counted.
   * @param {Screen | null} screen Null while there is nothing to answer.
   */
  show(screen) {
    const [before, text] = [this.#screen, screen?.request ?? ""];
    this.#screen = screen;
    if (screen === before || (this.#dialog?.open && text === this.#text)) return;
    this.#dialog?.close();
    this.#text = text;
    const words = { title: "Do you agree?", text, yes: "Agree", no: "Refuse" };
    this.#dialog = text ? ask(words, (agreed) => this.#answer(agreed ? "agree" : "refuse")) : null;
  }
}
