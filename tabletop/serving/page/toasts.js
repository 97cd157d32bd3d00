// Says things in passing: on the screen, or to a screen reader alone.

import { el } from "./dom.js";

const LEAST_MS = 3500;
const MS_PER_LETTER = 45;
const MOST_ANNOUNCEMENTS = 8;

const toasts = el("div", { class: "toasts", role: "status" });
const voice = el("div", { class: "unseen", "aria-live": "polite" });
let timer = 0;

/** An open dialog covers and silences all else, so they have to move into it. */
export function raiseToasts() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (toasts.parentNode !== top) top.append(toasts, voice);
}

/**
 * It replaces the last one, and lets taps through to whatever it covers.
 * @param {string} text
 * @param {HTMLElement} [button]
 */
export function toast(text, button) {
  raiseToasts();
  const dismiss = () => toasts.replaceChildren();
  button?.addEventListener("click", dismiss);
  toasts.replaceChildren(el("div", { class: "toast" }, el("span", null, text), button));
  clearTimeout(timer);
  const expire = () => {
    if (toasts.matches(":focus-within")) timer = setTimeout(expire, LEAST_MS);
    else dismiss();
  };
  timer = setTimeout(expire, LEAST_MS + MS_PER_LETTER * text.length);
}

/** @param {...(string | undefined)} parts */
export function announce(...parts) {
  raiseToasts();
  const text = parts.filter(Boolean).join(". ");
  if (text) voice.append(el("p", null, text));
  while (voice.children.length > MOST_ANNOUNCEMENTS) voice.firstChild?.remove();
}
