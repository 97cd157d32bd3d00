// Who sits where, with the buttons to take a seat, leave one or watch. The lobby and the menu both show it.

import { ask } from "./dialogs.js";
import { el, fill, icon, reconcile, setText } from "./dom.js";
import { trustNote } from "./door.js";
import { pictureElement } from "./pictures.js";
import { inBrowser } from "./stored.js";

/** @import {Chair, Room, ToHost} from "./protocol.js" */

const LONGEST_NAME = 24;
const PORTRAIT = 72;
const WIDE_PORTRAIT = 200;

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}

/**
 * A sentence on the people whose phones cannot be reached, or else on the seats that nobody plays.
 * @param {Room} room
 */
export function awayFrom(room) {
  const away = new Set(room.chairs.filter(isAway).map((chair) => chair.person));
  if (away.size) return `${listed([...away])} ${away.size > 1 ? "are" : "is"} away`;
  const empty = room.chairs.filter((chair) => chair.kind === "phone" && !chair.present);
  return empty.length ? `Nobody is playing ${listed(empty.map((chair) => chair.name))}` : "";
}

/** @param {Chair} chair */
export function isAway(chair) {
  return chair.kind === "phone" && chair.person !== "" && !chair.present;
}

/**
 * Its chairs, by side.
 * @param {Room} room
 * @returns {[string, Chair[]][]}
 */
export function sidesOf(room) {
  const sides = new Set(room.chairs.map((chair) => chair.side));
  return [...sides].map((side) => [side, room.chairs.filter((chair) => chair.side === side)]);
}

/**
 * The icon, the words and the style for whoever has it.
 * @param {Chair} chair
 */
function sitterOf(chair) {
  if (chair.yours) return ["check-circle", "You", "yours"];
  if (chair.kind === "computer") return ["robot", chair.person, ""];
  if (chair.kind === "screen") return ["monitor", chair.person, ""];
  if (isAway(chair)) return ["account-clock", `${chair.person} is away`, "away"];
  if (chair.person) return ["cellphone", chair.person, ""];
  return chair.present ? ["robot", "Computer, for now", "free"] : ["cellphone", "Free", "free"];
}

export class Seats {
  #name = el("input", {
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    autocapitalize: "words",
    enterkeyhint: "done",
    placeholder: "What should the others call you?",
    onchange: () => this.#rename(),
    onkeydown: (event) => event.key === "Enter" && this.#rename(),
  });
  #sides = el("div", { class: "seat-sides" });
  #watchers = el("small");
  #watch = el("button", { class: "button", onclick: () => this.#leave({ type: "watch" }) }, "Watch");
  #watching = el(
    "div",
    { class: "seat-watching plate" },
    icon("eye"),
    el("p", null, el("strong", null, "Watchers"), this.#watchers),
    this.#watch,
  );
  #notices = el("div", { class: "seat-notices" });
  element = el(
    "fieldset",
    { class: "seats" },
    el("label", { class: "seat-name" }, "Your name", this.#name),
    this.#sides,
    this.#watching,
    trustNote(),
    this.#notices,
  );
  #send;
  /** @type {Room | null} */
  #room = null;
  /** @type {Map<string, Row>} */
  #rows = new Map();
  #layout = "";
  /** The name in the field, when the host last heard or said it. */
  #agreedName = "";

  /** @param {(message: ToHost) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {Room} room
   * @param {boolean} connected
   */
  show(room, connected) {
    this.element.disabled = !connected;
    if (room === this.#room) return;
    this.#room = room;
    if (this.#name.value === this.#agreedName) this.#name.value = this.#agreedName = room.name;
    this.#layOut(room);
    const open = room.chairs.filter((chair) => chair.open);
    const obvious = open.length === 1 && !room.chairs.some((chair) => chair.yours) ? open[0] : null;
    for (const chair of room.chairs) this.#rows.get(chair.id)?.show(chair, chair === obvious);
    const watchers = room.watchers.length ? listed(room.watchers) : "They see only what everybody knows.";
    setText(this.#watchers, watchers);
    this.#watch.hidden = room.watching || !room.may_watch;
    this.#watching.hidden = !room.may_watch && !room.watchers.length;
    this.#watching.classList.toggle("yours", room.watching);
    const notices = room.notices.map((text) =>
      el("p", { class: "aside-note" }, icon("information-outline"), text),
    );
    fill(this.#notices, ...notices);
  }

  /** @param {Room} room */
  #layOut(room) {
    const layout = JSON.stringify(room.chairs.map(({ id, side, name }) => [id, side, name === side]));
    if (layout === this.#layout) return;
    this.#layout = layout;
    this.#rows = new Map(room.chairs.map(({ id }) => [id, new Row((chair) => this.#choose(chair))]));
    const sides = sidesOf(room).map(([side, chairs]) => {
      const rows = chairs.flatMap(({ id }) => this.#rows.get(id)?.element ?? []);
      const note = room.game.has_teams ? "Partners" : "Take one or more";
      const shared = chairs.length > 1 && el("span", { class: "muted" }, note);
      const heading = el("h3", null, el("span", { class: "display" }, side), shared);
      const repeats = !shared && chairs[0].name === side;
      return el("section", { class: "seat-side" }, !repeats && heading, el("ul", null, ...rows));
    });
    reconcile(this.#sides, sides);
  }

  /** @param {Chair} chair */
  #choose(chair) {
    // Safari leaves the focus in the field when a button is tapped.
    this.#rename();
    if (chair.yours) this.#leave({ type: "stand", chair: chair.id });
    else this.#send({ type: "sit", chair: chair.id });
  }

  /** @param {ToHost} message */
  #leave(message) {
    this.#rename();
    if (!this.#room?.started || !this.#room.chairs.some((chair) => chair.yours)) {
      this.#send(message);
      return;
    }
    const text = "Anybody else may then take it, and see its secrets. The game waits until somebody does.";
    ask({ title: "Leave your seat?", text, yes: "Leave it", no: "Stay", grave: true }, (agreed) => {
      if (agreed) this.#send(message);
    });
  }

  #rename() {
    if (this.#name.value === this.#agreedName) return;
    this.#agreedName = this.#name.value;
    inBrowser.set("name", this.#agreedName.trim());
    this.#send({ type: "name", name: this.#agreedName.trim() });
  }
}

/** One chair. It is changed in place, so that news of another guest never swallows a tap or takes the focus. */
class Row {
  #portrait = el("div", { class: "seat-portrait" });
  #words = el("div", { class: "seat-words" });
  #button = el("button", { class: "button" });
  element = el("li", { class: "seat plate" }, this.#portrait, this.#words, this.#button);
  #choose;
  #picture = "";

  /** @param {(chair: Chair) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /**
   * @param {Chair} chair
   * @param {boolean} obvious It is the only one to take.
   */
  show(chair, obvious) {
    if (chair.picture.id !== this.#picture) {
      const wide = document.documentElement.classList.contains("wide");
      fill(this.#portrait, pictureElement(chair.picture, wide ? WIDE_PORTRAIT : PORTRAIT));
    }
    this.#picture = chair.picture.id;
    const [glyph, sitter, style] = sitterOf(chair);
    fill(
      this.#words,
      el("strong", { class: "display" }, chair.name),
      chair.caption && el("small", null, chair.caption),
      el("span", { class: `seat-sitter ${style}` }, icon(glyph), el("bdi", null, sitter)),
    );
    this.element.classList.toggle("yours", chair.yours);
    this.element.classList.toggle("open", chair.open && !chair.yours);
    this.#button.hidden = !chair.yours && !chair.open;
    this.#button.classList.toggle("gold", obvious);
    this.#button.onclick = () => this.#choose(chair);
    setText(this.#button, chair.yours ? "Stand up" : "Sit here");
    this.#button.setAttribute("aria-label", `${this.#button.textContent}: ${chair.name}`);
  }
}
