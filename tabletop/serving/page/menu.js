// The menu, and the list of seats that opens from it.

import { ask, openSheet } from "./dialogs.js";
import { el, icon } from "./dom.js";
import { Seats } from "./seats.js";
import { speedChooser, switchFor } from "./settings.js";

/** @import {Room, ToHost} from "./protocol.js" */

/**
 * @typedef {object} MenuHost
 * @property {(message: ToHost) => void} send
 * @property {(name: string) => void} command
 * @property {() => void} openRules
 */

export class Menu {
  #host;
  /** @type {Room | null} */
  #room = null;
  #connected = false;
  /** @type {string[]} */
  #commands = [];
  /** The open menu's buttons, by their commands. @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Seats | null} */
  #seats = null;

  /** @param {MenuHost} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Whatever is open keeps up with the game.
   * @param {Room | null} room
   * @param {string[]} commands Those that can be given just now.
   * @param {boolean} connected
   */
  show(room, commands, connected) {
    this.#room = room;
    this.#commands = commands;
    this.#connected = connected;
    for (const [name, button] of this.#buttons) button.disabled = !commands.includes(name);
    if (room) this.#seats?.show(room, connected);
  }

  /** @param {boolean} atTable */
  open(atTable) {
    const room = this.#room;
    if (!room) return;
    /** @type {(kind: string, glyph: string, label: string, run: () => void) => HTMLButtonElement} */
    const entry = (kind, glyph, label, run) => {
      const onclick = () => {
        sheet.close();
        run();
      };
      return el("button", { class: kind, onclick }, icon(glyph), el("span", { class: "menu-words" }, label));
    };
    /** @type {(name: string, glyph: string, label: string) => [string, HTMLButtonElement]} */
    const command = (name, glyph, label) => [
      name,
      entry("button", glyph, label, () => this.#host.command(name)),
    ];
    const playing = atTable && !room.watching;
    const moves = [command("undo", "undo-variant", "Undo"), command("redo", "redo-variant", "Redo")];
    if (room.game.has_bots) moves.push(command("hint", "lightbulb-on-outline", "Hint"));
    const concede = entry("menu-row grave", "flag-variant", "Concede…", () => this.#concede());
    this.#buttons = new Map([...moves, ["concede", concede]]);
    this.show(room, this.#commands, this.#connected);
    const sheet = openSheet(
      "Menu",
      "menu",
      playing && el("div", { class: "menu-moves" }, ...moves.map(([, button]) => button)),
      entry("menu-row", "book-open-variant", "Rules", this.#host.openRules),
      atTable && entry("menu-row", "account-group", "Seats", () => this.openSeats()),
      switchFor("chime"),
      switchFor("sound"),
      speedChooser(),
      playing && room.game.ends && concede,
    );
  }

  openSeats() {
    const seats = new Seats(this.#host.send);
    this.#seats = seats;
    this.show(this.#room, this.#commands, this.#connected);
    openSheet("Seats", "seating", seats.element).addEventListener("close", () => {
      if (this.#seats === seats) this.#seats = null;
    });
  }

  #concede() {
    const words = { title: "Concede the game?", text: "Your side loses.", yes: "Concede", no: "Play on" };
    ask({ ...words, grave: true }, (agreed) => agreed && this.#host.command("concede"));
  }
}
