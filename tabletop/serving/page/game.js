// A game in progress: the table, and all that is told around it.

import { Banner } from "./banners.js";
import { el, icon } from "./dom.js";
import { Ending } from "./ending.js";
import { Log } from "./log.js";
import { CentreStage, picturesIn } from "./moments.js";
import { Pacer } from "./pacer.js";
import { preload, refetchFailed } from "./pictures.js";
import { Request } from "./request.js";
import { switchFor } from "./settings.js";
import { Speaker } from "./sound.js";
import { Table } from "./table/table.js";
import { announce, toast } from "./toasts.js";
import { Views } from "./views.js";
import { Waiting } from "./waiting.js";

/** @import {Result, Room, Screen, ToHost, Update} from "./protocol.js" */

/**
 * @typedef {object} GameHost
 * @property {(message: ToHost) => void} send
 * @property {(rule: string) => void} openRules
 * @property {() => void} changed
 */

export class Game {
  /** What has been told so far. @type {Screen | null} */
  screen = null;
  speaker = new Speaker();
  views = new Views(() => this.#refresh());
  ending = new Ending(() => this.views.choose("table"));
  trouble = new Banner("red", () => this.command("carry_on"));
  table;
  element;
  #host;
  #centre = new CentreStage(() => this.#pacer.nudge());
  /** @type {Pacer} */
  #pacer;
  #log;
  #waiting = new Waiting(() => this.views.leave("log"));
  #skip = el("button", { class: "button skip", hidden: true, onclick: () => this.#pacer.hurry() });
  /** @type {Room | null} */
  #room = null;
  /**
   * When the connection was lost. It is null from the showing of a full update until then.
   * @type {number | null}
   */
  #lostAt = 0;
  /** A full update has come since then. */
  #caughtUp = false;
  #clock = 0;
  #request = new Request((answer) => this.command(answer));
  /** What the table was last told. */
  #told = { tab: "", enabled: /** @type {boolean | null} */ (null) };

  /** @param {GameHost} host */
  constructor(host) {
    this.#host = host;
    const { views } = this;
    this.#log = new Log({ openRules: host.openRules, fetchEarlier: () => host.send({ type: "earlier" }) });
    this.#pacer = new Pacer(
      {
        preload: (screen) => this.#preload(screen),
        show: (screen, pace) => this.#show(screen, pace),
        tell: (screen) => this.#tell(screen),
        begin: (screen) => this.#begin(screen),
        behindChanged: () => this.#refresh(),
      },
      this.#centre,
    );
    this.#skip.append("Skip", icon("skip-next"));
    views.log.append(
      this.#waiting.element,
      this.#log.element,
      el("div", { class: "plate" }, switchFor("chime")),
    );
    const felt = el("div", { class: "felt" }, views.table, this.#centre.element, this.#skip);
    const room = el("div", { class: "views" }, felt, views.log, this.ending.element);
    this.element = el("main", { class: "game", tabindex: -1 }, room, views.tabs.element);
    this.table = new Table(views.table, {
      send: host.send,
      say: (text, rule) => this.#say(text, rule),
      openRules: host.openRules,
      wantTab: (tab) => views.want(tab),
      tabsChanged: (tabs) => views.setTableTabs(tabs),
    });
    this.#listenForSkips();
  }

  /** Those that can be given just now. */
  get commands() {
    return this.#lostAt === null ? (this.#pacer.latest?.commands ?? []) : [];
  }

  /** The table on show is from before a lost connection. */
  get outdated() {
    return Boolean(this.screen && this.#lostAt);
  }

  /** @param {string} action */
  command(action) {
    const point = this.#pacer.latest?.point ?? "";
    if (!this.commands.includes(action)) {
      toast("That cannot be done just now.");
      return;
    }
    this.#pacer.hurry();
    this.#host.send({ type: "act", point, action });
    if (["undo", "redo", "hint"].includes(action)) this.views.choose(this.views.tableTab);
  }

  /** @param {Room} room */
  setRoom(room) {
    this.#room = room;
    this.#refresh();
  }

  /** @param {Update} update */
  update(update) {
    this.#caughtUp ||= Boolean(update.full);
    this.#pacer.add(update);
    this.#host.changed();
  }

  /** What is on show may be out of date until the next full update. */
  disconnect() {
    this.#caughtUp = false;
    if (this.#lostAt !== null) return;
    this.#lostAt = Date.now();
    this.#clock = setInterval(() => this.#refresh(), 1000);
    this.#refresh();
  }

  /** This guest has no table any more. */
  clear() {
    this.#pacer.clear();
    this.screen = null;
    this.ending.show(null);
    this.table.clear();
    this.views.choose("table");
  }

  #listenForSkips() {
    // Only once the table has had the tap, which must not turn into a move on a screen that nobody has seen.
    const skip = () => this.#pacer.behind && setTimeout(() => this.#pacer.hurry());
    this.views.table.addEventListener("click", skip, true);
    this.views.table.addEventListener("pointerdown", () => this.#centre.sweep(), true);
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const reading = this.views.current === "log";
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      // Or the table would take a pick back as well.
      if (reading || this.#pacer.behind) event.stopPropagation();
      if (reading) this.views.leave("log");
      else skip();
    };
    addEventListener("keydown", onKey, true);
  }

  /**
   * @param {string} text
   * @param {string} [rule]
   */
  #say(text, rule) {
    const onclick = () => this.#host.openRules(rule ?? "");
    toast(text, rule ? el("button", { class: "button", onclick }, "Read the rule") : undefined);
  }

  /** @param {Screen} screen */
  #preload(screen) {
    this.speaker.preload(screen.sounds ?? []);
    return Promise.all([this.table.preload(screen), preload(picturesIn(screen.frames ?? []))]);
  }

  /** @param {Screen} screen */
  #begin(screen) {
    if (this.screen && !this.screen.over) return;
    const bare = { ...screen, frames: [], sounds: [], chime: false, message: "", result: undefined };
    this.#show(bare, 0);
    this.#tell(bare);
  }

  /**
   * @param {Screen} screen
   * @param {number} pace
   */
  #show(screen, pace) {
    // The table has to be in sight before it can measure its room.
    if (!this.screen) {
      this.screen = screen;
      this.#refresh();
      // The focus was in the lobby, which has gone.
      if (document.activeElement === document.body) this.element.focus();
    }
    this.table.show(screen);
    const frames = screen.frames ?? [];
    if (screen.full) {
      this.#centre.sweep();
      // Not sooner, since a host that has been reopened serves only what it has sent again.
      refetchFailed();
    }
    if (!frames.at(-1)?.moment || pace) this.#centre.holdUp(frames, pace);
    if (screen.result || !screen.over) this.#end(screen.result ?? null);
  }

  /** @param {Screen} screen */
  #tell(screen) {
    this.screen = screen;
    // Not as it arrives: a reopened host counts its points afresh, and could take the old table's for its own.
    if (screen.full && this.#caughtUp) {
      this.#lostAt = null;
      clearInterval(this.#clock);
    }
    this.#log.show(screen);
    this.speaker.play(screen.sounds ?? []);
    if (screen.chime) this.speaker.chime();
    if (screen.message) toast(screen.message);
    this.#refresh();
  }

  /** @param {Result | null} result */
  #end(result) {
    if (this.ending.show(result)) {
      this.views.choose("result");
      this.ending.element.focus();
      announce(result?.verdict, result?.headline, result?.story);
    } else if (!result && this.views.current === "result") this.views.leave("result");
  }

  #refresh() {
    const { screen, views } = this;
    // The table may ask for a tab while it is still being built.
    if (!this.table) return;
    const live = this.#lostAt === null;
    const [before, told] = [this.#told, { tab: views.tableTab, enabled: live && !this.#pacer.behind }];
    this.#told = told;
    if (told.tab !== before.tab) this.table.setTab(told.tab);
    if (told.enabled !== before.enabled) this.table.setEnabled(told.enabled);
    views.show(Boolean(screen?.urgent && !screen.free), this.ending.result !== null);
    this.#log.setVisible(views.logInSight);
    this.ending.element.hidden = views.current !== "result";
    this.#skip.hidden = !this.#pacer.behind || views.table.inert;
    if (screen && this.#room && views.current === "log") this.#waiting.show(this.#room, screen, this.#lostAt);
    const button = this.commands.includes("carry_on") ? "Carry on" : "";
    this.trouble.show(screen?.trouble ? { title: "Play has stopped", text: screen.trouble, button } : null);
    this.#request.show(told.enabled && this.commands.includes("agree") ? this.#pacer.latest : null);
    this.#host.changed();
  }
}
