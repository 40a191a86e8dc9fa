// Where a number comes from: each change, the latest first, with its sum and its rule.

import { el } from "./dom.js";
import { get } from "./requests.js";
import { closeSheet, isSheetOpen, openSheet } from "./sheet.js";

let view = null;
let shown = null;

export async function openLedger(subject, readRule, field) {
  const found = await get(`ledger/${subject}`);
  if (!found) return;
  shown = { subject, readRule, ...found, field: field ?? found.ledgers[0].field };
  draw();
}

export async function refreshLedger(next) {
  const hasChanged = ["game", "revision", "language"].some((key) => view?.[key] !== next[key]);
  view = next;
  if (!hasChanged || !isSheetOpen("ledger")) return;
  const found = await get(`ledger/${shown.subject}`);
  if (!found || !isSheetOpen("ledger")) return;
  Object.assign(shown, found);
  draw();
}

function draw() {
  const ledger = shown.ledgers.find(({ field }) => field === shown.field) ?? shown.ledgers[0];
  const turnTo = ({ field, title }) => {
    const onclick = () => {
      shown.field = field;
      draw();
    };
    return el("button", { "data-field": field, "aria-pressed": String(field === ledger.field), onclick }, title);
  };
  openSheet(
    "ledger",
    el("div.ledger-top", {}, shown.ledgers.map(turnTo), el("button.quiet", { "aria-label": view.labels.close, onclick: closeSheet }, "✕")),
    el("p.sum", {}, ledger.sum),
    el("ol.ledger", {}, [...ledger.rows].reverse().map(posting)),
  );
}

function posting({ chapter, change, sum, cause, rule }) {
  const cells = [
    el("b.change", {}, change),
    el("span", {}, el("small.dim", {}, [chapter, sum].filter(Boolean).join(" · ")), cause),
  ];
  return el("li", {}, rule ? el("button.link", { onclick: () => shown.readRule(rule) }, cells) : el("div", {}, cells));
}
