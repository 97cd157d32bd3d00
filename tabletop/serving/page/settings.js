// The person's own choices, and the controls that make them.

import { el, icon } from "./dom.js";
import { inBrowser } from "./stored.js";

/** How long the table rests on an event, as a multiple of the usual. @type {Record<string, number>} */
const PACES = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };
const SWITCHES = {
  chime: { usually: true, glyph: "bell-ring", label: "Chime when it is my turn", note: "" },
  sound: { usually: false, glyph: "volume-high", label: "Game sounds", note: "Rivals may hear what you do." },
};

/** @param {keyof typeof SWITCHES} name */
export function isOn(name) {
  const chosen = inBrowser.get(name);
  return chosen ? chosen === "on" : SWITCHES[name].usually;
}

function speed() {
  const chosen = inBrowser.get("speed");
  return Object.hasOwn(PACES, chosen) ? chosen : "normal";
}

export function pace() {
  return PACES[speed()];
}

/** @param {keyof typeof SWITCHES} name */
export function switchFor(name) {
  const { glyph, label, note } = SWITCHES[name];
  const onclick = () => {
    inBrowser.set(name, isOn(name) ? "off" : "on");
    for (const each of document.querySelectorAll(`[data-switch="${name}"]`)) {
      each.setAttribute("aria-checked", String(isOn(name)));
    }
  };
  return el(
    "button",
    { class: "menu-row", role: "switch", "aria-checked": isOn(name), "data-switch": name, onclick },
    icon(glyph),
    el("span", { class: "menu-words" }, label, note && el("small", null, note)),
    el("span", { class: "switch-track" }),
  );
}

export function speedChooser() {
  const choices = Object.keys(PACES).map((value) => {
    const onchange = () => inBrowser.set("speed", value);
    const input = el("input", { type: "radio", name: "speed", checked: value === speed(), onchange });
    return el("label", null, input, el("span", null, value[0].toUpperCase() + value.slice(1)));
  });
  return el(
    "div",
    { class: "speed", role: "radiogroup", "aria-label": "Speed" },
    el("div", { class: "menu-row" }, icon("speedometer"), el("span", { class: "menu-words" }, "Speed")),
    el("div", { class: "speed-choices" }, ...choices),
  );
}
