// A sheet that rises over the page: a ledger, or a question before something that cannot be undone.

import { syncHistory } from "./back.js";
import { byId, el, fill, settle } from "./dom.js";

const sheet = byId("sheet");

export const isSheetOpen = (kind) => sheet.open && (!kind || sheet.dataset.kind === kind);

export function openSheet(kind, ...children) {
  sheet.dataset.kind = kind;
  fill(sheet, el("div", {}, children));
  if (sheet.open) return;
  settle();
  sheet.showModal();
  sheet.scrollTop = 0;
  syncHistory();
}

export function closeSheet() {
  sheet.close();
  syncHistory();
}

export function askFirst(labels, sentences, yes, goOn) {
  const agree = () => {
    closeSheet();
    settle();
    goOn();
  };
  openSheet(
    "question",
    sentences.map((sentence, index) => el(index ? "p" : "p.question", {}, sentence)),
    el("div.retreat", {}, el("button", { onclick: closeSheet }, labels.cancel), el("button.primary", { id: "agree", onclick: agree }, yes)),
  );
}

sheet.addEventListener("close", syncHistory);
sheet.addEventListener("click", ({ target }) => target === sheet && !document.body.matches(".settling") && closeSheet());
