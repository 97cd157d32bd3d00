// Builds elements. Text only ever becomes text nodes, so nobody's words can turn into markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @typedef {{[E in keyof HTMLElementEventMap as `on${E}`]?: (event: HTMLElementEventMap[E]) => void}} Handlers
 * @typedef {Handlers & {class?: string, style?: Record<string, string>, [name: string]: unknown}} Properties
 */

/**
 * `style` holds CSS properties by their own names, and `onclick` and the like are listeners. Any other name is
 * an attribute, which `false`, `null` or `undefined` leaves out; but `aria-` ones spell out true and false.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Properties | null} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties, ...children) {
  const element = document.createElement(tag);
  const { style = {}, ...others } = properties ?? {};
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  for (const [name, value] of Object.entries(others)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name.startsWith("aria-") || typeof value !== "boolean")
      element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children, leaving out the empty ones.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * One of the Material Design Icons, in the colour of the text. CSS sets its size with `--icon`.
 * @param {string} name
 */
export function icon(name) {
  const glyph = `url("/glyphs/${encodeURIComponent(name)}.svg")`;
  return el("span", { class: "icon", "aria-hidden": true, style: { "--glyph": glyph } });
}

/** Whether the person has asked their device for less animation. */
export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
