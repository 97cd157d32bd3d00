// Dialogs, which rise from the foot of a phone. The browser keeps the focus in them, and gives it back.

import { el, icon } from "./dom.js";
import { raiseToasts } from "./toasts.js";

/** @import {Child} from "./dom.js" */

/**
 * It is removed once it closes, which a tap outside it or Esc also makes it do.
 * @param {string} title
 * @param {string} kind A class for its style.
 * @param {...Child} content
 */
export function openSheet(title, kind, ...content) {
  const onclick = () => dialog.close();
  const close = el("button", { class: "button plain", "aria-label": "Close", onclick }, icon("close"));
  const dialog = open(
    { class: `sheet ${kind}`, "aria-label": title },
    el("div", { class: "sheet-head" }, el("h2", { class: "display" }, title), close),
    el("div", { class: "sheet-body" }, ...content),
  );
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && dialog.close());
  return dialog;
}

/**
 * A question. Esc says no, and closing it from the code gives no answer.
 * @param {{title: string, text: string, yes: string, no: string, grave?: boolean}} words
 * @param {(agreed: boolean) => void} answered
 */
export function ask({ title, text, yes, no, grave }, answered) {
  /** @param {boolean} agreed */
  const answer = (agreed) => {
    dialog.close();
    answered(agreed);
  };
  // The words take the focus, so that a key that was meant for the table answers nothing.
  const words = el("p", { id: "asking", tabindex: -1, autofocus: true }, text);
  const dialog = open(
    { class: "sheet sheet-question", role: "alertdialog", "aria-label": title, "aria-describedby": "asking" },
    el("div", { class: "sheet-head" }, el("h2", { class: "display" }, title)),
    el(
      "div",
      { class: "sheet-body" },
      words,
      el(
        "div",
        { class: "sheet-answers" },
        el("button", { class: "button", onclick: () => answer(false) }, no),
        el("button", { class: `button ${grave ? "danger" : "gold"}`, onclick: () => answer(true) }, yes),
      ),
    ),
  );
  dialog.addEventListener("cancel", () => answered(false));
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {import("./dom.js").Properties} properties
 * @param {...Child} content
 */
function open(properties, ...content) {
  const dialog = el("dialog", properties, ...content);
  dialog.addEventListener("close", () => {
    raiseToasts();
    dialog.remove();
  });
  // The table's keys are not for now.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  raiseToasts();
  return dialog;
}
