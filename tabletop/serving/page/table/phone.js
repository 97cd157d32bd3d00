// The table on a phone. A tap only picks; the confirm button makes the move.

import { el } from "../dom.js";
import { preload } from "../pictures.js";
import { ARROWS, Board } from "./board.js";
import { buttonsOf } from "./buttons.js";
import { Compass } from "./compass.js";
import { Following } from "./following.js";
import { Free, movable } from "./free.js";
import { FreeTaps } from "./free-taps.js";
import { inReadingOrder, isArea, isSlight } from "./geometry.js";
import { lightsFor } from "./lighting.js";
import { confirmButtons, pieceTiles, sought, targetTiles } from "./offers.js";
import { Panels } from "./panels.js";
import { showFacts } from "./prompt.js";
import { Stage } from "./stage.js";

/** @import {Piece} from "../protocol.js" */
/** @import {Chosen} from "./choice.js" */
/** @import {Controls} from "./controls.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Offering} from "./panels.js" */
/** @import {Shared} from "./table.js" */

// With this much room, a map has the hand under it too.
const TALL = 690;

export class Phone {
  /** @type {Board} */
  #board = new Board({
    tap: (point) => this.#tap(point),
    hold: (point) => this.#read(this.#board.under(point).find((piece) => piece.detail)),
    pickUp: (point, press) => this.#pickUp(point, press),
    activate: (piece, key) => this.#activate(piece, key),
    resized: () => this.#resized(),
    moved: () => this.#compass.follow(),
  });
  #following = new Following(this.#board.camera);
  #compass = new Compass(this.#board.camera, () => this.#following.recentre());
  #stage = new Stage([this.#board.element, this.#compass.element], {
    pick: (piece) => this.#pick(piece),
    changed: () => this.draw(),
    closed: () => (this.#chosen.moves.length || this.free.isOpen ? this.draw() : this.#clear()),
  });
  #facts = el("div", { class: "facts", role: "group", "aria-label": "At a glance" });
  #shared;
  #controls;
  #tab;
  #panels;
  #freeTaps;
  #shown = false;

  /**
   * @param {Shared} shared
   * @param {Controls} controls
   * @param {string} tab
   */
  constructor(shared, controls, tab) {
    this.#shared = shared;
    this.#controls = controls;
    this.#tab = tab;
    this.free = new Free(this.#board, shared.sender);
    this.#freeTaps = new FreeTaps(
      this.free,
      () => this.#picked(),
      () => this.#clear(),
    );
    this.#panels = new Panels(shared, () => this.draw());
    this.element = el(
      "div",
      { class: "table-view phone" },
      this.#facts,
      this.#stage.element,
      ...this.#panels.elements,
    );
  }

  get #chosen() {
    return this.#shared.choice.on(this.#controls);
  }

  /** @param {Controls} controls */
  show(controls) {
    const before = this.#shown ? this.#controls : undefined;
    [this.#controls, this.#shown] = [controls, true];
    this.#board.show(controls);
    this.free.screenCame(controls, before);
    this.#following.notice(controls, before);
    // So that a card is there at once when it is tapped.
    if (controls.screen.urgent) preload(controls.hand.flatMap((piece) => piece.detail?.picture ?? []));
    // A hint ranks every choice, so none is singled out.
    if (controls.screen.advice && !before?.screen.advice) this.#clear();
    // A new tray is the question, so it must not stay hidden behind something that was only being read.
    if (controls.screen.tray && !before?.screen.tray && !this.#chosen.move) this.#stage.read();
    this.draw();
  }

  /** @param {string} tab */
  setTab(tab) {
    const { piece } = this.#chosen;
    this.#tab = tab;
    this.#stage.read(tab === "hand" && piece && this.#controls.hand.includes(piece) ? piece : undefined);
    this.draw();
  }

  /** Puts back the latest pick, and says whether there was one. */
  letGo() {
    const busy = Boolean(this.#chosen.piece) || this.free.isOpen;
    if (busy) this.#clear();
    return busy || this.#stage.back();
  }

  draw() {
    const [controls, chosen, board] = [this.#controls, this.#chosen, this.#board];
    const { screen } = controls;
    const hadFocus = this.element.querySelector(":focus-visible");
    const lights = lightsFor(controls, chosen, chosen.moves.length ? undefined : controls.lead);
    // A scene needs the room more than cards that cannot be played do.
    const wanted = screen.scene
      ? controls.hand.some((each) => controls.sources.includes(each))
      : screen.board;
    const withHand = this.#tab === "hand" || (Boolean(wanted) && this.element.clientHeight >= TALL);
    this.element.dataset.tab = this.#tab;
    this.element.setAttribute("aria-busy", String(this.#shared.sender.waiting));
    this.element.classList.toggle("mapped", screen.board !== null);
    this.element.classList.toggle("staged", Boolean(screen.scene));
    showFacts(this.#facts, screen.facts, (id) => this.#read(controls.piece(id)));
    this.#stage.show(controls, chosen, this.#tab === "hand" && screen.board !== null);
    this.element.classList.toggle("reading", Boolean(this.#stage.enlarged));
    this.#panels.show(controls, this.#offering(chosen, withHand));
    const inStrip = withHand ? controls.hand : [];
    this.#panels.showHand(controls, inStrip, chosen.piece, (piece) => this.#pick(piece));
    board.leaveOut(inStrip);
    board.light({ ...lights, trail: [...lights.trail, ...this.#freeTaps.trail(chosen.piece)] }, false);
    const resized = board.measure();
    this.#following.update(controls, chosen, lights, resized);
    this.#compass.show(controls, lights, inStrip);
    if (hadFocus && (!hadFocus.isConnected || hadFocus.closest("[hidden], [inert], :disabled")))
      this.#panels.focus();
  }

  #resized() {
    this.#following.resized();
    this.draw();
  }

  /**
   * @param {Chosen} chosen
   * @param {boolean} withHand
   * @returns {Offering}
   */
  #offering(chosen, withHand) {
    const controls = this.#controls;
    const { screen, lead, hand, tray } = controls;
    const { piece, moves, refusal } = chosen;
    const act = (/** @type {string} */ action) => this.#shared.sender.act(action) && this.#clear(true);
    /** @param {Piece[]} pieces */
    const tilesOf = (pieces) => pieceTiles(pieces, controls, chosen, (each) => this.#pick(each, true));
    const unlisted = (/** @type {Piece} */ each) => !(withHand && hand.includes(each));
    if (screen.free && !moves.length) {
      const things = inReadingOrder(screen.pieces.filter((each) => each.loose));
      const offering = this.#freeTaps.offering(controls, piece, act, tilesOf(things.filter(unlisted)));
      return { ...offering, extras: this.free.isOpen ? [] : tilesOf(controls.quiet) };
    }
    const sole = controls.sources.length === 1 ? lead : undefined;
    const aimer =
      piece && (moves.length > 1 || (moves.length && controls.refusedTargets(piece).length))
        ? piece
        : undefined;
    const holder = aimer ?? (moves.length && piece !== sole ? undefined : sole);
    const sources = controls.sources.filter((each) => unlisted(each) && !tray.includes(each));
    // A scene's own choices come before the cards that could be played meanwhile.
    if (screen.scene) sources.sort((a, b) => Number(hand.includes(a)) - Number(hand.includes(b)));
    // A card that has been picked needs the room more than its rivals on the table do.
    const absorbed = piece && !sources.includes(piece) && (moves.length || this.#stage.enlarged === piece);
    const tiles = holder
      ? targetTiles(holder, controls, chosen, (each, target) => this.#aim(each, target))
      : tilesOf(absorbed && !controls.onMap(piece) ? [] : sources);
    const words =
      aimer && aimer !== sole
        ? {
            text: `${aimer.title}: ${controls.click(aimer) ? "choose what to do" : `choose ${sought(aimer, controls)}`}.`,
            help: "",
          }
        : undefined;
    if (moves.length)
      return { words, tiles, refusal, buttons: confirmButtons(chosen, controls, () => this.#clear(), act) };
    const covered =
      (sources.length > 0 && !tiles.length) ||
      (this.#stage.hidesTray && controls.sources.some((each) => tray.includes(each)));
    const uncover = covered ? () => this.#uncover() : undefined;
    return { tiles, refusal, buttons: buttonsOf(controls, act), extras: tilesOf(controls.quiet), uncover };
  }

  #uncover() {
    this.#shared.sender.hold();
    this.#stage.bringTrayBack();
    this.#clear();
  }

  /** @param {boolean} [moved] A move has just been sent. */
  #clear(moved = false) {
    this.#shared.choice.set();
    this.#stage.read();
    this.#freeTaps.start(undefined);
    if (moved && !this.#controls.screen.free) this.#following.release();
    this.draw();
  }

  #picked() {
    if (this.#freeTaps.moving) this.#stage.read();
    this.#shared.sender.movedOn();
    this.draw();
  }

  /**
   * From the hand, a tray or a tile.
   * @param {Piece} piece
   * @param {boolean} [byName]
   */
  #pick(piece, byName = false) {
    const controls = this.#controls;
    const targets = controls.moves(piece).flatMap(({ target }) => (target && !isArea(target) ? target : []));
    const card = controls.hand.includes(piece) || !controls.onTable(piece);
    // The board stays in sight where it shows the choice better than the piece's face does.
    const onBoard = card
      ? targets.some((target) => controls.onMap(target)) || (this.#tab === "table" && targets.length > 0)
      : byName &&
        (controls.onMap(piece) ||
          targets.length > 0 ||
          !piece.detail ||
          Boolean(controls.click(piece)?.action.forecast) ||
          isSlight(piece) ||
          controls.screen.free);
    this.#shared.choice.set(piece);
    this.#select(piece, !onBoard);
  }

  /**
   * @param {Piece | undefined} piece
   * @param {boolean} enlarge
   */
  #select(piece, enlarge) {
    const controls = this.#controls;
    const idle = piece && !controls.gestures(piece).length;
    if (controls.screen.free) this.#freeTaps.start(idle ? piece : undefined);
    if (idle && piece.contents?.pieces.length) this.#stage.browse(piece);
    else this.#stage.read(enlarge ? piece : undefined);
    this.#picked();
  }

  /**
   * @param {Piece} piece
   * @param {Piece} target
   */
  #aim(piece, target) {
    this.#shared.choice.set(piece, target);
    if (this.#controls.onMap(target) && !isArea(target)) this.#stage.read();
    this.#picked();
  }

  /** @param {Piece | undefined} piece */
  #read(piece) {
    if (piece?.contents?.pieces.length) this.#stage.browse(piece);
    else this.#stage.read(piece);
    this.draw();
  }

  /** @param {Point} point */
  #tap(point) {
    this.#touch(this.#board.under(point, true), this.#board.toTable(point));
  }

  /**
   * @param {Piece[]} under
   * @param {Point} at
   */
  #touch(under, at) {
    const [controls, { piece: before }] = [this.#controls, this.#chosen];
    const { free } = controls.screen;
    if (free && this.#freeTaps.tap(controls, before, at, under)) return this.#picked();
    const piece = this.#shared.choice.tap(controls, free ? under.slice(0, 1) : under);
    const idle = piece && !free && !controls.gestures(piece).length && !controls.whyNot(piece);
    return this.#select(piece, Boolean(piece?.detail && (idle || piece === before)));
  }

  /**
   * @param {Piece} piece
   * @param {string} key
   */
  #activate(piece, key) {
    if (!(key in ARROWS)) this.#touch([piece], piece);
    else if (this.#controls.screen.free) this.free.nudge(piece, ARROWS[key]);
  }

  /**
   * @param {Point} point
   * @param {PointerEvent} press
   */
  #pickUp(point, press) {
    const piece = this.#controls.screen.free ? movable(this.#board.under(point), this.#controls) : undefined;
    this.#board.camera.held ||= Boolean(piece);
    return piece && this.free.pickUp(piece, point, press);
  }
}
