// A wide table's furniture: the prompt bar in its band, and the zoom buttons.

import { el } from "../dom.js";
import { showButtons } from "./buttons.js";
import { BAND, middle } from "./geometry.js";
import { iconButton } from "./parts.js";
import { Prompt } from "./prompt.js";

/** @import {Piece, Screen} from "../protocol.js" */
/** @import {Controls} from "./controls.js" */
/** @import {Button} from "./buttons.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Sender} from "./sender.js" */

export class Band {
  #prompt = new Prompt();
  #buttons = el("div", { class: "dock" });
  element = el("div", { class: "band" }, this.#prompt.element, this.#buttons);
  #camera;
  #out;

  /** @param {Camera} camera */
  constructor(camera) {
    this.#camera = camera;
    this.#out = iconButton("fit-to-screen-outline", "Show the whole table", () => this.fit(true));
    const closer = iconButton("magnify-plus-outline", "Zoom in", () => camera.zoomBy(1.4));
    this.element.append(el("div", { class: "zoom" }, this.#out, closer));
  }

  fit(fly = false) {
    this.#camera.held = false;
    this.#camera.go({ ...this.#camera.view, zoom: 0 }, fly);
  }

  /**
   * @param {Screen} screen
   * @param {{text: string, help: string} | undefined} words
   * @param {Button[]} buttons
   * @param {Sender} sender
   */
  show(screen, words, buttons, sender) {
    this.#prompt.show(screen, words);
    this.element.classList.toggle("urgent", screen.urgent);
    showButtons(this.#buttons, buttons, sender);
  }

  /** Once the table is zoomed in, the bar goes to the foot of the screen, where it hides least. */
  follow() {
    const camera = this.#camera;
    const whole = camera.view.zoom <= camera.farthest * 1.01;
    const { style } = this.element;
    this.#out.hidden = whole;
    this.element.classList.toggle("afloat", !whole);
    style.top = whole ? `${camera.toScreen(middle(BAND)).y}px` : "";
    style.minHeight = whole ? `${BAND.h * camera.view.zoom}px` : "";
    style.paddingInline = whole ? `${Math.max(0, camera.toScreen(BAND).x)}px` : "";
  }

  focus() {
    (this.#buttons.querySelector("button") ?? this.#prompt.element).focus({ preventScroll: true });
  }
}

/**
 * What the bar says while a piece is in hand.
 * @param {Controls} controls
 * @param {Piece} held
 * @param {boolean} dragged
 */
export function instruction(controls, held, dragged) {
  if (!controls.drags(held).length) return undefined;
  if (!dragged)
    return { text: `${held.title}: choose a lit place.`, help: "Choose it again to put it back." };
  const text = held.aims
    ? `Aim ${held.title} at a lit target.`
    : `Drop ${held.carried ? "it" : held.title} on a lit place.`;
  return { text, help: "Let go anywhere else to put it back." };
}
