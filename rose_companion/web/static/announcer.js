// @ts-check
// Tells a screen reader of each new entry and of who is next, whichever tab is in front.

import { el } from "./dom.js";

/**
 * @typedef {object} View
 * @property {string} game
 * @property {string} language
 * @property {string} status
 * @property {string} starter
 * @property {{number: number, sentences: {text: string}[]}[]} log The latest entry comes first.
 * @property {{title: string} | null} result
 * @property {object | null} news
 */

const region = el("div.unseen", { id: "announcer", role: "log", "aria-live": "polite" });
document.body.append(region);

/**
 * @param {View | null} earlier
 * @param {View} view
 */
export function announce(earlier, view) {
  if (earlier?.game !== view.game || earlier.language !== view.language) return region.replaceChildren();
  const saidBefore = standing(earlier);
  const changed = standing(view).filter((text) => text && !saidBefore.includes(text));
  // News of an undo, an edit or a correction is read out from its own place.
  const sentences = view.news ? changed : [...newEntries(earlier, view), ...changed];
  if (sentences.length) region.replaceChildren(...sentences.map((text) => el("p", {}, text)));
}

/** @param {View} view */
const standing = (view) => [view.result?.title, view.status, view.starter];

/**
 * @param {View} earlier
 * @param {View} view
 */
function newEntries(earlier, view) {
  const lastHeard = earlier.log[0]?.number ?? -1;
  const entries = view.log.filter(({ number }) => number > lastHeard).reverse();
  return entries.flatMap(({ sentences }) => sentences.map(({ text }) => text));
}
