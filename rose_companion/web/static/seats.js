// The first screen: take a free seat, or just watch.

import { byId, el, fill } from "./dom.js";
import { post } from "./requests.js";

let isBusy = false;

export function drawSeats({ labels, players }, onSeated, onWatch) {
  async function take(seat) {
    if (isBusy) return;
    isBusy = true;
    const answer = await post("sit", { seat });
    isBusy = false;
    if (answer) onSeated(answer.token);
  }

  const chair = ({ seat, name, has_phone }) =>
    el(
      "button.chair.wide",
      { "data-seat": seat, disabled: has_phone, onclick: () => take(seat) },
      el("b.letter", {}, seat),
      el("span.name", {}, name),
      has_phone && el("small", {}, labels.seat_taken),
    );

  fill(
    byId("seats"),
    el("h1", {}, labels.title),
    el("p.question", {}, labels.choose_seat),
    players.map(chair),
    el("button.quiet.wide", { id: "watch", onclick: onWatch }, labels.watch),
  );
}
