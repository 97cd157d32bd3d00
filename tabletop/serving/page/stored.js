// What the browser remembers. If it will not store anything, things last until the page is closed.

class Store {
  #open;
  /** @type {Map<string, string>} */
  #unsaved = new Map();

  /** @param {() => Storage} open Even to name the storage throws, where it is blocked. */
  constructor(open) {
    this.#open = open;
  }

  /** @param {string} key */
  get(key) {
    try {
      return this.#unsaved.get(key) ?? this.#open().getItem(key) ?? "";
    } catch {
      return "";
    }
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      if (value) this.#open().setItem(key, value);
      else this.#open().removeItem(key);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }
}

export const inBrowser = new Store(() => localStorage);
export const inTab = new Store(() => sessionStorage);
