// Updates come as fast as the game makes them. This shows them at a pace that a person can follow.

import { beats, isBanner } from "./moments.js";
import { fold, merge } from "./screens.js";
import { pace } from "./settings.js";

/** @import {BigMoment, Screen, Update} from "./protocol.js" */
/** @import {CentreStage} from "./moments.js" */

/**
 * @typedef {object} Audience
 * @property {(screen: Screen) => Promise<unknown>} preload
 * @property {(screen: Screen) => void} tell Everything but the table: the log, the sounds and so on.
 * @property {(screen: Screen, pace: number) => void} show The table.
 * @property {(screen: Screen) => void} begin Sets a new game's table, for a big moment to open over.
 * @property {() => void} behindChanged
 */

// A late picture is better than a late move, so only a new table waits for its pictures.
const FIRST_PICTURES_MS = 300;
// Those of later events are fetched after this, so that they do not hold up the first event's.
const LATER_PICTURES_MS = 200;
// Play speeds up, as far as the quickest pace, once more than so many seconds are waiting to be shown.
const BACKLOG = 14;
const BACKLOG_WHEN_WANTED = 8;
const QUICKEST = 0.4;
const STALE_MS = 20_000;
// After a big moment, the table gets this long to show what came of it.
const AFTERMATH = 0.6;

/** @param {Screen} screen */
function momentOf(screen) {
  const frames = screen.frames ?? [];
  return (screen.playing ? frames.at(-1) : frames.filter((frame) => frame.moment).at(-1))?.moment;
}

/**
 * For how long a screen holds up the next, at the usual pace. Nothing holds up a free table.
 * @param {Screen} screen
 */
function secondsFor(screen) {
  const moment = momentOf(screen);
  if (screen.free || (!screen.playing && (!moment || isBanner(moment)))) return 0;
  const [buildUp, stay] = moment ? beats(moment) : [0, 0];
  return Math.max(buildUp + stay, screen.frames?.at(-1)?.seconds ?? 0);
}

export class Pacer {
  /** The game as it really stands, which may be further on than what is shown. @type {Screen | null} */
  latest = null;
  /** Events are being played, so what is on show is not what the player would be acting on. */
  behind = false;
  #audience;
  #centre;
  /** @type {{screen: Screen, seconds: number, came: number}[]} */
  #queue = [];
  #running = false;
  #hurried = false;
  /** Ends the wait that is under way. */
  #stopWaiting = () => {};

  /**
   * @param {Audience} audience
   * @param {CentreStage} centre
   */
  constructor(audience, centre) {
    this.#audience = audience;
    this.#centre = centre;
    document.addEventListener("visibilitychange", () => document.hidden && this.hurry());
  }

  /** @param {Update} update */
  add(update) {
    if (!update.full && !this.latest) return;
    const screen = merge(this.latest, update);
    this.latest = screen;
    if (screen.full) this.#interrupt();
    this.#queue.push({ screen, seconds: secondsFor(screen), came: performance.now() });
    if (!this.#running) this.#run();
    else if (!this.#hurried && !document.hidden && pace()) {
      const waiting = () => this.#queue.some((each) => each.screen === screen);
      setTimeout(() => waiting() && this.#audience.preload(screen), LATER_PICTURES_MS);
    }
  }

  /** Forgets the table, and whatever is waiting to be shown. */
  clear() {
    this.latest = null;
    this.#interrupt();
  }

  /** Goes straight to the present. */
  hurry() {
    this.#hurried = this.#running;
    this.#stopWaiting();
  }

  /** Goes on to the next beat, such as the outcome of a big moment. */
  nudge() {
    this.#stopWaiting();
  }

  #interrupt() {
    this.#queue = [];
    this.hurry();
  }

  async #run() {
    this.#running = true;
    try {
      while (this.#queue.length) await this.#playNext();
    } finally {
      this.#running = this.#hurried = false;
      this.#setBehind(false);
    }
  }

  async #playNext() {
    const speed = this.#speed();
    const screen = this.#take(!speed);
    const seconds = secondsFor(screen) * speed;
    if (seconds) this.#setBehind(true);
    if (!document.hidden) {
      const pictures = this.#audience.preload(screen);
      if (screen.full) await this.#wait(FIRST_PICTURES_MS, pictures);
    }
    const moment = speed && !this.#hurried ? momentOf(screen) : undefined;
    if (moment && !isBanner(moment)) {
      await this.#stage(screen, moment, speed);
    } else if (this.latest) {
      this.#audience.show(screen, speed);
      this.#audience.tell(screen);
      if (moment) this.#centre.banner(moment, speed);
      if (seconds) await this.#wait(1000 * seconds);
    }
  }

  /**
   * The log keeps the outcome back until it is told, and the table until the stage has been cleared.
   * @param {Screen} screen
   * @param {BigMoment} moment
   * @param {number} speed
   */
  async #stage(screen, moment, speed) {
    const [buildUp, stay] = beats(moment);
    this.#setBehind(true);
    this.#audience.begin(screen);
    this.#centre.open(moment, speed);
    await this.#wait(1000 * buildUp * speed);
    this.#centre.resolve();
    if (this.latest) this.#audience.tell(screen);
    await this.#wait(1000 * stay * speed);
    this.#centre.close();
    if (this.latest) this.#audience.show(screen, 0);
    const frame = screen.playing ? screen.frames?.at(-1) : undefined;
    if (frame?.floaters || frame?.lunges) await this.#wait(1000 * AFTERMATH * speed);
  }

  /** A multiple of the usual rests. With 0, there are none. */
  #speed() {
    const hurried = this.#hurried;
    this.#hurried = false;
    if (hurried || document.hidden) return 0;
    const backlog = this.#queue.reduce((sum, each) => sum + each.seconds, 0);
    const most = this.latest?.urgent ? BACKLOG_WHEN_WANTED : BACKLOG;
    return pace() * Math.max(QUICKEST, Math.min(1, most / backlog));
  }

  /**
   * The next screen that is worth showing, with what those before it told.
   * @param {boolean} skipping
   */
  #take(skipping) {
    const stale = performance.now() - STALE_MS * Math.max(1, pace());
    const worthy = skipping ? -1 : this.#queue.findIndex((each) => each.seconds && each.came > stale);
    const taken = this.#queue.splice(0, worthy < 0 ? this.#queue.length : worthy + 1);
    return taken.map((each) => each.screen).reduce(fold);
  }

  /**
   * @param {number} milliseconds
   * @param {Promise<unknown>} [sooner]
   * @returns {Promise<unknown>}
   */
  async #wait(milliseconds, sooner) {
    if (this.#hurried) return;
    await new Promise((resolve) => {
      this.#stopWaiting = () => resolve(undefined);
      setTimeout(resolve, milliseconds);
      sooner?.then(resolve, resolve);
    });
  }

  /** @param {boolean} behind */
  #setBehind(behind) {
    if (behind === this.behind) return;
    this.behind = behind;
    this.#audience.behindChanged();
  }
}
