// The hand picker, and the laptop's advice for that hand.

import { byId, el, fill } from "./dom.js";
import { post } from "./requests.js";

let view = null;
// Kept from turn to turn, since most of a hand is; but only while the page is open.
let hand = [];
let isBusy = false;

export function drawAdvice(next) {
  if (view?.me?.seat !== next.me?.seat) hand = [];
  view = next;
  draw();
}

function draw() {
  const { me, labels } = view;
  if (!me?.may_advise) return fill(byId("advice"));
  fill(
    byId("advice"),
    me.cards_in_play.length ? secondUse(me, labels) : wholeHand(me, labels),
    me.advice && el("p.status", { "aria-busy": String(!me.advice.is_final) }, me.advice.status),
    me.advice && el("div", {}, me.advice.notes.map((note) => el("p.dim", {}, note))),
    me.advice && el("ol.plays", {}, me.advice.plays.map(play)),
  );
}

function wholeHand(me, labels) {
  while (hand.length < me.cards_wanted) hand.push({ id: "", hours: me.hours[0] });
  const held = hand.slice(0, me.cards_wanted);
  const onclick = () => ask(held.filter((card) => card.id));
  return el(
    "div",
    {},
    held.length > 0 && el("h2", {}, labels.hand),
    el("div", {}, held.map(cardPicker)),
    el("button.primary.wide", { id: "advise", disabled: isBusy, onclick }, labels.advise),
  );
}

// A move does not say whether a building's card made it or a monk's.
function secondUse(me, labels) {
  const button = (card) =>
    el("button.wide.card-played", { disabled: isBusy, onclick: () => ask([card]) }, card.name);
  return el("div", {}, el("p", {}, labels.card_played), el("div", {}, me.cards_in_play.map(button)));
}

const hasHours = (card) => view.me.cards.some(({ id, has_hours }) => id === card.id && has_hours);

function cardPicker(card, index) {
  const { me, labels } = view;
  const choose = (key, read) => (event) => {
    card[key] = read(event.target.value);
    draw();
  };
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
  isBusy = true;
  draw();
  await post("advice", {
    revision: view.revision,
    hand: cards.map((card) => (hasHours(card) ? { id: card.id, hours: card.hours } : { id: card.id })),
  });
  isBusy = false;
  draw();
}

function play({ chance, title, card, gap, reasons }) {
  const words = [
    el("b", {}, title),
    card && el("small.dim", {}, card),
    el("small.gap", {}, gap),
    ...reasons.map(({ label, text }) => el("p", {}, el("b.dim", {}, label), " ", text)),
  ];
  return el("li", {}, el("b.chance", {}, chance), el("div", {}, words));
}
