// Enters by a seat's link, and feeds the table.

import { el, fill } from "./dom.js";
import { useAssets } from "./pictures.js";
import { merge } from "./screens.js";
import { Table } from "./table/table.js";

const token = new URLSearchParams(location.hash.slice(1)).get("seat");
const socket = new WebSocket(`ws://${location.host}/socket`);
const send = (message) => socket.send(JSON.stringify(message));
const wide = matchMedia("(min-width: 900px) and (min-height: 560px)").matches;
document.documentElement.classList.toggle("wide", wide);
const header = el("header", { role: "status", style: { height: "52px" } });
const root = el("div", {
  id: "table",
  style: { position: "relative", height: `calc(100% - ${wide ? 52 : 112}px)` },
});
const tabs = el("nav", { hidden: wide, style: { height: "60px", display: "flex" } });
document.body.append(header, root, tabs);
const table = new Table(root, {
  send,
  say: (text) => fill(header, text),
  openRules: (rule) => fill(header, rule),
  wantTab: (tab) => table.setTab(tab),
  tabsChanged: (all) =>
    fill(
      tabs,
      ...all.map(({ id, label }) =>
        el("button", { role: "tab", style: { flex: "1" }, onclick: () => table.setTab(id) }, label),
      ),
    ),
});
let screen = null;
socket.onopen = () => send({ type: "hello", token });
socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  if (message.type === "welcome") useAssets(message.assets);
  if (message.type === "menu") table.receive(message);
  if (message.type === "screen") {
    screen = merge(screen, message);
    table.show(screen);
    table.setEnabled(true);
  }
};
