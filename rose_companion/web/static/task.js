// A move, a reveal or any other task, one question at a time. The laptop supplies each question.

import { revealCard, starterNote } from "./between-days.js";
import { byId, el, fill, robe, settle } from "./dom.js";
import * as drafts from "./drafts.js";
import { randomId } from "./memory.js";
import { post } from "./requests.js";
import { conversion, tracks } from "./scores.js";
import { isUncovered, noteOn, uncover } from "./secrets.js";
import { askFirst } from "./sheet.js";

// When what had the focus has gone, the first of these takes it.
const LEAD = { tabindex: -1 };

let view = null;
let lastAsked = "";

export function drawTask(next) {
  view = next;
  const [section, task] = [byId("play"), drafts.taskInHand()];
  const standing = task && drafts.standing();
  section.setAttribute("aria-busy", Boolean(standing?.isWaiting));
  section.dataset.task = task?.kind ?? "";
  fill(section, task ? asking(task, standing) : idle());

  const choices = [...section.querySelectorAll(".option")].map((button) => button.dataset.value);
  const asked = [task?.id, standing?.step.picks.length, choices].join();
  if (asked !== lastAsked && !section.hidden) {
    settle();
    scrollTo(0, 0);
  }
  lastAsked = asked;
}

function idle() {
  const { me, labels } = view;
  const parts = [
    me?.sealed ? sealed(me, labels) : !drafts.otherTasks().some(isMain) && el("p.question", LEAD, labels.nothing_to_do),
    el("p.status", {}, view.status),
    starterNote(view),
    revealCard(view),
    offers(),
    takeBack(view),
  ];
  return parts.map((part) => el("div", {}, part));
}

const isMain = (task) => task.kind !== "tiles";

/** My other tasks. `then` is called once one of them is in hand. */
export function offers(then = () => {}) {
  const offer = (task) => {
    const onclick = () => {
      drafts.choose(task);
      then();
    };
    return el(isMain(task) ? "button.wide.offer" : "button.wide.quiet", { "data-key": task.kind, "data-task": task.kind, onclick }, task.title);
  };
  return el("div", {}, drafts.otherTasks().map(offer));
}

export function takeBack({ me, labels }) {
  if (!me?.take_back) return null;
  const { id, button, question, entry } = me.take_back;
  const goOn = () => post("take_back", { offer: id, id: randomId() });
  const onclick = () => askFirst(labels, [question, entry], button, goOn);
  return el("button.quiet.wide.take-back", { "data-key": id, onclick }, `↶ ${button}`);
}

function sealed(me, labels) {
  return [
    el("p.question", LEAD, labels.sealed),
    cover("answer", el("span", {}, me.sealed), labels),
    el("button.wide", { id: "change", onclick: drafts.changeAnswer }, labels.change_answer),
  ];
}

export function cover(id, secret, labels, covered = "") {
  const isShown = isUncovered();
  return el(
    "button.secret.wide",
    { id, "aria-expanded": String(isShown), onclick: () => uncover(!isShown) },
    isShown ? secret : el("span", {}, covered || "▪ ▪ ▪"),
    el("b", {}, isShown ? labels.hide : labels.show),
  );
}

function asking(task, { step, isWaiting, isUnanswered }) {
  const { labels } = view;
  const isVerdict = task.kind === "verdict";
  const trail = isVerdict ? [] : step.picks.map(({ label }, at) => [at > 0 && " › ", el("span", {}, label)]);
  const questions = step.asked.filter(({ seat }) => !seat).map((asked) => question(asked, isWaiting));
  const hasPicks = drafts.pickCount() > 0;
  const quiet = (id, onclick) => el("button.quiet", { id, onclick }, labels[id]);
  const parts = [
    el("p.trail", {}, trail.length ? trail : [el("bdi", {}, view.me.name), " · ", el("span", {}, task.title)]),
    task.kind === "event" && !step.picks.length && [revealCard(view), starterNote(view)],
    isUnanswered && el("p.note", { "data-tone": "warning", id: "unsent" }, labels.unsent),
    view.clash && el("p.note", { "data-tone": "warning" }, view.clash),
    isVerdict && opponents(step, isWaiting),
    step.notes.map(({ text, tone }) => el("p.note", { ...LEAD, "data-key": text, "data-tone": tone }, text)),
    questions,
    step.confirm && option(step.confirm, isWaiting, () => drafts.confirm(step.confirm.value)),
    el(
      "div.retreat",
      { "data-key": step.picks.length },
      hasPicks && quiet("back", drafts.takeBackPick),
      step.picks.length > 1 && quiet("start_again", drafts.startAgain),
      task.kind === "refill" && task.is_due && quiet("later", drafts.putOffTask),
    ),
    !hasPicks && [offers(), takeBack(view)],
    hasPicks ? scores(step) : !isVerdict && scores(view),
  ];
  return parts.map((part) => el("div", {}, part));
}

/** As they stand in a view, or as a step would leave them. */
function scores(of) {
  if (of.conversion) return conversion(of.conversion, view.labels);
  return of.monks && tracks(of.monks, view.labels);
}

/** Each opponent, with all that I know of them, and my guess or the question. */
function opponents(step, isWaiting) {
  const { players, monks, me, labels } = view;
  const card = (player) => {
    const asked = step.asked.find(({ seat }) => seat === player.seat);
    const guess = step.picks.find(({ seat }) => seat === player.seat);
    const monk = monks.find(({ id }) => id === guess?.id);
    return el(
      "li",
      { "data-seat": player.seat, "aria-current": String(Boolean(asked)) },
      el("div.who", {}, el("b.name", {}, player.name), guess && el("span.guess", {}, monk ? robe(monk) : guess.label)),
      player.revealed.length > 0 && el("div.chips", {}, el("small.dim", {}, labels.is_not), player.revealed.map(robe)),
      el("p.own-note", {}, noteOn(player.person).text),
      asked && question(asked, isWaiting, player.revealed),
    );
  };
  return el("ul.opponents", {}, players.filter(({ seat }) => seat !== me.seat).map(card));
}

function question({ text, options, is_optional, chosen }, isWaiting, revealed = []) {
  const isNumbers = options.every(({ label }) => /^\d+$/.test(label));
  const isShort = options.every(({ kind, id }) => kind === "monk" || id === "none" || /^\d+$/.test(id));
  const layout = isNumbers ? ".numbers" : isShort ? ".short" : "";
  const button = (each) => {
    const isRevealed = revealed.some(({ id }) => id === each.id);
    const shown = { ...each, detail: isRevealed ? view.labels.revealed : each.detail, isRevealed, isChosen: each.value === chosen };
    return option(shown, isWaiting, () => drafts.pick(shown.isChosen ? "" : each.value, Boolean(chosen)));
  };
  return el(
    is_optional ? "div.asked.optional" : "div.asked",
    { "data-key": text },
    el("p.question", LEAD, text),
    el(`div.options${layout}`, {}, options.map(button)),
  );
}

function option({ value, label, detail, id, kind, isRevealed, isChosen }, disabled, onclick) {
  const place = kind === "building" && view.buildings.find((building) => building.id === id);
  const home = kind === "figure" && view.buildings.find((b) => b.figures.some((f) => f.id === id));
  const attributes = {
    "data-value": value,
    "data-id": id,
    "data-kind": kind,
    "data-colour": (kind === "figure" || kind === "monk") && id,
    "data-revealed": isRevealed,
    "aria-pressed": isChosen && "true",
    disabled,
    onclick,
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

/** A building's tiles, then the figures in it. */
export function contents({ tiles, figures }, labels) {
  const tile = ({ colour, label }) => el("span.tile", { "data-colour": colour }, label);
  const lying = tiles ? tiles.map(tile) : el("small.dim", {}, labels.unknown_tiles);
  return el("span.chips", {}, lying, figures.map(robe));
}
