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
  const glyph = `url("${iconUrl(name)}")`;
  return el("span", { class: "icon", "aria-hidden": true, style: { "--glyph": glyph } });
}

/** Whether the person has asked their device for less animation. */
export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Gives an element these children, and leaves in place those that it has already. So they keep the focus, and
 * a tap that has begun on one still counts.
 * @param {Element} element
 * @param {Element[]} children
 */
export function reconcile(element, children) {
  const wanted = new Set(children);
  for (const child of [...element.children]) if (!wanted.has(child)) child.remove();
  let next = element.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else element.insertBefore(child, next);
  }
}

/**
 * Leaves the same words alone, or a screen reader would say them again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** For when the host can be reached again, since nothing tells of an icon that failed. */
export function refetchIcons() {
  for (const each of document.querySelectorAll("span.icon")) {
    const { style } = /** @type {HTMLElement} */ (each);
    style.setProperty("--glyph", style.removeProperty("--glyph"));
  }
}

/** @type {Set<string>} */
const keptIcons = new Set();

/**
 * Puts icons in the browser's cache, so that they can be shown while the host is out of reach.
 * @param {string[]} names
 */
export function keepIcons(names) {
  for (const name of names) {
    if (!name || keptIcons.has(name)) continue;
    keptIcons.add(name);
    fetch(iconUrl(name))
      .then((response) => response.blob())
      .catch(() => keptIcons.delete(name));
  }
}

/** @param {string} name */
function iconUrl(name) {
  return `/glyphs/${encodeURIComponent(name)}.svg`;
}
