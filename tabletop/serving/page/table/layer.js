// Pieces on the table. Whatever keeps its id glides to its new place.

import { el } from "../dom.js";
import { boxOf, centreOf, overlap, stacked } from "./geometry.js";
import { animate, Face, svg } from "./parts.js";

/** @import {Area, Piece} from "../protocol.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Glow} from "./lighting.js" */

const GLIDE_MS = 280;

/**
 * @param {Piece} piece
 * @param {Point} [at] Its middle, if not where it lies.
 */
function poseOf(piece, at = centreOf(piece)) {
  const { picture, angle = 0, scale = 1 } = piece;
  return `translate(${at.x - picture.w / 2}px, ${at.y - picture.h / 2}px) rotate(${angle}deg) scale(${scale})`;
}

class Sprite {
  face = new Face();
  element = el("div", { class: "piece" }, this.face.element);
  /** @type {Element | undefined} */
  #halo;

  /** @param {Piece} piece */
  constructor(piece) {
    this.piece = piece;
    this.element.dataset.piece = piece.id;
    this.take(piece);
  }

  /** @param {Piece} piece */
  take(piece) {
    const { element } = this;
    const { picture } = piece;
    if (picture.id !== this.piece.picture.id) this.light(undefined);
    this.piece = piece;
    Object.assign(element.style, {
      width: `${picture.w || 1}px`,
      height: `${picture.h || 1}px`,
      transform: poseOf(piece),
    });
    element.style.borderRadius = `${picture.radius}px`;
    element.classList.toggle("fixed", Boolean(piece.fixed));
    this.face.show(picture);
  }

  /** @param {Glow | undefined} glow */
  light(glow) {
    if (!glow) {
      this.#halo?.remove();
      this.#halo = undefined;
      delete this.element.dataset.glow;
      return;
    }
    if (!this.#halo) {
      const { w, h, radius, outline } = this.piece.picture;
      const shape = outline ? svg("path", { d: outline }) : svg("rect", { width: w, height: h, rx: radius });
      this.#halo = svg("svg", { class: "halo", width: w, height: h, "aria-hidden": "true" }, shape);
      this.element.prepend(this.#halo);
    }
    this.element.dataset.glow = glow;
  }
}

export class Layer {
  element = el("div", { class: "layer" });
  /** Bottom first. @type {Piece[]} */
  pieces = [];
  /** @type {Map<string, Sprite>} */
  sprites = new Map();

  /**
   * @param {Piece[]} pieces
   * @param {boolean} [glide]
   */
  show(pieces, glide = false) {
    const before = this.sprites;
    const was = new Map(this.pieces.map((piece) => [piece.id, piece]));
    this.pieces = stacked(pieces);
    this.sprites = new Map();
    this.element.classList.toggle("gliding", glide);
    const fresh = this.pieces.filter((piece) => !before.has(piece.id));
    this.pieces.forEach((piece, place) => {
      const sprite = before.get(piece.id) ?? new Sprite(piece);
      if (sprite.piece !== piece) sprite.take(piece);
      if (!sprite.element.parentNode) this.element.append(sprite.element);
      sprite.element.style.zIndex = String(place);
      this.sprites.set(piece.id, sprite);
    });
    for (const piece of glide ? fresh : []) {
      const origin = piece.origin && (was.get(piece.origin) ?? this.sprites.get(piece.origin)?.piece);
      this.#enter(piece, origin ? centreOf(origin) : undefined);
    }
    for (const [id, sprite] of before) if (!this.sprites.has(id)) this.#leave(sprite, glide);
  }

  /**
   * @param {Piece} piece
   * @param {Point | undefined} from
   */
  #enter(piece, from) {
    const element = this.sprites.get(piece.id)?.element;
    if (!element || piece.fixed) return;
    if (piece.rolled) {
      const { x, y } = centreOf(piece);
      const thrown = { ...piece, angle: (piece.angle ?? 0) - 540, scale: (piece.scale ?? 1) * 1.4 };
      animate(element, [{ transform: poseOf(thrown, from ?? { x: x - 40, y: y - 50 }), offset: 0 }], 520);
    } else if (from) this.glideFrom(piece.id, from);
    else animate(element, [{ opacity: 0, offset: 0 }], 200);
  }

  /**
   * @param {Sprite} sprite
   * @param {boolean} glide
   */
  async #leave(sprite, glide) {
    const { element, piece } = sprite;
    const fate = this.sprites.get(piece.fate ?? "")?.piece;
    sprite.light(undefined);
    delete element.dataset.piece;
    element.inert = true;
    if (glide && !piece.fixed) {
      const transform = poseOf(piece, centreOf(fate ?? piece));
      await animate(element, [{ transform, opacity: fate ? 0.4 : 0 }], fate ? GLIDE_MS : 160, {
        fill: "forwards",
      });
    }
    element.remove();
  }

  /**
   * @param {string} id
   * @param {Point} from
   */
  glideFrom(id, from) {
    const sprite = this.sprites.get(id);
    if (!sprite) return;
    const [start, end] = [poseOf(sprite.piece, from), poseOf(sprite.piece)];
    for (const running of sprite.element.getAnimations()) running.cancel();
    animate(
      sprite.element,
      [start, end].map((transform) => ({ transform, zIndex: 9999 })),
      GLIDE_MS,
    );
  }

  /**
   * One piece darts at another, which shudders.
   * @param {string} id
   * @param {string} at
   */
  lunge(id, at) {
    const [striker, struck] = [this.sprites.get(id), this.sprites.get(at)];
    if (!striker || !struck) return;
    const [from, to] = [centreOf(striker.piece), centreOf(struck.piece)];
    const reach = `${(to.x - from.x) * 0.75}px ${(to.y - from.y) * 0.75}px`;
    animate(
      striker.element,
      ["0 0", reach, "0 0"].map((translate) => ({ translate, zIndex: 9999 })),
      420,
    );
    const shudder = [0, -6, 6, -3, 0].map((by) => ({ translate: `${by}px 0` }));
    animate(struck.element, shudder, 260, { delay: 160 });
  }

  /**
   * @param {Area} sight
   * @param {number} zoom
   */
  sharpen(sight, zoom) {
    for (const { piece, face } of this.sprites.values()) {
      if (overlap(sight, boxOf(piece)))
        face.show(piece.picture, sharpWidth(piece.picture, (boxOf(piece).w || 1) * zoom));
    }
  }
}

/**
 * A large picture costs too much at the sharpest size.
 * @param {{w: number, h: number}} picture
 * @param {number} width
 */
export function sharpWidth({ w, h }, width) {
  return w * h > 150_000 ? Math.min(width, w) : width;
}
