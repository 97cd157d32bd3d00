// Small things that the board and the panels are both made of.

import { el, fill, icon, reducedMotion } from "../dom.js";
import { pictureElement, scaleFor } from "../pictures.js";

/** @import {Child} from "../dom.js" */
/** @import {Picture} from "../protocol.js" */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Element} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} glyph
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} [kind] Its classes.
 */
export function iconButton(glyph, label, onclick, kind = "round") {
  return el("button", { class: kind, "aria-label": label, title: label, onclick }, icon(glyph));
}

/**
 * Plays an animation, unless the person wants none.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 * @param {KeyframeAnimationOptions} [options]
 * @returns {Promise<unknown>} Settles when it is over.
 */
export async function animate(element, keyframes, duration, options) {
  if (reducedMotion()) return;
  await element.animate(keyframes, { duration, easing: "ease-out", ...options }).finished.catch(() => {});
}

/** @type {WeakMap<Element, string>} */
const contents = new WeakMap();

/**
 * Fills an element afresh only if what it shows has changed, so that pictures, focus and scrolling stay.
 * @param {Element} element
 * @param {unknown} facts All that its children depend on.
 * @param {() => Child[]} children
 */
export function refill(element, facts, children) {
  const written = JSON.stringify(facts) ?? "";
  if (contents.get(element) === written) return false;
  contents.set(element, written);
  fill(element, ...children());
  return true;
}

/**
 * Keeps a button for each item, by its key, so that an update never steals a tap or the focus.
 * @template {{key: string}} Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(button: HTMLButtonElement, item: Item) => void} update
 */
export function keepButtons(parent, items, update) {
  const buttons = /** @type {HTMLButtonElement[]} */ ([...parent.children]);
  const known = new Map(buttons.map((button) => [button.dataset.key, button]));
  const keys = new Set(items.map((item) => item.key));
  for (const button of buttons) if (!keys.has(button.dataset.key ?? "")) button.remove();
  items.forEach((item, place) => {
    const button = known.get(item.key) ?? el("button", { "data-key": item.key });
    update(button, item);
    if (parent.children[place] !== button) parent.insertBefore(button, parent.children[place] ?? null);
  });
}

/** A picture that fills its element, and stays until the next one has arrived. */
export class Face {
  element = el("span", { class: "face" });
  #id = "";
  #scale = 0;
  /** @type {HTMLElement | undefined} */
  #coming;

  /**
   * @param {Picture} drawn
   * @param {number} [width] On the screen. Without it, the smallest size will do.
   */
  show(drawn, width = 0) {
    // A label may be all margin, round a point.
    const picture = { ...drawn, w: drawn.w || 1, h: drawn.h || 1 };
    const scale = scaleFor(picture, width);
    if (picture.id === this.#id && scale <= this.#scale) return;
    [this.#id, this.#scale] = [picture.id, scale];
    const next = pictureElement(picture, width);
    const image = next.querySelector("img");
    next.style.cssText = "";
    this.#coming?.remove();
    this.#coming = this.element.firstChild ? next : undefined;
    this.element.append(next);
    const takeOver = () => {
      if (this.#coming !== next) return;
      this.#coming = undefined;
      while (next.previousSibling) next.previousSibling.remove();
    };
    if (image?.complete && image.naturalWidth) takeOver();
    else image?.addEventListener("load", takeOver, { once: true });
  }
}

/** @type {WeakMap<Element, () => void>} */
const whenSeen = new WeakMap();
const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) whenSeen.get(target)?.();
    if (isIntersecting || !target.isConnected) sight.unobserve(target);
  }
});

/**
 * A picture whose size is up to the style sheet, which is given its `--shape` and `--natural` width.
 * It sharpens once it is in sight.
 * @param {Picture} picture
 */
export function faceOf(picture) {
  const face = new Face();
  const { element } = face;
  face.show(picture);
  element.style.setProperty("--shape", String((picture.w || 1) / (picture.h || 1)));
  element.style.setProperty("--natural", `${picture.w || 1}px`);
  whenSeen.set(element, () => face.show(picture, element.clientWidth));
  sight.observe(element);
  return element;
}
