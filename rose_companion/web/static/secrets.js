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

/** A move does not say which card made it, so the hand loses one only if it can tell. A take-back returns it. */
function followHand({ cards_played, last_card }) {
  const { played, hand = [], handBefore } = cards();
  const isTakenBack = cards_played === played - 1;
  if (isTakenBack && handBefore) return keep({ hand: handBefore, handBefore: null });
  const isIt = (held) => last_card.some(({ id, hours }) => id === held.id && (id === "william" || hours === held.hours));
  const fitting = cards_played === played + 1 ? hand.filter(isIt) : [];
  const gone = fitting.every(({ id }) => id === fitting[0].id) && fitting[0];
  keep({ hand: hand.map((held) => (held === gone ? { ...held, id: "" } : held)), handBefore: cards_played === played + 1 ? hand : null });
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
// The monk and the cards that the advice in view was asked for.
export const askedFor = () => cards().asked;
export const setAskedFor = (asked) => keep({ asked });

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
