// The hand picker, and the laptop's advice for that hand.

import { byId, el, fill } from "./dom.js";
import { post } from "./requests.js";
import { askedFor, myHand, myMonk, setAskedFor, setHand } from "./secrets.js";

let view = null;
let onFollow;
let isBusy = false;
// The page moves down to the first plays that answer a request.
let isExpected = false;

const secret = () => JSON.stringify([myMonk(), myHand()]);

export function drawAdvice(next, follow) {
  [view, onFollow] = [next, follow];
  draw();
  if (isExpected && view.me?.advice?.plays.length && !view.me.advice.is_stale) {
    isExpected = false;
    byId("advice").lastChild.scrollIntoView();
  }
}

function draw() {
  const { me, labels } = view;
  if (!me) return fill(byId("advice"));
  const asking = me.cards_in_play.length ? secondUse(me, labels) : wholeHand(me, labels);
  fill(
    byId("advice"),
    me.no_advice ? el("p.hint", {}, me.no_advice) : el("div", {}, asking),
    me.advice && advice(me.advice, labels),
  );
}

function advice({ status, is_thinking, is_stale, notes, plays }, labels) {
  const isStale = is_stale || askedFor() !== secret();
  const isTappable = Boolean(plays[0]?.fill);
  return el(
    "div",
    { "data-stale": isStale },
    isStale
      ? el("p.note", { "data-tone": "warning", id: "stale" }, labels.stale_advice)
      : el("p.status", { "aria-busy": String(is_thinking) }, isTappable ? labels.tap_advice : status),
    el("ol.plays", {}, plays.map((each) => play(each, isStale))),
    !isStale && [...notes, isTappable && status].map((note) => el("p.hint", {}, note)),
  );
}

function wholeHand(me, labels) {
  const empty = { id: "", hours: me.hours[0] };
  const held = Array.from({ length: me.hand_size }, (_, index) => myHand()[index] ?? empty);
  const onclick = () => ask(held.filter((card) => card.id));
  return [
    held.length > 0 && el("h2", {}, labels.hand),
    el("div", {}, held.map(cardPicker)),
    me.may_advise && el("button.primary.wide", { id: "advise", disabled: isBusy, "aria-busy": String(isBusy), onclick }, labels.advise),
  ];
}

// A move does not say whether a building's card made it or a monk's.
function secondUse(me, labels) {
  const button = (card) =>
    el("button.wide.card-played", { disabled: isBusy, "aria-busy": String(isBusy), onclick: () => ask([card]) }, card.name);
  return [el("p", {}, labels.card_played), el("div", {}, me.cards_in_play.map(button))];
}

const hasHours = (card) => view.me.cards.some(({ id, has_hours }) => id === card.id && has_hours);

function cardPicker(card, index, held) {
  const { me, labels } = view;
  const choose = (key, read) => (event) =>
    setHand(held.map((each, at) => (at === index ? { ...card, [key]: read(event.target.value) } : each)));
  const cards = [{ id: "", name: labels.no_card }, ...me.cards].map(({ id, name }) =>
    el("option", { value: id, selected: id === card.id }, name),
  );
  const hours = me.hours.map((value) => el("option", { value, selected: value === card.hours }, value));
  return el(
    "div.held-card",
    {},
    el("select", { "aria-label": `${labels.hand} ${index + 1}`, onchange: choose("id", String) }, cards),
    el(
      "label",
      { hidden: !hasHours(card) },
      el("small.dim", {}, labels.hours),
      el("select", { onchange: choose("hours", Number) }, hours),
    ),
  );
}

async function ask(cards) {
  const asked = secret();
  isBusy = true;
  draw();
  const hand = cards.map((card) => (hasHours(card) ? { id: card.id, hours: card.hours } : { id: card.id }));
  const answer = await post("advice", { monk: myMonk(), hand });
  isBusy = false;
  if (!answer) return draw();
  isExpected = true;
  setAskedFor(asked);
}

function play({ chance, title, card, gap, reasons, fill: picks }, isStale) {
  const words = [
    el("b", {}, title),
    card && el("small.dim", {}, card),
    el("small.gap", {}, gap),
    ...reasons.map(({ label, text }) => el("small", {}, el("b.dim", {}, label), " ", text)),
  ];
  const attributes = { disabled: isStale || !picks, onclick: () => onFollow(...picks) };
  return el("li", {}, el("button.link", attributes, el("b.chance", {}, chance), el("span", {}, words)));
}
