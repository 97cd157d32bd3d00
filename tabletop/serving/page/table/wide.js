// The whole table, as the desktop has it. A click or a drop is a move; a finger's tap waits to be confirmed.

import { el } from "../dom.js";
import { Band, instruction } from "./band.js";
import { ARROWS, Board } from "./board.js";
import { buttonsOf } from "./buttons.js";
import { Spread } from "./cards.js";
import { Dragging } from "./dragging.js";
import { Free, movable } from "./free.js";
import { FreeMenu } from "./free-menu.js";
import { isArea } from "./geometry.js";
import { lightsFor } from "./lighting.js";
import { confirmButtons } from "./offers.js";
import { Pointer } from "./pointer.js";
import { AdvicePanel } from "./reader.js";
import { Surface } from "./surface.js";
import { Tips } from "./tip.js";

/** @import {Piece} from "../protocol.js" */
/** @import {Controls, Outcome} from "./controls.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Listener} from "./pointer.js" */
/** @import {Shared} from "./table.js" */

export class Wide {
  /** @type {Listener} */
  #pointing = {
    hold: (point) => this.#hold(point),
    hover: (point) => this.#pointAt(point ? this.#surface.under(point) : []),
    pickUp: (point, press) => this.#pickUp(point, press),
  };
  /** @type {Board} */
  #board = new Board({
    ...this.#pointing,
    tap: (point, event, finger) => this.#tap(point, event, finger),
    activate: (piece, key) => this.#activate(piece, key),
    focused: (piece) => this.#pointAt(piece ? [piece] : []),
    resized: () => (this.#board.camera.held ? this.#board.camera.zoomBy(1) : this.#band.fit()),
    moved: () => this.#band.follow(),
  });
  #band = new Band(this.#board.camera);
  #spread = new Spread(() => this.letGo());
  #surface = new Surface(this.#board, this.#spread);
  #tips = new Tips();
  #advice = new AdvicePanel();
  /** @type {Dragging} */
  #dragging = new Dragging(this.#board, {
    controls: () => this.#controls,
    under: (point) => this.#surface.under(point),
    changed: () => this.draw(),
    conclude: (piece, outcome) => this.#conclude(piece, outcome),
  });
  #shared;
  #controls;
  #menu;
  /** Under the mouse, or the keyboard's focus. @type {Piece[]} */
  #pointed = [];
  /** The id of the pile that is being looked through. */
  #pile = "";
  #byFinger = false;
  /** The name of the move that the latest click made. @type {string | undefined} */
  #clicked;

  /**
   * @param {Shared} shared
   * @param {Controls} controls
   */
  constructor(shared, controls) {
    const spread = this.#spread.element;
    this.#shared = shared;
    this.#controls = controls;
    // What was picked on a phone, before it was turned round, still waits to be confirmed.
    this.#byFinger = shared.choice.on(controls).moves.length > 0;
    this.free = new Free(this.#board, shared.sender);
    this.#menu = new FreeMenu(this.free, shared.sender, () => this.draw());
    const above = [this.#band.element, this.#advice.element, ...this.#tips.elements];
    this.element = el(
      "div",
      { class: "table-view whole" },
      spread,
      this.#board.element,
      ...above,
      this.#menu.element,
    );
    new Pointer(spread, { ...this.#pointing, tap: (_point, _event, finger) => (this.#byFinger = finger) });
    spread.addEventListener("focusin", ({ target }) => this.#pointAt(this.#surface.inSpread(target)));
  }

  /** @param {Controls} controls */
  show(controls) {
    const before = this.#controls;
    this.#controls = controls;
    this.#pointed = this.#pointed.flatMap((piece) => controls.piece(piece.id) ?? []);
    if (this.#board.measure()) this.#band.fit();
    this.#board.show(controls);
    this.#dragging.screenCame();
    this.free.screenCame(controls, before);
    if (controls.screen.point !== before.screen.point) this.#tips.clear();
    this.draw();
  }

  /** Puts back whatever is held or open, and says whether there was anything. */
  letGo() {
    const { choice } = this.#shared;
    const held = choice.on(this.#controls).piece;
    const busy =
      this.#dragging.cancel() || held || this.#pile || this.#tips.refusing || this.#menu.selected.length;
    if (held && this.element.querySelector(":focus-visible")) this.#surface.elementOf(held)?.focus();
    choice.set();
    [this.#pile, this.#menu.selected] = ["", []];
    this.#tips.clear();
    this.draw();
    return Boolean(busy);
  }

  draw() {
    const [controls, { choice, sender }, dragged] = [this.#controls, this.#shared, this.#dragging.piece];
    const { screen } = controls;
    const hadFocus = this.element.querySelector(":focus-visible");
    const chosen = choice.on(controls);
    const confirming = this.#byFinger && chosen.moves.length > 0 && !dragged;
    const held = dragged ?? (chosen.moves.length ? chosen.piece : undefined);
    const aim = dragged ? this.#dragging.outcome : confirming ? chosen : this.#aimedAt(held);
    const lights = lightsFor(controls, {
      piece: held,
      lifted: !confirming,
      move: aim.move,
      target: aim.move?.target ?? undefined,
    });
    for (const id of this.#menu.selected) lights.glows.set(id, "chosen");
    this.element.setAttribute("aria-busy", String(sender.waiting));
    this.#board.light(dragged ? { ...lights, arrows: [] } : lights, true);
    this.#dragging.aim();
    const pile = controls.piece(this.#pile)?.contents;
    const offer = pile ? { pick: this.#describe } : { controls, chosen: held, pick: this.#pickFromTray };
    this.#spread.show(pile ?? screen.tray ?? undefined, offer);
    this.#spread.close.hidden = !pile;
    this.#advice.show(screen.advice);
    this.#menu.show(controls);
    const act = (/** @type {string} */ action) => sender.act(action) && this.letGo();
    const buttons = confirming
      ? confirmButtons(chosen, controls, () => this.letGo(), act)
      : buttonsOf(controls, act);
    const tableMenu = () =>
      this.#menu.open(controls, undefined, { x: innerWidth * 0.55, y: innerHeight * 0.15 });
    if (screen.free) buttons.unshift({ key: "table", title: "Table", glyph: "plus", press: tableMenu });
    const settled = confirming && chosen.moves.length === 1;
    this.#band.show(
      screen,
      held && !settled ? instruction(controls, held, Boolean(dragged)) : undefined,
      buttons,
      sender,
    );
    this.#showTip(aim, held);
    if (hadFocus && (!hadFocus.isConnected || hadFocus.closest("[hidden], [inert]")))
      this.#focusOn(controls.lit[0]);
  }

  /**
   * @param {Outcome} aim
   * @param {Piece | undefined} held
   */
  #showTip({ move }, held) {
    const piece = held ? undefined : this.#pointed.find((each) => each.detail);
    if (move?.action.forecast)
      this.#tips.foretell(move.action.forecast, this.#surface.elementOf(move.target ?? move.piece));
    else if (!this.#tips.refusing) this.#tips.describe(piece, piece && this.#surface.elementOf(piece), true);
  }

  /** What a click would do. @param {Piece | undefined} held @returns {Outcome} */
  #aimedAt(held, under = this.#pointed) {
    const controls = this.#controls;
    if (held) return under[0] === held ? {} : controls.drop(held, under);
    const piece = under.find((each) => controls.responds(each));
    return { move: piece && controls.click(piece) };
  }

  /** @param {Piece[]} under */
  #pointAt(under) {
    const before = this.#pointed;
    if (under.length === before.length && under.every((piece, place) => piece === before[place])) return;
    this.#pointed = under;
    this.element.classList.toggle(
      "responds",
      under.some((piece) => this.#controls.responds(piece)),
    );
    // The focus may be moving because of a redrawing that is still under way.
    queueMicrotask(() => this.draw());
  }

  /** @param {Piece | undefined} piece */
  #describe = (piece) => {
    this.#pointed = piece ? [piece] : [];
    this.#tips.describe(piece, piece && this.#surface.elementOf(piece));
  };

  /** @type {(piece: Piece, event: MouseEvent) => void} */
  #pickFromTray = (piece, event) => {
    if (!event.detail) this.#activate(piece, "Enter");
    else this.#click([piece], event);
  };

  /** @param {Point} point */
  #hold(point) {
    const [controls, under] = [this.#controls, this.#surface.under(point)];
    if (!controls.screen.free) this.#describe(under.find((piece) => piece.detail));
    else this.#menu.open(controls, movable(under, controls), point, { at: this.#board.toTable(point) });
  }

  /**
   * @param {Point} point
   * @param {PointerEvent} press
   */
  #pickUp(point, press) {
    const [controls, under] = [this.#controls, this.#pile ? [] : this.#surface.under(point)];
    const piece = controls.screen.free
      ? movable(under, controls)
      : under.find((each) => controls.responds(each));
    this.#tips.clear();
    this.#pointed = [];
    if (!piece) return undefined;
    this.#shared.choice.set();
    this.#shared.sender.movedOn();
    return controls.screen.free ? this.free.pickUp(piece, point, press) : this.#dragging.pickUp(piece, point);
  }

  /**
   * @param {Point} point
   * @param {MouseEvent} event
   * @param {boolean} finger
   */
  #tap(point, event, finger) {
    this.#byFinger = finger;
    if (this.#pile) this.letGo();
    else this.#click(this.#surface.under(point, finger), event);
  }

  /**
   * @param {Piece[]} under
   * @param {MouseEvent} event
   */
  #click(under, event) {
    const [controls, { choice, sender }] = [this.#controls, this.#shared];
    const thing = controls.screen.free && !(under[0] && controls.click(under[0]));
    const held = choice.on(controls).piece;
    this.#tips.clear();
    // A quick second click may repeat the first, but never lands on something that has just appeared.
    const title = this.#aimedAt(undefined, under).move?.action.title;
    if (event.detail < 2 || (title && title === this.#clicked)) sender.movedOn();
    this.#clicked = title;
    if (thing) {
      const [piece, runsFirst] = [movable(under, controls), !this.#byFinger];
      const near = { x: event.clientX, y: event.clientY };
      if (piece && (this.#byFinger || event.detail === 2))
        this.#menu.open(controls, piece, near, { runsFirst });
      else this.#menu.select(piece, event.shiftKey || event.ctrlKey || event.metaKey);
    } else if (this.#byFinger) {
      sender.movedOn();
      const [piece, chosen] = [choice.tap(controls, under), choice.on(controls)];
      if (chosen.refusal && chosen.piece) this.#conclude(chosen.piece, chosen);
      else if (piece?.contents && !chosen.moves.length) this.#pile = piece.id;
      else this.#describe(piece?.detail && !chosen.moves.length ? piece : undefined);
    } else if (event.detail === 2 && held && under.includes(held)) {
      this.#conclude(held, { move: controls.drags(held)[0] });
    } else if (event.detail < 2 || sender.ready) this.#use(under);
    this.draw();
  }

  /**
   * @param {Piece} piece
   * @param {string} key
   */
  #activate(piece, key) {
    const [controls, { choice, sender }] = [this.#controls, this.#shared];
    this.#byFinger = false;
    this.#tips.clear();
    sender.movedOn();
    if (controls.screen.free && !controls.click(piece)) {
      const near = this.#surface.elementOf(piece)?.getBoundingClientRect();
      if (key in ARROWS) this.free.nudge(piece, ARROWS[key]);
      else if (key === " ") this.#menu.select(piece, true);
      else if (near) this.#menu.open(controls, piece, { x: near.right, y: near.top });
    } else if (!(key in ARROWS)) this.#use([piece], key === " ");
    this.draw();
    const { piece: held, moves } = choice.on(controls);
    if (held === piece) this.#focusOn(moves.find((move) => move.target)?.target ?? undefined);
    else if (this.#pile === piece.id) this.#spread.close.focus();
  }

  /**
   * A click, by mouse or keyboard.
   * @param {Piece[]} under
   * @param {boolean} [lifts] It picks up a piece that could be clicked as well.
   */
  #use(under, lifts = false) {
    const [controls, { choice }] = [this.#controls, this.#shared];
    const held = choice.on(controls).piece;
    const piece = under.find((each) => controls.responds(each));
    const outcome = held && under[0] !== held ? controls.drop(held, under) : {};
    const [click, drags] = piece ? [controls.click(piece), controls.drags(piece)] : [undefined, []];
    if (held && outcome.target) this.#conclude(held, outcome);
    else if (!piece || piece === held) choice.set();
    else if (click && !(lifts && drags.length)) this.#conclude(piece, { move: click });
    else if (piece.contents && !(lifts && drags.length)) this.#pile = piece.id;
    else if (drags.length) choice.set(piece);
    else this.#conclude(piece, { refusal: controls.whyNot(piece) ?? { text: controls.screen.otherwise } });
  }

  /**
   * Makes a move, or says why not.
   * @param {Piece} piece
   * @param {Outcome} outcome
   */
  #conclude(piece, { move, refusal, target }) {
    const { choice, sender, host } = this.#shared;
    choice.set();
    this.#pointed = [];
    if (refusal?.text)
      this.#tips.refuse(
        refusal,
        this.#surface.elementOf(target && !isArea(target) ? target : piece),
        host.openRules,
      );
    return Boolean(move && sender.act(move.action.id));
  }

  /** @param {Piece | undefined} piece */
  #focusOn(piece) {
    const element = piece && this.#surface.elementOf(piece);
    if (element) element.focus({ preventScroll: true });
    else this.#band.focus();
  }
}
