// @ts-check
// What the table needs before a day's first move: who starts it, and the colours that were revealed.

import { el, robe } from "./dom.js";

/** @param {{starter: string}} view */
export const starterNote = ({ starter }) => starter && el("p.starter", {}, starter);

/** @param {{reveal: {name: string, monk: {id: string, name: string}}[], labels: Record<string, string>}} view */
export function revealCard({ reveal, labels }) {
  if (!reveal.length) return null;
  const rows = reveal.map(({ name, monk }) =>
    el("li", {}, el("b.name", {}, name), el("small.dim", {}, labels.is_not), robe(monk)),
  );
  return el("div.card.reveal", {}, el("h3", {}, labels.colours_revealed), el("ul", {}, rows));
}
