// The bar along the top: the game's title, how far it has got, and the buttons that there is room for.

import { el, fill, icon, setText } from "./dom.js";
import { awayFrom } from "./seats.js";

/** @import {Room, Screen} from "./protocol.js" */

/** @typedef {"undo" | "hint" | "rules" | "seats" | "log" | "result" | "menu"} Wish */

const TYPEFACES = {
  text: "var(--system)",
  heading: '"Table Heading", var(--system)',
  classic: '"Table Classic", serif',
};
const APP = "Feral Tabletop";

export class Header {
  #title = el("h1", { class: "display" }, APP);
  #status = el("p", { class: "header-status" });
  #phases = el("ol", { class: "header-phases wide-only", "aria-label": "Phases" });
  #shownPhases = "";
  #buttons;
  element;

  /** @param {(wish: Wish) => void} grant */
  constructor(grant) {
    /** @type {(wish: Wish, glyph: string, label: string, kind: string) => HTMLButtonElement} */
    const button = (wish, glyph, label, kind) =>
      el(
        "button",
        { class: `button ${kind}`, "aria-label": label, hidden: true, onclick: () => grant(wish) },
        icon(glyph),
        el("span", { class: "wide-only" }, label),
      );
    this.#buttons = {
      seats: button("seats", "account-clock", "Away", "header-away"),
      result: button("result", "trophy", "Result", "wide-only"),
      undo: button("undo", "undo-variant", "Undo", "wide-only"),
      hint: button("hint", "lightbulb-on-outline", "Hint", "wide-only"),
      rules: button("rules", "book-open-variant", "Rules", "wide-only"),
      log: button("log", "script-text", "Log", "header-log wide-only"),
      menu: button("menu", "menu", "Menu", "header-menu"),
    };
    const buttons = Object.values(this.#buttons);
    this.element = el("header", { class: "header" }, this.#title, this.#status, this.#phases, ...buttons);
  }

  /**
   * @param {object} state
   * @param {Room | null} state.room
   * @param {Screen | null} state.screen
   * @param {string[]} state.commands Those that can be given just now.
   * @param {boolean} state.hasResult
   * @param {string} state.view
   */
  show({ room, screen, commands, hasResult, view }) {
    const title = room?.game.title ?? APP;
    if (room) dress(room.game);
    setText(this.#title, title);
    setText(this.#status, screen ? statusOf(screen, room) : room ? "Play with friends" : "");
    this.#showPhases(screen && !screen.over ? screen : { phases: [], phase: 0 });
    // It is all that shows of a tab that is behind others.
    document.title = screen?.urgent && !screen.free ? `● Your turn · ${title}` : title;

    const { seats, result, undo, hint, rules, log, menu } = this.#buttons;
    const seated = Boolean(screen && !room?.watching);
    const away = room && screen ? awayFrom(room) : "";
    seats.hidden = !away;
    seats.title = away;
    seats.setAttribute("aria-label", away);
    result.hidden = !hasResult;
    result.setAttribute("aria-pressed", String(view === "result"));
    undo.hidden = !seated;
    undo.disabled = !commands.includes("undo");
    hint.hidden = !seated || !room?.game.has_bots || hasResult;
    hint.disabled = !commands.includes("hint");
    rules.hidden = menu.hidden = !room;
    log.hidden = !screen;
    log.setAttribute("aria-pressed", String(view === "log"));
  }

  /** @param {{phases: string[], phase: number}} progress */
  #showPhases({ phases, phase }) {
    const shown = JSON.stringify([phases, phase]);
    if (shown === this.#shownPhases) return;
    this.#shownPhases = shown;
    const steps = phases.map((name, place) => el("li", { "aria-current": place === phase && "step" }, name));
    fill(this.#phases, ...steps);
  }
}

/**
 * @param {Screen} screen
 * @param {Room | null} room
 */
function statusOf(screen, room) {
  return [room?.watching && "Watching", screen.status].filter(Boolean).join(" · ");
}

/** @param {Room["game"]} game */
function dress({ accent, typeface }) {
  const { style } = document.documentElement;
  style.setProperty("--accent", accent);
  style.setProperty("--display", TYPEFACES[typeface]);
}
