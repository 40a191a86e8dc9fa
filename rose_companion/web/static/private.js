// My monk and my notes on the others. Both are kept by the laptop, not by this browser.

import { byId, el, fill, robe } from "./dom.js";
import { post } from "./requests.js";

const LONGEST_NOTE = 300;
const PAUSE_MS = 400;

let view = null;
let isShown = false;
let notesFor = "";
let unsaved = {};
let saving;

export function drawPrivate(next) {
  view = next;
  drawMonk();
  drawNotes();
}

export function hideMonk() {
  isShown = false;
  if (view) drawMonk();
}

function drawMonk() {
  const { me, monks, labels } = view;
  if (!me) return fill(byId("monk"));
  const mine = monks.find((monk) => monk.id === me.monk);
  const toggle = () => {
    isShown = !isShown;
    drawMonk();
  };
  const choice = ({ id, name }) =>
    el(
      "button.option",
      {
        "data-colour": id,
        "aria-pressed": String(id === me.monk),
        onclick: () => post("private", { monk: id === me.monk ? null : id }),
      },
      el("b", {}, name),
    );
  fill(
    byId("monk"),
    el("p.trail", {}, me.name),
    el("h2", {}, labels.my_monk),
    el(
      "button.secret.wide",
      { id: "peek", "aria-expanded": String(isShown), onclick: toggle },
      !mine ? el("span.dim", {}, labels.not_chosen) : isShown ? robe(mine) : el("span", {}, "▪ ▪ ▪"),
      el("b", {}, isShown ? labels.hide : labels.show),
    ),
    isShown && el("div.options.short", {}, monks.map(choice)),
  );
}

// The fields are made once for a seat, so no view can overwrite what is being typed.
function drawNotes() {
  const { me, players } = view;
  const others = me ? players.filter((player) => player.seat !== me.seat) : [];
  const key = others.map((player) => player.seat).join();
  if (key !== notesFor) {
    [notesFor, unsaved] = [key, {}];
    byId("notes").replaceChildren(...others.map(({ seat }) => noteField(seat, me.notes[seat])));
  }
  others.forEach(({ name, revealed }, index) => {
    const ruledOut = revealed.length > 0 && [el("small.dim", {}, view.labels.is_not), revealed.map(robe)];
    fill(byId("notes").children[index].firstChild, el("b.name", {}, name), ruledOut);
  });
  // A note typed while the laptop was out of reach goes now.
  if (Object.keys(unsaved).length) saveSoon();
}

function noteField(seat, text) {
  const oninput = (event) => {
    unsaved[seat] = event.target.value;
    saveSoon();
  };
  const limits = { rows: 2, maxlength: LONGEST_NOTE, autocomplete: "off" };
  const field = el("textarea", { "data-seat": seat, ...limits, oninput, onchange: save }, text);
  return el("label", {}, el("span.chips", {}), field);
}

function saveSoon() {
  clearTimeout(saving);
  saving = setTimeout(save, PAUSE_MS);
}

async function save() {
  clearTimeout(saving);
  const notes = { ...unsaved };
  if (!Object.keys(notes).length || !(await post("private", { notes }))) return;
  for (const seat in notes) if (unsaved[seat] === notes[seat]) delete unsaved[seat];
}
