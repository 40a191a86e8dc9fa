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
  while (hand.length < me.cards_wanted) hand.push({ id: "", hours: me.hours[0] });
  fill(
    byId("advice"),
    me.cards_wanted > 0 && el("h2", {}, labels.hand),
    el("div", {}, hand.slice(0, me.cards_wanted).map(cardPicker)),
    el("button.primary.wide", { id: "advise", disabled: isBusy, onclick: ask }, labels.advise),
    me.advice && el("p.status", { "aria-busy": String(!me.advice.is_final) }, me.advice.status),
    me.advice && el("ol.plays", {}, me.advice.plays.map(play)),
  );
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

async function ask() {
  const cards = hand.slice(0, view.me.cards_wanted).filter((card) => card.id);
  isBusy = true;
  draw();
  await post("advice", {
    revision: view.revision,
    hand: cards.map((card) => (hasHours(card) ? card : { id: card.id })),
  });
  isBusy = false;
  draw();
}

function play({ chance, title, card, why }) {
  const words = [el("b", {}, title), card && el("small.dim", {}, card), why && el("p", {}, why)];
  return el("li", {}, el("b.chance", {}, chance), el("div", {}, words));
}
