// @ts-check
// The hand picker, and the question of which card was played.

import { el } from "./dom.js";
import { isSameCard, maybePlayed, myHand, NO_CARD, setHand, setPlayed } from "./secrets.js";

/**
 * @typedef {{id: string, hours: number | null, name?: string}} Card
 * @typedef {Record<string, string>} Labels
 * @typedef {object} Holder
 * @property {number} hand_size
 * @property {number[]} hours
 * @property {{id: string, name: string, has_hours: boolean}[]} cards
 */

/**
 * Every place in the hand, as the picker shows it.
 * @param {Holder} me
 * @returns {Card[]}
 */
const places = (me) => Array.from({ length: me.hand_size }, (_, index) => myHand()[index] ?? NO_CARD);

/** @param {Holder} me */
export const heldCards = (me) => places(me).filter((card) => card.id);

/**
 * @param {Card} card
 * @param {Holder} me
 */
export const hasHours = (card, me) => me.cards.some(({ id, has_hours }) => id === card.id && has_hours);

/**
 * @param {Card[]} cards
 * @param {Card[]} others
 */
export const areSameCards = (cards, others) =>
  cards.length === others.length && cards.every((card, index) => isSameCard(card, others[index]));

/**
 * @param {Holder} me
 * @param {Labels} labels
 */
export function handPicker(me, labels) {
  const pickers = places(me).map((card, index) => cardPicker(card, index, me, labels));
  return [pickers.length > 0 && el("h2", {}, labels.hand), el("div", {}, pickers)];
}

/**
 * @param {Card} card
 * @param {number} index
 * @param {Holder} me
 * @param {Labels} labels
 */
function cardPicker(card, index, me, labels) {
  /** @param {Card} chosen */
  const hold = (chosen) => setHand(places(me).map((held, at) => (at === index ? chosen : held)));
  /** @param {{target: HTMLSelectElement}} event */
  const chooseCard = ({ target }) => hold({ id: target.value, hours: null });
  /** @param {{target: HTMLSelectElement}} event */
  const chooseHours = ({ target }) => hold({ id: card.id, hours: Number(target.value) });

  const cards = [{ id: "", name: labels.no_card }, ...me.cards].map(({ id, name }) =>
    el("option", { value: id, selected: id === card.id }, name),
  );
  // A new card has no hours until they are chosen, so none are ever supposed.
  const unchosen = el("option", { value: "", disabled: true, selected: card.hours === null }, "?");
  const hours = me.hours.map((value) => el("option", { value, selected: value === card.hours }, value));
  return el(
    "div.held-card",
    {},
    el("select", { "aria-label": `${labels.hand} ${index + 1}`, onchange: chooseCard }, cards),
    el(
      "label",
      { hidden: !hasHours(card, me) },
      el("small.dim", {}, labels.hours),
      el("select", { onchange: chooseHours }, unchosen, hours),
    ),
  );
}

/**
 * @param {Holder} me
 * @param {Labels} labels
 */
export function whichWasPlayed(me, labels) {
  /** @param {Card} card */
  const button = (card) => {
    const name = me.cards.find(({ id }) => id === card.id)?.name;
    const hours = hasHours(card, me) ? ` ${card.hours ?? "?"}` : "";
    return el("button.wide.was-played", { onclick: () => setPlayed(card) }, name, hours);
  };
  return [
    el("h2", {}, labels.hand),
    el("p.question", {}, labels.which_card),
    el("div", {}, maybePlayed().map(button)),
    el("button.wide.quiet", { id: "none-played", onclick: () => setPlayed(NO_CARD) }, labels.none_of_these),
  ];
}
