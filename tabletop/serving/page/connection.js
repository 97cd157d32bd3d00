// Keeps a socket open to the host, and opens another whenever it is lost.

import { Passes } from "./passes.js";
import { inBrowser } from "./stored.js";

/** @import {FromHost, Refused, ToHost} from "./protocol.js" */

/**
 * While `trying`, it keeps on by itself. When `shut_out` it needs a code, and when `replaced`, a `retry`.
 * @typedef {"trying" | "in" | "shut_out" | "replaced"} State
 */

/**
 * @typedef {object} Listener
 * @property {(message: FromHost) => void} heard
 * @property {(state: State, refusal?: Refused) => void} changed
 */

const BACKOFF_MS = [100, 400, 1000, 2000, 3000];
const AFTER_REFUSAL_MS = 4000;
// After this much silence it pings, and it gives the host this long to answer.
const QUIET_MS = 3000;
const ANSWER_MS = 5000;
// A socket that has slept with its phone is most likely dead.
const ANSWER_ON_WAKING_MS = 1500;

export class Connection {
  #listener;
  #passes = new Passes();
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {AbortController | null} */
  #knocking = null;
  /** @type {State} */
  #state = "trying";
  #failures = 0;
  /** There is only ever one thing to wait for: the next try, the next ping, or an answer. */
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  start() {
    // A link that is opened in this tab changes only the hash, and loads nothing.
    addEventListener("hashchange", () => this.#followLink());
    for (const event of ["online", "offline"]) addEventListener(event, () => this.#wake());
    addEventListener("pageshow", (event) => event.persisted && this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#followLink();
  }

  /** @param {string} code */
  enter(code) {
    this.#passes.useCode(code);
    this.retry();
  }

  retry() {
    this.#failures = 0;
    this.#change(this.#passes.current ? "trying" : "shut_out");
    this.#open();
  }

  /**
   * Nothing is kept for later, since a move would be stale by then.
   * @param {ToHost} message
   */
  send(message) {
    if (this.#state === "in") this.#write(message);
  }

  #followLink() {
    this.#passes.readAddress();
    this.retry();
  }

  #wake() {
    if (this.#state === "in") this.#ping(ANSWER_ON_WAKING_MS);
    // To start again in the middle of a first hello would make two guests of one.
    else if (this.#state === "trying" && this.#socket?.readyState !== WebSocket.OPEN) this.#open();
  }

  #open() {
    this.#drop();
    const pass = this.#passes.current;
    if (!pass) return;
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/socket`);
    this.#socket = socket;
    socket.onopen = () => this.#write({ type: "hello", ...pass, name: inBrowser.get("name") || undefined });
    socket.onmessage = (event) => this.#read(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
    this.#after(ANSWER_MS, () => this.#lost());
  }

  /** @param {ToHost} message */
  #write(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {FromHost} message */
  #read(message) {
    if (message.type === "refused") {
      this.#refused(message);
      return;
    }
    this.#after(QUIET_MS, () => this.#ping(ANSWER_MS));
    // Not at the welcome, or a host that dropped each connection just after it would be hammered.
    if (message.type === "pong") this.#failures = 0;
    if (message.type === "welcome") {
      this.#passes.admitted(message.token);
      this.#change("in");
    }
    this.#listener.heard(message);
  }

  /** @param {Refused} refusal */
  #refused(refusal) {
    this.#drop();
    const typed = "code" in (this.#passes.current ?? {});
    if (refusal.reason === "replaced") {
      this.#change("replaced", refusal);
    } else if (typed || ["code", "token", "removed"].includes(refusal.reason)) {
      const tell = this.#passes.refused();
      if (this.#passes.current) this.#open();
      else this.#change("shut_out", tell ? refusal : undefined);
    } else {
      this.#change("trying", refusal);
      this.#after(AFTER_REFUSAL_MS, () => this.#open());
    }
  }

  /** @param {number} patience */
  #ping(patience) {
    this.#write({ type: "ping" });
    this.#after(patience, () => this.#lost());
  }

  #lost() {
    this.#drop();
    if (this.#state === "in") this.#change("trying");
    this.#after(BACKOFF_MS[Math.min(this.#failures++, BACKOFF_MS.length - 1)], () => this.#knock());
  }

  /** After each socket that fails, Firefox holds the next back for longer, up to a minute. Not so a request. */
  #knock() {
    const knock = new AbortController();
    this.#knocking = knock;
    this.#after(ANSWER_MS, () => this.#lost());
    fetch("/icon.svg", { cache: "no-store", signal: knock.signal }).then(
      () => knock.signal.aborted || this.#open(),
      () => knock.signal.aborted || this.#lost(),
    );
  }

  /** A silent socket can take minutes to close, so nothing waits for that. */
  #drop() {
    clearTimeout(this.#timer);
    this.#knocking?.abort();
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /**
   * @param {number} delay
   * @param {() => void} then
   */
  #after(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }

  /**
   * @param {State} state
   * @param {Refused} [refusal]
   */
  #change(state, refusal) {
    this.#state = state;
    this.#listener.changed(state, refusal);
  }
}
