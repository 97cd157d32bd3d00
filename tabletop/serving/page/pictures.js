// Fetches the host's pictures, as sharp as the device needs them, and again if they fail.

import { el } from "./dom.js";

/** @import {Picture} from "./protocol.js" */

// Beyond this, a phone's extra pixels cost the host more than anyone can see.
const DENSEST = 2;
// A picture may be stretched this much before the next size is worth fetching.
const STRETCH = 1.2;
const RETRIES = 3;

let assets = "";
/** @type {Map<string, Promise<void>>} */
const loading = new Map();
/** The sharpest scale at which each picture has arrived. @type {Map<string, number>} */
const arrived = new Map();

/** @param {string} prefix */
export function useAssets(prefix) {
  if (prefix !== assets) arrived.clear();
  assets = prefix;
}

/**
 * @param {Picture} picture
 * @param {number} scale 1, 2 or 4.
 */
export function pictureUrl(picture, scale) {
  return `${assets}${picture.id}@${scale}.webp`;
}

/**
 * The scale that is sharp at this width in CSS pixels.
 * @param {Picture} picture
 * @param {number} width
 */
export function scaleFor(picture, width) {
  const wanted = (width / picture.w) * Math.min(DENSEST, devicePixelRatio);
  return [1, 2].find((scale) => wanted <= scale * STRETCH) ?? 4;
}

/**
 * An element of that width, which the picture's margin overflows. CSS may resize it.
 * @param {Picture} picture
 * @param {number} width
 */
export function pictureElement(picture, width) {
  const { id, w, h, margin } = picture;
  const [wanted, have] = [scaleFor(picture, width), arrived.get(id)];
  const style = {
    left: `${(-100 * margin) / w}%`,
    top: `${(-100 * margin) / h}%`,
    width: `${100 + (200 * margin) / w}%`,
    height: `${100 + (200 * margin) / h}%`,
  };
  const image = el("img", { alt: "", draggable: "false", style });
  let failures = 0;
  /** @param {number} scale */
  const show = (scale) => {
    image.onload = () => {
      image.classList.remove("failed");
      noteArrival(picture, scale);
      // What had arrived already, or was on its way, stands in until the sharper one has.
      if (scale < wanted) load(picture, wanted).then(() => (arrived.get(id) ?? 0) >= wanted && show(wanted));
    };
    image.src = pictureUrl(picture, scale);
  };
  image.onerror = () => {
    image.classList.add("failed");
    if (failures < RETRIES) setTimeout(() => image.isConnected && refetch(image), 1000 * 2 ** failures++);
  };
  show(have ?? (loading.has(pictureUrl(picture, 1)) ? 1 : wanted));
  return el(
    "span",
    { class: "picture", style: { width: `${width}px`, "aspect-ratio": `${w} / ${h}` } },
    image,
  );
}

/**
 * Settles once every picture has arrived or failed. Any size that has arrived will do, unless a scale is given.
 * @param {Iterable<Picture>} pictures
 * @param {number} [scale]
 */
export async function preload(pictures, scale = 1) {
  const missing = [...pictures].filter((picture) => (arrived.get(picture.id) ?? 0) < scale);
  await Promise.all(missing.map((picture) => load(picture, scale)));
}

/** For when the host can be reached again. */
export function refetchFailed() {
  for (const image of document.images) if (image.classList.contains("failed")) refetch(image);
}

/** @param {HTMLImageElement} image */
function refetch(image) {
  const { src } = image;
  image.removeAttribute("src");
  image.src = src;
}

/**
 * @param {Picture} picture
 * @param {number} scale
 */
function noteArrival(picture, scale) {
  arrived.set(picture.id, Math.max(scale, arrived.get(picture.id) ?? 0));
}

/**
 * @param {Picture} picture
 * @param {number} scale
 */
function load(picture, scale) {
  const url = pictureUrl(picture, scale);
  let promise = loading.get(url);
  if (!promise) {
    promise = new Promise((resolve) => {
      const image = new Image();
      image.onload = image.onerror = (event) => {
        if (/** @type {Event} */ (event).type === "load") noteArrival(picture, scale);
        loading.delete(url);
        resolve();
      };
      image.src = url;
    });
    loading.set(url, promise);
  }
  return promise;
}
