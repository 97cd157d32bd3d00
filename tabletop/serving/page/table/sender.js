// Sends moves, and sees to it that one press of a button makes one move.

/** @import {ToHost} from "../protocol.js" */

// The second tap of a double tap comes within this, and may land on the next question's button.
const DOUBLE_TAP_MS = 450;
// If no screen comes in answer, the player may try again.
const PATIENCE_MS = 5000;

export class Sender {
  #send;
  #changed;
  #enabled = true;
  #waiting = 0;
  #guard = 0;
  point = "";

  /**
   * @param {(message: ToHost) => void} send
   * @param {() => void} changed Told when `ready` changes by itself.
   */
  constructor(send, changed) {
    this.#send = send;
    this.#changed = changed;
  }

  get ready() {
    return this.#enabled && !this.#waiting && !this.#guard;
  }

  /** Whether a move is on its way. */
  get waiting() {
    return Boolean(this.#waiting);
  }

  /** Whether moves are off for more than a moment. */
  get off() {
    return !this.#enabled;
  }

  /** @param {boolean} enabled */
  setEnabled(enabled) {
    this.#enabled = enabled;
  }

  /** @param {string} point */
  screenCame(point) {
    this.point = point;
    clearTimeout(this.#waiting);
    this.#waiting = 0;
  }

  /** A button has just come under the player's finger, so a press in the next moment is not meant for it. */
  hold() {
    clearTimeout(this.#guard);
    this.#guard = setTimeout(() => {
      this.#guard = 0;
      this.#changed();
    }, DOUBLE_TAP_MS);
  }

  /** The player has picked something else since, so their next press is meant. */
  movedOn() {
    clearTimeout(this.#guard);
    this.#guard = 0;
  }

  /** @param {string} action An action's id, or a command. */
  act(action) {
    return this.move({ type: "act", point: this.point, action });
  }

  /** Says whether it was sent. @param {ToHost} message */
  move(message) {
    if (!this.ready) return false;
    this.hold();
    this.#waiting = setTimeout(() => {
      this.#waiting = 0;
      this.#changed();
    }, PATIENCE_MS);
    this.#send(message);
    return true;
  }

  /** For a question, which changes nothing. @param {ToHost} message */
  ask(message) {
    this.#send(message);
  }
}
