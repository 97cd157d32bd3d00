// The game's sounds, and the chime that says that the player's turn has come.

import { isOn } from "./settings.js";

const VIBRATION_MS = [90, 70, 90];
// A sound that took longer than this to fetch no longer belongs to what is on show.
const LATEST_MS = 1200;

export class Speaker {
  /** Browsers allow sound and vibration only once the page has been touched. @type {AudioContext | null} */
  #context = null;
  #assets = "";
  #chime = "";
  /** @type {Map<string, Promise<AudioBuffer | null>>} */
  #sounds = new Map();

  constructor() {
    // Every time, since a phone suspends the sound again when it is locked.
    for (const event of ["click", "touchend", "keydown"]) addEventListener(event, () => this.#unlock(), true);
  }

  /**
   * @param {string} assets
   * @param {string} chime
   */
  use(assets, chime) {
    this.#assets = assets;
    this.#chime = chime;
  }

  /** @param {string[]} ids */
  preload(ids) {
    if (isOn("sound")) for (const id of ids) this.#load(id);
  }

  /** @param {string[]} ids */
  play(ids) {
    if (isOn("sound") && !document.hidden) for (const id of new Set(ids)) this.#start(id);
  }

  chime() {
    if (!isOn("chime") || !this.#context) return;
    navigator.vibrate?.(VIBRATION_MS);
    // However late it comes, it is still the player's turn.
    this.#start(this.#chime, Infinity);
  }

  #unlock() {
    if (navigator.userActivation?.hasBeenActive === false || !("AudioContext" in window)) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  /**
   * @param {string} id
   * @param {number} latest
   */
  async #start(id, latest = LATEST_MS) {
    const [context, asked] = [this.#context, performance.now()];
    const buffer = await this.#load(id);
    if (!buffer || context?.state !== "running" || performance.now() - asked > latest) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  }

  /** @param {string} id */
  #load(id) {
    const [context, url] = [this.#context, `${this.#assets}${id}.wav`];
    if (!context || !id) return null;
    const sound =
      this.#sounds.get(url) ??
      fetch(url)
        .then((response) => response.arrayBuffer())
        .then((bytes) => context.decodeAudioData(bytes))
        .catch(() => {
          this.#sounds.delete(url);
          return null;
        });
    this.#sounds.set(url, sound);
    return sound;
  }
}
