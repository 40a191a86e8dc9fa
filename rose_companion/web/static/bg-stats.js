// @ts-check
// The link that adds a finished game to BG Stats. It holds the names, so only a tap follows it.

import { el } from "./dom.js";

/** @param {{address: string | null, label: string, note: string}} link */
export function bgStatsLink({ address, label, note }) {
  const attributes = { href: address, target: "_blank", rel: "noreferrer" };
  return el("div.bg-stats", {}, address && el("a", attributes, label), el("p.hint", {}, note));
}
