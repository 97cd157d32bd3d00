// What gets this tab in: a guest's token, an invitation from a link, or a typed code.

import { inBrowser, inTab } from "./stored.js";

/** @typedef {{token: string} | {invitation: string} | {code: string}} Pass */

export class Passes {
  /** Those that are still to try, best first. @type {Pass[]} */
  #untried = [];
  /** The person expects the token to work. One that is left over from another evening fails quietly. */
  #expected = false;
  #token = "";

  constructor() {
    // Of several tabs, it is the one that was closed that a new tab should stand in for.
    addEventListener("pagehide", () => this.#token && inBrowser.set("token", this.#token));
  }

  /** @returns {Pass | undefined} */
  get current() {
    return this.#untried[0];
  }

  /** Takes any secret out of the address bar, where a neighbour could read it or a shared link carry it. */
  readAddress() {
    const link = new URLSearchParams(location.hash.slice(1));
    const [seat, join] = [link.get("seat"), link.get("join")];
    if (location.hash) history.replaceState(null, "", location.pathname);
    if (seat) inTab.set("token", seat);
    if (seat || join) inTab.set("invitation", join ?? "");
    const [own, invitation] = [inTab.get("token"), inTab.get("invitation")];
    // Another tab's seat is taken over only by a tab that has none, or that would otherwise join afresh.
    const tokens = new Set([own, own && !invitation ? "" : inBrowser.get("token")].filter(Boolean));
    this.#untried = [...[...tokens].map((token) => ({ token })), ...(invitation ? [{ invitation }] : [])];
    this.#expected = Boolean(own);
  }

  /** @param {string} code */
  useCode(code) {
    this.#untried = [{ code }];
  }

  /** @param {string} token */
  admitted(token) {
    this.#untried = [{ token }];
    this.#token = token;
    this.#expected = true;
    inTab.set("token", token);
    inTab.set("invitation", "");
    inBrowser.set("token", token);
  }

  /**
   * The current one is no good here. The browser keeps a token even so, since its game may yet be continued.
   * @returns {boolean} Whether the person should be told.
   */
  refused() {
    const pass = this.#untried.shift() ?? {};
    this.#token = "";
    if ("invitation" in pass) inTab.set("invitation", "");
    return this.#expected || !("token" in pass);
  }
}
