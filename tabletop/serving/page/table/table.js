// The table: what lies on it, and the player's ways to act. A phone and a wide screen each have their own.

import { fill } from "../dom.js";
import { preload } from "../pictures.js";
import { Choice } from "./choice.js";
import { Controls } from "./controls.js";
import { Phone } from "./phone.js";
import { Sender } from "./sender.js";
import { Wide } from "./wide.js";

/** @import {FromHost, Screen, ToHost} from "../protocol.js" */

/**
 * @typedef {object} Host
 * @property {(message: ToHost) => void} send
 * @property {(text: string, rule?: string) => void} say
 * @property {(rule: string) => void} openRules
 * @property {(tab: "table" | "hand") => void} wantTab
 * @property {(tabs: {id: string, label: string, glyph: string}[]) => void} tabsChanged
 */

/** What outlasts a change from one layout to the other. @typedef {{host: Host, sender: Sender, choice: Choice}} Shared */

const isWide = () => document.documentElement.classList.contains("wide");

export class Table {
  #root;
  /** @type {Shared} */
  #shared;
  /** @type {Phone | Wide | undefined} */
  #layout;
  /** @type {Controls | undefined} */
  #controls;
  #tab = "table";
  #tabs = "";
  /** A tab that came and went with the last card would move the others about. */
  #hasHand = false;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.#root = root;
    this.#shared = { host, sender: new Sender(host.send, () => this.#layout?.draw()), choice: new Choice() };
    new MutationObserver(() => this.#layOut()).observe(document.documentElement, {
      attributeFilter: ["class"],
    });
    document.addEventListener("keydown", ({ key, target, repeat }) => {
      const here =
        target === document.body ||
        (target instanceof Element && target.closest(".table-view, dialog")?.matches(".table-view"));
      if (key === "Escape" && here && !repeat && !root.inert && !this.#layout?.letGo()) this.#takeBack();
    });
  }

  /** @param {Screen} screen */
  preload(screen) {
    const pictures = [...screen.pieces, ...(screen.tray?.pieces ?? [])].map((piece) => piece.picture);
    const scene = isWide() ? undefined : screen.scene?.picture;
    return preload([screen.backdrop ?? [], scene ?? [], pictures].flat());
  }

  /** @param {Screen} screen */
  show(screen) {
    const { sender, choice } = this.#shared;
    if (screen.urgent && this.#controls?.screen.urgent === false) sender.hold();
    this.#controls = new Controls(screen);
    sender.screenCame(screen.point);
    // So that a test can tell when the page has caught up with the host.
    this.#root.dataset.point = screen.point;
    choice.keepFor(this.#controls);
    this.#offerTabs(screen);
    if (!this.#layOut()) this.#layout?.show(this.#controls);
  }

  /** The next game owes nothing to this one's tabs, or to its camera. */
  clear() {
    this.#hasHand = false;
    this.#layout = this.#controls = undefined;
    fill(this.#root);
  }

  /** @param {string} tab */
  setTab(tab) {
    this.#tab = tab;
    if (this.#layout instanceof Phone) this.#layout.setTab(tab);
  }

  /** Moves can be turned off, but never reading. @param {boolean} enabled */
  setEnabled(enabled) {
    this.#shared.sender.setEnabled(enabled);
    this.#layout?.draw();
  }

  /** @param {FromHost} message */
  receive(message) {
    if (message.type !== "menu") return;
    this.#layout?.free.receive(message.entries);
    this.#layout?.draw();
  }

  /** Says whether the layout is a new one. */
  #layOut() {
    if (!this.#controls || (this.#layout && this.#layout instanceof Wide === isWide())) return false;
    this.#layout = isWide()
      ? new Wide(this.#shared, this.#controls)
      : new Phone(this.#shared, this.#controls, this.#tab);
    fill(this.#root, this.#layout.element);
    this.#layout.show(this.#controls);
    return true;
  }

  /** @param {Screen} screen */
  #offerTabs({ board, hand, scene }) {
    const { host } = this.#shared;
    const dealt = !this.#hasHand && hand.length > 0;
    this.#hasHand ||= dealt;
    const usual = board ? { label: "Map", glyph: "map" } : { label: "Table", glyph: "view-dashboard" };
    const tabs = [
      { id: "table", ...(scene ? { label: scene.name, glyph: "book-open-page-variant" } : usual) },
      ...(this.#hasHand || board ? [{ id: "hand", label: board ? "Cards" : "Hand", glyph: "cards" }] : []),
    ];
    if (JSON.stringify(tabs) !== this.#tabs) host.tabsChanged(tabs);
    this.#tabs = JSON.stringify(tabs);
    if (dealt && !board) host.wantTab("hand");
  }

  #takeBack() {
    if (this.#controls?.screen.commands.includes("take_back")) this.#shared.sender.act("take_back");
  }
}
