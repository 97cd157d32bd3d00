// A table with no rules, where anything may go anywhere, and each thing has a menu.

import { openSheet } from "../dialogs.js";
import { el } from "../dom.js";
import { Carry } from "./carrying.js";
import { distinct } from "./controls.js";
import { BAND, boxOf, centreOf, clamp, grown, holds, TABLE } from "./geometry.js";

/** @import {MenuEntry, Piece} from "../protocol.js" */
/** @import {Board} from "./board.js" */
/** @import {Controls} from "./controls.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Drag} from "./pointer.js" */
/** @import {Sender} from "./sender.js" */
/** @import {Tile} from "./tiles.js" */

const NUDGE = 44;

/** @param {Point} point @returns {[number, number]} */
const pair = ({ x, y }) => [Math.round(clamp(x, 0, TABLE.w)), Math.round(clamp(y, 0, TABLE.h))];

/** @param {MenuEntry} entry */
const groupOf = ({ label }) => (label.includes("/") ? label.slice(0, label.indexOf("/")) : "");

/** @param {MenuEntry} entry */
export const entryTitle = ({ label }) => label.replace("/", ": ");

export class Free {
  #board;
  #sender;
  /** What the menu is for. @type {{pieces: string[], at: Point} | undefined} */
  #subject;
  /** Only the answer to the latest question can be run. */
  #unanswered = 0;
  /** @type {MenuEntry[]} */
  #entries = [];
  /** The submenu that is open. */
  #group = "";
  /** @type {Carry | undefined} */
  #dropped;

  /**
   * @param {Board} board
   * @param {Sender} sender
   */
  constructor(board, sender) {
    this.#board = board;
    this.#sender = sender;
  }

  get isOpen() {
    return Boolean(this.#subject);
  }

  get inSubmenu() {
    return Boolean(this.#group);
  }

  get entries() {
    return this.#entries;
  }

  /** Whether the entries are the host's latest. */
  get current() {
    return !this.#unanswered;
  }

  /**
   * @param {Piece[]} pieces None, for the table's menu.
   * @param {Point} [at]
   */
  open(pieces, at = this.#clearSpot()) {
    this.close();
    this.#subject = { pieces: pieces.map((piece) => piece.id), at };
    this.#ask();
  }

  close() {
    [this.#subject, this.#entries, this.#group] = [undefined, [], ""];
  }

  #ask() {
    if (!this.#subject) return;
    this.#unanswered += 1;
    this.#sender.ask({ type: "menu", pieces: this.#subject.pieces, at: pair(this.#subject.at) });
  }

  /** @param {MenuEntry[]} entries */
  receive(entries) {
    this.#unanswered = Math.max(0, this.#unanswered - 1);
    if (this.#subject && this.current) this.#entries = entries.filter((entry) => entry.label);
  }

  /**
   * Somebody's move may have changed what the menu should hold.
   * @param {Controls} controls
   * @param {Controls | undefined} before
   */
  screenCame(controls, before) {
    const { full, free } = controls.screen;
    this.#dropped?.settle();
    this.#dropped = undefined;
    if (full) this.#unanswered = 0;
    if (!free || this.#subject?.pieces.some((id) => !controls.piece(id))) this.close();
    if (full || controls.pieces.some((piece, place) => piece !== before?.pieces[place])) this.#ask();
  }

  /** Somewhere in sight with nothing on it, for a new thing. */
  #clearSpot() {
    const { x, y } = this.#board.camera.view;
    const steps = [0, 1, -1, 2, -2];
    const spots = steps.flatMap((down) =>
      steps.map((across) => ({ x: x + across * 70, y: clamp(y + down * 70, 90, BAND.y - 50) })),
    );
    const taken = this.#board.layer.pieces
      .filter((piece) => piece.loose)
      .map((piece) => grown(boxOf(piece), 50));
    return spots.find((spot) => !taken.some((area) => holds(area, spot))) ?? spots[0];
  }

  /**
   * @param {(entry: MenuEntry) => void} pick
   * @param {() => void} changed A submenu has opened or closed.
   * @param {MenuEntry} [chosen]
   * @returns {Tile[]}
   */
  tiles(pick, changed, chosen) {
    const group = this.#group;
    /** @type {(title: string, glyph: string, next: string) => Tile} */
    const submenu = (title, glyph, next) => ({
      key: `group:${next}`,
      title,
      glyph,
      state: "plain",
      pick: () => {
        this.#group = next;
        changed();
      },
    });
    const entries = this.#entries.filter((entry) => !group || groupOf(entry) === group);
    /** @type {Tile[]} */
    const tiles = entries.map((entry) =>
      groupOf(entry) === group
        ? {
            key: `entry:${entry.label}`,
            title: entry.label.slice(group ? group.length + 1 : 0),
            state: entry === chosen ? "chosen" : "legal",
            pick: () => pick(entry),
          }
        : submenu(groupOf(entry), "chevron-right", groupOf(entry)),
    );
    return distinct(group ? [submenu("Back", "chevron-left", ""), ...tiles] : tiles, (tile) => tile.key);
  }

  /** @param {MenuEntry} entry */
  async run(entry) {
    const subject = this.#subject;
    const text = entry.question ? await askFor(entry) : undefined;
    // The menu may have been renewed while they typed.
    const latest =
      subject === this.#subject ? this.#entries.find(({ label }) => label === entry.label) : undefined;
    if (entry.question) this.#sender.movedOn();
    if (latest && (!entry.question || text !== undefined))
      this.#sender.move({ type: "run", entry: latest.id, text });
    this.close();
  }

  /**
   * @param {Piece} piece
   * @param {Point} at Its middle.
   * @param {Piece[]} under
   * @param {{whole?: boolean, face_down?: boolean}} [how]
   */
  drop(piece, at, under, how) {
    const ids = under.slice(0, 12).map((each) => each.id);
    return this.#sender.move({ type: "drop", piece: piece.id, at: pair(at), under: ids, ...how });
  }

  /**
   * @param {Piece} piece
   * @param {Point} way
   */
  nudge(piece, way) {
    const { x, y } = centreOf(piece);
    this.#sender.movedOn();
    this.drop(piece, { x: x + way.x * NUDGE, y: y + way.y * NUDGE }, [], { whole: true });
  }

  /**
   * @param {Piece} piece
   * @param {Point} start In the window's pixels.
   * @param {MouseEvent} press
   * @returns {Drag}
   */
  pickUp(piece, start, press) {
    const board = this.#board;
    const carry = new Carry(board, piece, start);
    const whole = press.ctrlKey || press.metaKey;
    this.#sender.movedOn();
    return {
      move: (point) => carry.move(point),
      cancel: () => carry.settle(),
      drop: (point, event) => {
        carry.move(point);
        const onBoard = board.element.contains(document.elementFromPoint(point.x, point.y));
        if (onBoard && this.drop(piece, carry.at, board.under(point), { whole, face_down: event.shiftKey })) {
          this.#dropped = carry;
          carry.wait();
        } else carry.settle();
      },
    };
  }
}

/**
 * What a press on a free table takes hold of. A pile's label is its handle.
 * @param {Piece[]} under
 * @param {Controls} controls
 */
export function movable(under, controls) {
  return under.find((piece) => piece.loose || (piece.detail && !controls.gestures(piece).length));
}

/** @param {MenuEntry} entry @returns {Promise<string | undefined>} */
function askFor(entry) {
  const input = el("input", { type: "text", value: entry.suggestion, maxlength: 200, autofocus: true });
  const ok = el("button", { class: "button gold" }, "OK");
  const form = el("form", null, el("label", null, entry.question, input), ok);
  const dialog = openSheet(entryTitle(entry).replace("…", ""), "asking", form);
  input.select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(undefined);
    form.onsubmit = (event) => {
      event.preventDefault();
      resolve(input.value);
      dialog.close();
    };
  });
}
