// Puts the page together, and passes each of the host's messages to the part that it is for.

import { Banner, connectionWords, vacancyWords } from "./banners.js";
import { Connection } from "./connection.js";
import { closeDialogs } from "./dialogs.js";
import { keepIcons, refetchIcons } from "./dom.js";
import { Door } from "./door.js";
import { Game } from "./game.js";
import { Header } from "./header.js";
import { hasPlace, Lobby } from "./lobby.js";
import { Menu } from "./menu.js";
import { refetchFailed, useAssets } from "./pictures.js";
import { Rules } from "./rules.js";
import { raiseToasts, toast } from "./toasts.js";
import { followSize } from "./views.js";

/** @import {State} from "./connection.js" */
/** @import {Wish} from "./header.js" */
/** @import {FromHost, Refused, Room, ToHost} from "./protocol.js" */

// What can be read while the host is out of reach is fetched beforehand, once the table has settled.
const STOCK_UP_AFTER_MS = 2500;
const READING_ICONS = [
  "close",
  "chevron-right",
  "book-open-variant",
  "account-group",
  "bell-ring",
  "volume-high",
  "speedometer",
];

/** @type {Room | null} */
let room = null;
/** @type {{state: State, refusal?: Refused}} */
let line = { state: "trying" };
let stockTimer = 0;

followSize();
const connection = new Connection({ heard, changed: connectionChanged });
/** @param {ToHost} message */
const send = (message) => connection.send(message);
const rules = new Rules(() => send({ type: "rules" }));
const header = new Header(grant);
const banner = new Banner("amber", () => connection.retry());
const vacancy = new Banner("teal", () => menu.openSeats());
const door = new Door((code) => connection.enter(code));
const lobby = new Lobby(send);
const game = new Game({ send, openRules: (rule) => rules.open(rule), changed: refresh });
const menu = new Menu({ send, command: (name) => game.command(name), openRules: () => rules.open() });

// Without its styles it does not start, and `loading.js` tries again. Some browsers run this before they have come.
if (isStyled()) start();
else addEventListener("load", () => isStyled() && start());

function isStyled() {
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (
    document.querySelectorAll("link[rel=stylesheet]")
  );
  try {
    return [...links].every((link) => link.sheet?.cssRules.length);
  } catch {
    // The rules of one that failed may not even be asked for.
    return false;
  }
}

function start() {
  document.getElementById("loading")?.remove();
  document.body.append(header.element, banner.element, vacancy.element, game.trouble.element, game.element);
  raiseToasts();
  connection.start();
}

/** @param {FromHost} message */
function heard(message) {
  switch (message.type) {
    case "welcome":
      useAssets(message.assets);
      game.speaker.use(message.assets, message.chime);
      if (room) refetchIcons();
      return;
    case "room":
      return enterRoom(message);
    case "screen":
      return game.update(message);
    case "menu":
      return game.table.receive(message);
    case "rules":
      return rules.receive(message.page);
    case "notice":
      return toast(message.text);
  }
}

/** @param {Room} next */
function enterRoom(next) {
  const before = room;
  room = next;
  if (before?.game.id !== next.game.id) {
    clearTimeout(stockTimer);
    stockTimer = setTimeout(stockUp, STOCK_UP_AFTER_MS);
  }
  if (next.started && next.watching && before?.chairs.some((chair) => chair.yours)) {
    toast("You no longer have a seat, and are watching.");
  }
  const hasTable = next.started && hasPlace(next);
  if (!hasTable && game.screen) closeDialogs();
  if (!hasTable) game.clear();
  game.setRoom(next);
  if (!hasTable) refetchFailed();
}

function stockUp() {
  send({ type: "rules" });
  keepIcons(READING_ICONS);
}

/**
 * @param {State} state
 * @param {Refused} [refusal]
 */
function connectionChanged(state, refusal) {
  line = { state, refusal };
  if (state !== "in") game.disconnect();
  if (state === "shut_out") {
    room = null;
    closeDialogs();
    game.clear();
  }
  refresh();
  door.show(state, refusal);
}

function refresh() {
  const { screen, commands, views, ending } = game;
  // The socket is back some time before the table is, and until then no move can be made.
  const state = line.state === "in" && game.outdated ? "trying" : line.state;
  const [connected, seated] = [state === "in", Boolean(room?.chairs.some((chair) => chair.yours))];
  banner.show(room || state === "replaced" ? connectionWords(state, line.refusal, seated) : null);
  for (const [{ element }, wanted] of /** @type {const} */ ([
    [door, !room],
    [lobby, room && !screen],
  ])) {
    if (!wanted) element.remove();
    else if (!element.isConnected) game.element.before(element);
  }
  game.element.hidden = screen === null;
  if (room && !screen) lobby.show(room, connected);
  header.show({ room, screen, commands, hasResult: ending.result !== null, view: views.current });
  menu.show(room, commands, connected);
  vacancy.show(room && connected && screen && !screen.over ? vacancyWords(room) : null);
}

/** @param {Wish} wish */
function grant(wish) {
  if (wish === "menu") menu.open(game.screen !== null);
  else if (wish === "seats") menu.openSeats();
  else if (wish === "rules") rules.open();
  else if (wish === "log" || wish === "result") game.views.toggle(wish);
  else game.command(wish);
}
