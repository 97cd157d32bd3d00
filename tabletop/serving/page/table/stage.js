// The top of a phone: the board, and whatever is being looked at in front of it.

import { el, icon } from "../dom.js";
import { Spread } from "./cards.js";
import { isSlight } from "./geometry.js";
import { neighboursOf, tilesBesideMap } from "./offers.js";
import { faceOf, keepButtons, refill } from "./parts.js";
import { AdvicePanel, forecastOf, Reader } from "./reader.js";
import { showTiles } from "./tiles.js";

/** @import {Piece} from "../protocol.js" */
/** @import {Chosen} from "./choice.js" */
/** @import {Controls} from "./controls.js" */

/**
 * @typedef {object} StageOwner
 * @property {(piece: Piece) => void} pick
 * @property {() => void} changed
 * @property {() => void} closed The reader has been.
 */

export class Stage {
  #reader = new Reader(
    (by) => this.#step(by),
    () => this.#closeReader(),
  );
  #spread = new Spread(() => this.#closeSpread());
  #beside = el("div", { class: "tiles beside", role: "group", "aria-label": "Beside the map" });
  #advice = new AdvicePanel();
  #forecast = el("div", { class: "foretold", tabindex: 0, role: "status" });
  #links = el("div", { class: "links" });
  #scene = el("div", { class: "scene" });
  #table;
  #window;
  #owner;
  /** The id of the piece that is shown large. */
  #reading = "";
  /** The id of the pile that is being looked through, and which of its pieces is shown large. */
  #pile = { id: "", place: -1 };
  /** The title of a tray that has been put aside to see the table. @type {string | undefined} */
  #aside;
  /** @type {{piece?: Piece, group: Piece[], inPile?: boolean}} */
  #shown = { group: [] };

  /**
   * @param {HTMLElement[]} table The board, and what goes with it.
   * @param {StageOwner} owner
   */
  constructor(table, owner) {
    this.#owner = owner;
    this.#table = table;
    this.#window = el("div", { class: "window" }, ...table, this.#scene, this.#links);
    const covers = [this.#beside, this.#spread.element, this.#reader.element, this.#advice.element];
    this.element = el("div", { class: "stage" }, this.#window, this.#forecast, ...covers);
  }

  /** The piece that is shown large. */
  get enlarged() {
    return this.#shown.piece;
  }

  /** Whether the screen's tray is behind something, or has been put aside. */
  get hidesTray() {
    return Boolean(this.#shown.piece || this.#shown.inPile) || this.#aside !== undefined;
  }

  bringTrayBack() {
    this.#aside = undefined;
  }

  /** @param {Piece} [piece] */
  read(piece) {
    this.#reading = piece?.id ?? "";
    this.#pile = { id: "", place: -1 };
  }

  /** @param {Piece} pile */
  browse(pile) {
    this.read();
    this.#pile.id = pile.id;
  }

  /** Closes whatever is in front, and says whether there was anything. */
  back() {
    if (this.#shown.piece) this.#closeReader();
    else if (this.#pile.id) this.#closeSpread();
    else return false;
    return true;
  }

  /** @param {Piece} piece */
  #open = (piece) => {
    this.#owner.pick(piece);
    if (!this.#pile.id) this.read(piece);
    this.#owner.changed();
  };

  #closeReader() {
    if (this.#shown.inPile) this.#pile.place = -1;
    else this.read();
    this.#owner.closed();
  }

  #closeSpread() {
    if (this.#pile.id) this.read();
    else this.#aside = this.#spread.element.getAttribute("aria-label") ?? "";
    this.#owner.closed();
  }

  /** @param {number} by */
  #step(by) {
    const { piece, group, inPile } = this.#shown;
    const place = ((piece ? group.indexOf(piece) : 0) + by + group.length) % group.length;
    if (inPile) this.#pile.place = place;
    else {
      this.#owner.pick(group[place]);
      this.read(group[place]);
    }
    this.#owner.changed();
  }

  /**
   * @param {Controls} controls
   * @param {Chosen} chosen
   * @param {boolean} gallery What lies beside the map takes its place.
   */
  show(controls, chosen, gallery) {
    const { tray, advice, scene } = controls.screen;
    const pile = controls.piece(this.#pile.id)?.contents;
    const piece = pile ? pile.pieces[this.#pile.place] : controls.piece(this.#reading);
    const group = pile?.pieces ?? (piece ? neighboursOf(piece, controls) : []);
    const forecast = chosen.move?.action.forecast;
    if (tray?.title !== this.#aside) this.#aside = undefined;
    const offered = tray && this.#aside === undefined ? tray : undefined;
    const spread = pile ?? offered;
    this.#shown = { piece, group, inPile: Boolean(pile) };
    this.#reader.show(piece, group.length > 1, forecast);
    const enlarge = (/** @type {Piece} */ each) => {
      this.#pile.place = group.indexOf(each);
      this.#owner.changed();
    };
    this.#spread.show(
      spread,
      pile ? { pick: enlarge } : { controls, chosen: chosen.piece, pick: this.#owner.pick },
    );
    this.#beside.hidden = !gallery || Boolean(piece || spread);
    if (!this.#beside.hidden) showTiles(this.#beside, tilesBesideMap(controls, this.#open), controls);
    this.#spread.element.inert = Boolean(piece);
    this.#window.inert = Boolean(piece || spread || gallery);
    this.#scene.hidden = !scene;
    refill(this.#scene, scene, () => [scene && faceOf(scene.picture)]);
    for (const each of this.#table) each.inert = Boolean(scene);
    this.#advice.show(advice);
    const slight = chosen.move && chosen.piece && isSlight(chosen.piece) && !controls.onMap(chosen.piece);
    const told = forecast ?? (slight && chosen.piece?.detail?.notes ? chosen.piece.detail : undefined);
    this.#forecast.hidden = !told || Boolean(piece);
    refill(this.#forecast, told, () => [told && forecastOf(told)]);
    this.#showLinks(chosen.target?.detail ? chosen.target : chosen.piece, tray?.title);
  }

  /**
   * @param {Piece | undefined} piece
   * @param {string | undefined} tray
   */
  #showLinks(piece, tray) {
    const reopen = () => this.bringTrayBack();
    const links = [
      tray !== undefined && { key: "tray", glyph: "cards", label: tray || "Cards", open: reopen },
      piece?.contents && {
        key: "pile",
        glyph: "cards",
        label: "Look through",
        open: () => this.browse(piece),
      },
      piece?.detail && {
        key: "read",
        glyph: "magnify-plus-outline",
        label: `Read ${piece.title}`,
        open: () => this.read(piece),
      },
    ].flatMap((link) => link || []);
    keepButtons(this.#links, links, (button, { key, glyph, label, open }) => {
      button.onclick = () => {
        open();
        this.#owner.changed();
      };
      refill(button, label, () => [
        icon(glyph),
        el("span", { class: key === "read" ? "unseen" : "" }, label),
      ]);
    });
  }
}
