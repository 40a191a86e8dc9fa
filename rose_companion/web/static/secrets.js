// My monk, my hand and my notes. This phone keeps them; the laptop is told only what a request needs.

import { notebook, ownCards } from "./memory.js";

let view = null;
let redraw = () => {};
// Erased from storage when the game ends, but kept here in case the verdict is undone.
let atTheEnd = null;
let isShown = false;

const owner = () => `${view.game} ${view.me?.person}`;

export function followSecrets(next, onChange) {
  [view, redraw] = [next, onChange];
  const stored = ownCards.get();
  const isOld = view.me && stored.owner !== owner();
  if (stored.owner && (view.result || isOld)) {
    atTheEnd = stored;
    ownCards.set(null);
  }
  if (!view.result && atTheEnd?.owner === owner() && !ownCards.get().owner) ownCards.set(atTheEnd);
  if (view.me && cards().owner && cards().played !== view.me.cards_played) followHand(view.me);
}

/** A move does not say which card made it, so the player is asked unless just one fits. A take-back returns it. */
function followHand({ cards_played, last_card }) {
  const { played, hand = [], handBefore } = cards();
  const newPlays = cards_played - played;
  if (newPlays === -1 && handBefore) return keep({ hand: handBefore, handBefore: null, maybePlayed: [] });
  if (newPlays < 0) return keep({ handBefore: null, maybePlayed: [] });
  // After several plays, or one that was never settled, nobody can say what is left.
  if (newPlays > 1 || maybePlayed().length) return keep({ hand: [], handBefore: null, maybePlayed: [] });

  const held = hand.filter((card) => card.id);
  const fitting = last_card.filter((card) => held.some((each) => isSameCard(each, card)));
  if (fitting.length === 1) return keep({ hand: without(hand, fitting[0]), handBefore: hand });
  // If no card of a whole hand fits, one of them may have been set wrongly.
  const isMistaken = !fitting.length && held.length === hand.length;
  keep({ handBefore: hand, maybePlayed: isMistaken ? held : fitting });
}

export const NO_CARD = { id: "", hours: null };
export const isSameCard = (one, other) => one.id === other.id && (one.id === "william" || one.hours === other.hours);

function without(hand, card) {
  const at = hand.findIndex((held) => isSameCard(held, card));
  return hand.map((held, index) => (index === at ? NO_CARD : held));
}

function cards() {
  const stored = ownCards.get();
  return stored.owner === owner() ? stored : {};
}

function keep(changes) {
  ownCards.set({ ...cards(), ...changes, owner: owner(), played: view.me.cards_played });
  redraw();
}

export const myMonk = () => cards().monk ?? null;
export const setMonk = (monk) => keep({ monk });
export const myHand = () => cards().hand ?? [];
export const setHand = (hand) => keep({ hand });
// The held cards that could have made my last move, until I say which did.
export const maybePlayed = () => cards().maybePlayed ?? [];
export const setPlayed = (card) => keep({ hand: without(myHand(), card), maybePlayed: [] });

const page = (person) => `${view.me?.person} ${person}`;

/** `text` is of this game. `earlier` is what was last written about this person in another. */
export function noteOn(person) {
  const { game, text = "", earlier = "" } = notebook.get()[page(person)] ?? {};
  return game === view.game ? { text, earlier } : { text: "", earlier: text || earlier };
}

export function setNote(person, text) {
  notebook.set({ ...notebook.get(), [page(person)]: { ...noteOn(person), game: view.game, text } });
  redraw();
}

/** A secret stays covered until it is tapped, and is covered again when the player looks elsewhere. */
export const isUncovered = () => isShown;

export function uncover(wanted) {
  if (isShown === wanted) return;
  isShown = wanted;
  redraw();
}

export const conceal = () => uncover(false);

addEventListener("storage", () => view && redraw());
