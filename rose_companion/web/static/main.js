// Joins the parts: each view from the laptop is drawn, and one tab is in front.

import { drawAdvice } from "./advice.js";
import { drawBoard, drawClock } from "./board.js";
import { byId, fill, tell } from "./dom.js";
import { language, seatToken, watching } from "./memory.js";
import { drawPrivate, hideMonk } from "./private.js";
import { post, useLabels } from "./requests.js";
import { drawRules, openRule } from "./rules.js";
import { drawSeats } from "./seats.js";
import { follow } from "./stream.js";
import { drawTask } from "./task.js";

const tabs = [...document.querySelectorAll("[data-tab]")];
const scrolled = {};
let view = null;
let tab = "board";
let inFront = "";

const reconnect = follow(draw, showTrouble);
const isDue = (shown) => Boolean(shown?.me?.task && !shown.me.sealed);

function draw(next) {
  const wasDue = isDue(view);
  view = next;
  if (!view.me) seatToken.set("");
  showTrouble("");
  drawLabels();
  drawClock(view);
  drawBoard(view, readRule);
  drawSeats(view, sit, watch);
  drawTask(view);
  drawPrivate(view);
  drawAdvice(view);
  drawRules(view);
  document.body.classList.toggle("due", isDue(view));

  // Someone in the middle of a word keeps their place; the tab's mark tells them instead.
  const isTyping = document.activeElement.matches("input, textarea, select");
  if (isDue(view) && !wasDue && !isTyping) show("play");
  else show(wasDue && !isDue(view) && tab === "play" ? "board" : tab);
}

function drawLabels() {
  useLabels(view.labels);
  document.documentElement.lang = view.language;
  document.title = view.labels.title;
  for (const node of document.querySelectorAll("[data-label]")) {
    fill(node, view.labels[node.dataset.label]);
  }
  fill(byId("language"), view.other_language.name);
  Object.assign(byId("language"), { lang: view.other_language.id, hidden: false });
}

function showTrouble(trouble, said) {
  fill(byId("connection"), trouble && (said ?? view?.labels[trouble]));
  document.body.dataset.trouble = trouble;
}

function show(wanted) {
  tab = wanted;
  const isNew = !view.me && !watching.get();
  const needsSeat = !view.me && (tab === "play" || tab === "private");
  const section = isNew || needsSeat ? "seats" : tab;
  document.querySelector("nav").hidden = isNew;
  for (const button of tabs) button.setAttribute("aria-current", button.dataset.tab === tab);
  if (section === inFront) return;
  scrolled[inFront] = scrollY;
  inFront = section;
  hideMonk();
  for (const node of document.querySelectorAll("main > section")) node.hidden = node.id !== section;
  scrollTo(0, section === "play" ? 0 : (scrolled[section] ?? 0));
}

function readRule(id) {
  show("rules");
  openRule(id);
}

function sit(token) {
  seatToken.set(token);
  watching.set("");
  tab = "board";
  reconnect();
}

function watch() {
  watching.set("yes");
  show("board");
}

for (const button of tabs) button.onclick = () => show(button.dataset.tab);
byId("message").onclick = () => tell("");
byId("leave").onclick = () => confirm(view.labels.leave_seat) && post("leave", {});
byId("language").onclick = () => {
  language.set(view.other_language.id);
  reconnect();
};
document.addEventListener("visibilitychange", hideMonk);
