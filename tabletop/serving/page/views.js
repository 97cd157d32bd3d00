// Which of the table, the log and the result is in sight. On a wide screen, the log shares the room.

import { el } from "./dom.js";
import { Tabs } from "./tabs.js";

/** @import {Tab} from "./tabs.js" */

const WIDE = matchMedia("(min-width: 900px) and (min-height: 560px)");
// With less, the log is a drawer over the table.
const ROOMY = matchMedia("(min-width: 1200px) and (min-height: 560px)");
const LOG = { id: "log", label: "Log", glyph: "script-text" };
const RESULT = { id: "result", label: "Result", glyph: "trophy" };

/** Before anything is drawn, and before anything else hears of a new size. */
export function followSize() {
  for (const [name, query] of Object.entries({ wide: WIDE, roomy: ROOMY })) {
    const follow = () => document.documentElement.classList.toggle(name, query.matches);
    addEventListener("resize", follow);
    // Firefox can change the query after its last resize event.
    query.addEventListener("change", follow);
    follow();
  }
}

export class Views {
  /** `log`, `result`, or one of the table's tabs. */
  current = "table";
  /** The table's own tab, even while something else is in sight. @type {"table" | "hand"} */
  tableTab = "table";
  table = el("div", { id: "table", class: "view-table" });
  log = el("aside", { class: "view-log", "aria-label": "Log" });
  tabs = new Tabs((id) => this.choose(id));
  /** @type {Tab[]} */
  #tableTabs = [{ id: "table", label: "Table", glyph: "view-dashboard" }];
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    for (const query of [WIDE, ROOMY]) query.addEventListener("change", () => this.leave("log"));
  }

  get logInSight() {
    return this.current === "log" || (ROOMY.matches && this.current !== "result");
  }

  /** @param {string} id */
  choose(id) {
    this.current = id;
    if (id === "table" || id === "hand") this.tableTab = id;
    this.#changed();
  }

  /** @param {string} id */
  toggle(id) {
    this.choose(id === this.current ? this.tableTab : id);
  }

  /** @param {string} id */
  leave(id) {
    this.choose(id === this.current ? this.tableTab : this.current);
  }

  /**
   * The table never takes anybody away from what they are reading.
   * @param {"table" | "hand"} id
   */
  want(id) {
    const atTable = this.current === this.tableTab;
    this.tableTab = id;
    this.choose(atTable ? id : this.current);
  }

  /** @param {Tab[]} tabs */
  setTableTabs(tabs) {
    this.#tableTabs = tabs;
    this.want(tabs.some((tab) => tab.id === this.tableTab) ? this.tableTab : "table");
  }

  /**
   * @param {boolean} urgent
   * @param {boolean} hasResult
   */
  show(urgent, hasResult) {
    const atTable = this.current === this.tableTab;
    // It is covered, and not hidden, so that it keeps its size.
    this.table.inert = !atTable && (this.current === "result" || !WIDE.matches);
    this.log.hidden = !this.logInSight;
    const tabs = [...this.#tableTabs, LOG, ...(hasResult ? [RESULT] : [])];
    this.tabs.show(tabs, this.current, urgent ? this.tableTab : "");
  }
}
