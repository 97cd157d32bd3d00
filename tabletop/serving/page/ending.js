// The last screen of a game, which tells its story.

import { el, fill, icon, setText } from "./dom.js";
import { pictureElement } from "./pictures.js";

/** @import {Result} from "./protocol.js" */

const THUMBNAIL = 132;
// A tapped exhibit has at least so many pixels to a unit, which makes its words large enough to read.
const ENLARGED = 1.1;
const TIPS = ["Tap any part to read it.", "Drag to look round. Tap to see it all."];

export class Ending {
  element = el("section", { class: "ending", tabindex: -1, "aria-label": "Result", hidden: true });
  /** @type {Result | null} */
  result = null;
  #seeTable;

  /** @param {() => void} seeTable */
  constructor(seeTable) {
    this.#seeTable = seeTable;
  }

  /**
   * Returns whether it is news, as it is not when it comes again after a lost connection.
   * @param {Result | null} result
   */
  show(result) {
    if (JSON.stringify(result) === JSON.stringify(this.result)) return false;
    this.result = result;
    fill(this.element, ...(result ? this.#build(result) : []));
    return result !== null;
  }

  /** @param {Result} result */
  #build({ verdict, headline, story, picture, figures = [], turning_points = [], title, exhibits = [] }) {
    const chips = figures.map(([name, value]) => el("li", null, `${name}: `, el("strong", null, value)));
    const top = el(
      "div",
      { class: "ending-top" },
      el("div", { class: "ending-picture" }, picture ? pictureElement(picture, 400) : icon("trophy")),
      el(
        "div",
        { class: "ending-words" },
        el("h2", { class: "display" }, headline),
        story && el("p", null, story),
        el("ul", { class: "ending-figures" }, ...chips),
      ),
    );
    const points = el(
      "section",
      { class: "ending-points" },
      el("h3", { class: "display" }, "Turning points"),
      el("ol", null, ...turning_points.map(turningPoint)),
    );
    const middle = [
      exhibits.length > 0 && gallery(title ?? "", exhibits),
      turning_points.length > 0 && points,
    ];
    const foot = el(
      "div",
      { class: "ending-foot" },
      el("p", null, el("strong", null, verdict), el("span", { class: "muted" }, "Stay here for a rematch.")),
      el("button", { class: "button", onclick: this.#seeTable }, "See the table"),
    );
    const scroller = el(
      "div",
      { class: "ending-scroller" },
      top,
      el("div", { class: "ending-middle" }, ...middle),
    );
    return [scroller, foot];
  }
}

/**
 * @param {NonNullable<Result["turning_points"]>[number]} point
 * @param {number} place
 */
function turningPoint({ title, text, when, picture }, place) {
  return el(
    "li",
    { class: "plate" },
    el("span", { class: "ending-number", "aria-hidden": true }, String(place + 1)),
    picture && el("div", { class: "ending-thumbnail" }, pictureElement(picture, THUMBNAIL)),
    el("div", null, el("h4", null, title, when && el("small", null, when)), el("p", null, text)),
  );
}

/**
 * The player pages through them, starting at the last.
 * @param {string} title
 * @param {NonNullable<Result["exhibits"]>} exhibits
 */
function gallery(title, exhibits) {
  let place = exhibits.length - 1;
  const label = el("span", { "aria-live": "polite" });
  const enlarge = el("button", { "aria-pressed": false, onclick: (event) => toggleSize(event) });
  const frame = el("div", { class: "ending-exhibit" }, enlarge);
  const forPhone = el("div", { class: "ending-narrow", role: "img" });
  const tip = el("p", { class: "ending-tip muted" }, TIPS[0]);
  /** What was tapped comes to the middle. @param {MouseEvent} event */
  const toggleSize = ({ detail, clientX, clientY }) => {
    const { x, y, width, height } = enlarge.getBoundingClientRect();
    const [across, down] = detail ? [(clientX - x) / width, (clientY - y) / height] : [0.5, 0.5];
    const enlarged = frame.classList.toggle("enlarged");
    enlarge.setAttribute("aria-pressed", String(enlarged));
    setText(tip, TIPS[Number(enlarged)]);
    frame.scrollTo(
      frame.scrollWidth * across - frame.clientWidth / 2,
      frame.scrollHeight * down - frame.clientHeight / 2,
    );
    frame.scrollIntoView({ block: "nearest" });
  };
  /** @param {number} step */
  const turn = (step) => {
    place = (place + step + exhibits.length) % exhibits.length;
    const { picture, narrow, label: name } = exhibits[place];
    frame.style.setProperty("--enlarged", `${picture.w * ENLARGED}px`);
    fill(enlarge, pictureElement(picture, picture.w));
    fill(forPhone, narrow && pictureElement(narrow, narrow.w));
    enlarge.setAttribute("aria-label", `Enlarge: ${name}`);
    forPhone.setAttribute("aria-label", name);
    setText(label, name);
  };
  /** @type {(step: number, name: string, glyph: string) => HTMLElement | false} */
  const arrow = (step, name, glyph) =>
    exhibits.length > 1 &&
    el("button", { class: "button", "aria-label": name, onclick: () => turn(step) }, icon(glyph));
  turn(0);
  return el(
    "section",
    { class: "ending-gallery" },
    title && el("h3", { class: "display" }, title),
    forPhone,
    frame,
    tip,
    el(
      "div",
      { class: "ending-pager" },
      arrow(-1, "Earlier", "chevron-left"),
      label,
      arrow(1, "Later", "chevron-right"),
    ),
  );
}
