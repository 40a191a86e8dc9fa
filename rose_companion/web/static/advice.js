// @ts-check
// Asking for the laptop's advice, and showing it.

import { byId, el, fill, settle, tell } from "./dom.js";
import { sync } from "./drafts.js";
import { areSameCards, handPicker, hasHours, heldCards, whichWasPlayed } from "./hand.js";
import { post } from "./requests.js";
import { maybePlayed, myMonk, setMonk, setPlayed } from "./secrets.js";
import { closeSheet, isSheetOpen, openSheet } from "./sheet.js";

/**
 * @typedef {import("./hand.js").Card} Card
 * @typedef {[string, string[]]} Fill A kind of task, and the picks to start it with.
 *
 * @typedef {object} Play
 * @property {string} chance
 * @property {string} title
 * @property {string} card
 * @property {string} gap
 * @property {{label: string, text: string}[]} reasons
 * @property {Fill | null} fill
 *
 * @typedef {object} Advice
 * @property {string} status
 * @property {boolean} is_thinking
 * @property {boolean} is_stale
 * @property {string} monk The monk that the laptop used.
 * @property {Card[]} cards The cards that it used.
 * @property {string} hand
 * @property {string} in_common
 * @property {string} tile_request
 * @property {Fill} fill_tiles
 * @property {Play[]} plays
 *
 * @typedef {object} Advisee
 * @property {boolean} may_advise
 * @property {string} no_advice
 * @property {Card[]} cards_in_play
 * @property {Advice | null} advice
 *
 * @typedef {Advisee & import("./hand.js").Holder} Me
 * @typedef {{me: Me | null, labels: Record<string, string>, monks: {id: string, name: string}[]}} View
 */

/** @type {View} */
let view;
/** @type {(kind: string, picks: string[]) => void} */
let onFollow;
let isBusy = false;
// The page moves down to the answer to a request.
let isExpected = false;
// The player has left the advice to enter tiles that it asked for.
let isAwaitingTiles = false;

/**
 * @param {View} next
 * @param {typeof onFollow} follow
 * @param {() => void} bringUp
 */
export function drawAdvice(next, follow, bringUp) {
  view = next;
  onFollow = follow;
  draw();
  const { me } = view;
  if (!me?.advice) {
    isAwaitingTiles = false;
    if (isSheetOpen("monk")) closeSheet();
  } else if (isAwaitingTiles && me.advice.is_stale) {
    isAwaitingTiles = false;
    bringUp();
    ask(me, me.advice.cards);
  } else if (isExpected && isAnswer(me.advice, me)) {
    isExpected = false;
    byId("advice")?.lastElementChild?.scrollIntoView();
  }
}

function draw() {
  const { me } = view;
  if (!me) return fill(byId("advice"));
  fill(
    byId("advice"),
    me.no_advice ? el("p.hint", {}, me.no_advice) : el("div", {}, asking(me)),
    me.advice && (isCurrent(me.advice, me) ? currentAdvice(me.advice, me) : staleAdvice(me.advice)),
  );
}

/**
 * Whether the laptop used the very game, monk and cards that this phone shows.
 * @param {Advice} advice
 * @param {Me} me
 */
function isCurrent({ is_stale, monk, cards }, me) {
  const isOfTheHand = cards.length > 0 && !me.cards_in_play.length;
  return !is_stale && monk === myMonk() && (!isOfTheHand || areSameCards(cards, heldCards(me)));
}

/**
 * @param {Advice} advice
 * @param {Me} me
 */
const isAnswer = (advice, me) => isCurrent(advice, me) && !advice.is_thinking;

const busy = () => ({ disabled: isBusy, "aria-busy": String(isBusy) });

/** @param {Me} me */
function asking(me) {
  const { labels } = view;
  if (me.cards_in_play.length) return secondUse(me);
  if (me.hand_size && maybePlayed().length) return whichWasPlayed(me, labels);
  const onclick = () => ask(me, heldCards(me));
  const button = el("button.primary.wide", { id: "advise", ...busy(), onclick }, labels.advise);
  return [handPicker(me, labels), me.may_advise && button];
}

/**
 * A move does not say whether a building's card made it or a monk's.
 * @param {Me} me
 */
function secondUse(me) {
  /** @param {Card} card */
  const button = (card) => {
    const onclick = () => {
      if (maybePlayed().length) setPlayed(card);
      ask(me, [card]);
    };
    return el("button.wide.card-played", { ...busy(), onclick }, card.name);
  };
  return [el("p", {}, view.labels.card_played), el("div", {}, me.cards_in_play.map(button))];
}

/**
 * @param {Me} me
 * @param {Card[]} cards
 */
async function ask(me, cards) {
  if (cards.some((card) => hasHours(card, me) && card.hours === null)) return tell(view.labels.choose_hours);
  isBusy = true;
  isAwaitingTiles = false;
  draw();
  const hand = cards.map(({ id, hours }) => ({ id, hours }));
  isExpected = true;
  const answer = await post("advice", { monk: myMonk(), hand });
  isBusy = false;
  if (!answer) isExpected = false;
  draw();
}

/** @param {Advice} advice */
function staleAdvice({ plays }) {
  return el(
    "div",
    {},
    el("p.note", { "data-tone": "warning", id: "stale" }, view.labels.stale_advice),
    el("ol.plays", {}, plays.map((each) => play({ ...each, fill: null }))),
  );
}

/**
 * @param {Advice} advice
 * @param {Me} me
 */
function currentAdvice(advice, me) {
  const { status, is_thinking, hand, in_common, tile_request, plays } = advice;
  const { labels } = view;
  const isTappable = !tile_request && Boolean(plays[0]?.fill);
  const notes = tile_request ? [hand] : [hand, in_common, isTappable && status];
  return el(
    "div",
    {},
    el("p.status", { "aria-busy": String(is_thinking) }, isTappable ? labels.tap_advice : status),
    el("button.quiet.wide", { id: "check-monk", onclick: () => checkMonk(advice, me) }, labels.check_monk),
    el("div", {}, tile_request && tileRequest(advice)),
    el("ol.plays", {}, plays.map(play)),
    notes.map((note) => el("p.hint", {}, note)),
  );
}

/** @param {Advice} advice */
function tileRequest({ tile_request, fill_tiles, in_common }) {
  const onclick = () => {
    isAwaitingTiles = true;
    onFollow(...fill_tiles);
  };
  return [
    el("p.note", { "data-tone": "warning", id: "tile-request" }, tile_request),
    el("button.primary.wide", { id: "enter-tiles", onclick }, view.labels.enter_tiles),
    el("p.hint", {}, in_common),
  ];
}

/**
 * @param {Advice} advice
 * @param {Me} me
 */
function checkMonk({ monk, cards }, me) {
  const { labels, monks } = view;
  /** @param {{id: string, name: string}} option */
  const choice = ({ id, name }) => {
    const onclick = () => {
      closeSheet();
      settle();
      if (id === monk) return;
      setMonk(id);
      sync();
      ask(me, cards);
    };
    // The focus ring on any other monk would look like a second tick.
    const attributes = { "data-colour": id, "aria-pressed": String(id === monk), autofocus: id === monk, onclick };
    return el("button.option", attributes, el("b", {}, name));
  };
  openSheet(
    "monk",
    el("p.question", {}, labels.advised_monk),
    el("div.options.short", {}, monks.map(choice)),
    el("button.wide", { onclick: closeSheet }, labels.hide),
  );
}

/** @param {Play} play */
function play({ chance, title, card, gap, reasons, fill: picks }) {
  const words = [
    el("b", {}, title),
    card && el("small.dim", {}, card),
    gap && el("small.gap", {}, gap),
    ...reasons.map(({ label, text }) => el("small", {}, el("b.dim", {}, label), " ", text)),
  ];
  const onclick = () => {
    isAwaitingTiles = false;
    if (picks) onFollow(...picks);
  };
  const attributes = { disabled: !picks, onclick };
  return el("li", {}, el("button.link", attributes, el("b.chance", {}, chance), el("span", {}, words)));
}

document.addEventListener("visibilitychange", () => isSheetOpen("monk") && closeSheet());
