// The first screen: take a free seat, just watch, or become the table's display.

import { byId, el, fill, settle } from "./dom.js";
import { post } from "./requests.js";

export function drawSeats({ labels, players, status, is_paused }, onWatch) {
  function take(seat) {
    settle();
    post("sit", { seat });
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
    (is_paused || !players.length) && el("p.status", {}, status),
    players.length > 0 && [
      el("p.question", {}, labels.choose_seat),
      players.map(chair),
      el("button.quiet.wide", { id: "watch", onclick: onWatch }, labels.watch),
      tableLink(labels),
    ],
  );
}

export const tableLink = (labels) =>
  el("a.display", { href: "table" }, labels.table_display, el("small.dim", {}, labels.table_display_about));
