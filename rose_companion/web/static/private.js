// My monk and my notes on the others.

import { byId, el, fill, robe } from "./dom.js";
import { sync } from "./drafts.js";
import { isUncovered, myMonk, noteOn, setMonk, setNote } from "./secrets.js";
import { cover } from "./task.js";

const LONGEST_NOTE = 300;

let notesFor = "";

export function drawPrivate(view) {
  drawMonk(view);
  drawNotes(view);
}

function drawMonk({ me, monks, labels }) {
  if (!me) return fill(byId("monk"));
  const mine = monks.find((monk) => monk.id === myMonk());
  const choice = ({ id, name }) => {
    const onclick = () => {
      setMonk(id === mine?.id ? null : id);
      sync();
    };
    return el("button.option", { "data-colour": id, "aria-pressed": String(id === mine?.id), onclick }, el("b", {}, name));
  };
  fill(
    byId("monk"),
    el("p.trail", {}, me.name),
    el("h2", {}, labels.my_monk),
    cover("peek", mine ? robe(mine) : el("span.dim", {}, labels.not_chosen), labels, !mine && labels.not_chosen),
    isUncovered() && el("div.options.short", {}, monks.map(choice)),
    el("p.hint", {}, labels.monk_is_private),
  );
}

// The fields are made once for a game, so no view can disturb what is being typed.
function drawNotes({ game, me, players, labels }) {
  const others = me ? players.filter((player) => player.seat !== me.seat) : [];
  const key = [game, ...others.map((player) => player.person)].join();
  if (key !== notesFor) {
    notesFor = key;
    byId("notes").replaceChildren(...others.map(noteField));
  }
  others.forEach(({ person, name, revealed }, index) => {
    const [heading, field, last] = byId("notes").children[index].children;
    const { text, earlier } = noteOn(person);
    const ruledOut = revealed.length > 0 && [el("small.dim", {}, labels.is_not), revealed.map(robe)];
    fill(heading, el("b.name", {}, name), ruledOut);
    if (field.value !== text) field.value = text;
    fill(last, earlier && [el("b", {}, labels.last_game), " ", earlier]);
  });
}

function noteField({ person }) {
  const oninput = (event) => setNote(person, event.target.value);
  const field = el("textarea", { rows: 2, maxlength: LONGEST_NOTE, autocomplete: "off", oninput });
  return el("label", {}, el("span.chips", {}), field, el("p.hint", {}));
}
