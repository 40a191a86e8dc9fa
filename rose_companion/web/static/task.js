// A move, reveal or verdict, one question at a time. The laptop supplies each question.

import { contents, dayEnd, tracks } from "./board.js";
import { byId, el, fill, tell } from "./dom.js";
import { post } from "./requests.js";

let view = null;
// The options tapped so far, as {value, label}, and the step that they led to.
let picks = [];
let step = null;
let isBusy = false;
let isChanging = false;
// Counts fresh starts, so that a late answer to an abandoned walk is dropped.
let walk = 0;

export function drawTask(next) {
  const before = view;
  view = next;
  if (before?.revision !== view.revision || before.me?.seat !== view.me?.seat) {
    if (picks.length && !isBusy && view.me) tell(view.labels.changed);
    if (isBusy && !byId("play").hidden) scrollTo(0, 0);
    startAgain();
  } else if (before.language !== view.language && picks.length) {
    go(picks.map(({ value }) => ({ value, label: "" })));
  } else if (picks.length && view.me?.task?.options.every(({ value }) => value !== picks[0].value)) {
    startAgain();
    tell(view.labels.pick_closed);
  }
  draw();
}

function startAgain() {
  [picks, step, isBusy, isChanging] = [[], null, false, false];
  walk += 1;
}

async function go(wanted) {
  if (isBusy) return;
  tell("");
  if (!wanted.length) {
    [picks, step] = [[], null];
    return draw();
  }
  const [asked, isSecret] = [walk, Boolean(view.waiting)];
  isBusy = true;
  draw();
  const answer = await post("step", { revision: view.revision, picks: wanted.map((p) => p.value) });
  if (asked !== walk) return;
  // An entry brings a new revision: until that arrives, there is nothing to tap.
  if (answer?.done && !isSecret) return;
  isBusy = false;
  if (answer?.done) startAgain();
  else if (answer) [picks, step] = [wanted, answer.step];
  draw();
  if (answer && !byId("play").hidden) scrollTo(0, 0);
}

function draw() {
  const { me, labels } = view;
  const section = byId("play");
  section.setAttribute("aria-busy", isBusy);
  if (!me?.task) {
    fill(section, el("p.question", {}, labels.nothing_to_do), el("p.status", {}, view.status));
  } else if (me.sealed && !isChanging) {
    fill(section, sealed(me, labels));
  } else {
    fill(section, asking(step ?? me.task, labels));
  }
}

function sealed(me, labels) {
  const change = () => {
    isChanging = true;
    draw();
  };
  return [
    el("p.note", { "data-tone": "preview" }, me.sealed),
    el("p.status", {}, view.waiting),
    el("button.wide", { id: "change", onclick: change }, labels.change_answer),
  ];
}

function asking({ question, notes, options }, labels) {
  const trail = picks.map(({ label }) => label).filter(Boolean).join(" › ");
  const buttons = options.map(option);
  const confirms = buttons.filter((_, index) => options[index].kind === "confirm");
  const others = buttons.filter((button) => !confirms.includes(button));
  const isShort = options.every(({ label, kind }) => kind === "confirm" || /^\d+$/.test(label));
  const backTo = (id, kept) =>
    el("button.quiet", { id, disabled: isBusy, onclick: () => go(kept) }, labels[id]);
  return [
    el("p.trail", {}, trail || labels.your_turn),
    el("div", {}, notes.map(({ text, tone }) => el("p.note", { "data-tone": tone }, text))),
    el("div", {}, confirms),
    el("p.question", { role: "status" }, question),
    el(isShort ? "div.options.short" : "div.options", {}, others),
    el("div.retreat", {}, picks.length > 0 && [backTo("back", picks.slice(0, -1)), backTo("start_again", [])]),
    !picks.length && (view.day_end ? dayEnd(view.day_end, labels) : tracks(view)),
  ];
}

function option({ value, label, detail, id, kind }) {
  const place = kind === "building" && view.buildings.find((building) => building.id === id);
  const home = kind === "figure" && view.buildings.find((b) => b.figures.some((f) => f.id === id));
  const attributes = {
    "data-id": id,
    "data-kind": kind,
    "data-colour": (kind === "figure" || kind === "monk") && id,
    disabled: isBusy,
    // The second half of a double tap would land on the next question's answer.
    onclick: (event) => event.detail > 1 || go([...picks, { value, label }]),
  };
  return el(
    "button.option",
    attributes,
    el("b", {}, label),
    place && contents(place, view.labels),
    home && el("small", {}, home.name),
    detail && el("small", {}, detail),
  );
}
