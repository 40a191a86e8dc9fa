// The table display: what everyone looks at, as large as the screen allows. It has no seat.

import { byId, el, fill, robe } from "./dom.js";
import { fitPanels } from "./fit.js";
import { connectFrame } from "./frame.js";
import { conversion, result, tracks } from "./scores.js";

const LONG_STATUS = 36;

connectFrame(draw, () => "");
new ResizeObserver(fitPanels).observe(document.querySelector("main"));

function draw(view) {
  const { labels } = view;
  document.title = labels.title;
  document.body.dataset.stage = view.result ? "result" : view.conversion ? "conversion" : "tracks";
  if (view.result) fill(byId("stage"), result(view.result));
  else if (view.conversion) fill(byId("stage"), conversion(view.conversion, labels));
  else fill(byId("stage"), tracks(view.monks, labels));
  fill(byId("beside"), !view.result && beside(view));
  byId("full-screen").hidden = !document.fullscreenEnabled;
  fitPanels();
}

function beside({ status, is_polling, players, event, news, last_move }) {
  const isAmended = news?.changes.length > 0;
  const [first, ...rest] = isAmended ? news.amendments[news.amendments.length - 1] : last_move;
  return [
    el(status.length > LONG_STATUS ? "p.status.long" : "p.status", { role: "status" }, status),
    event && el("div.event", {}, el("b", {}, event.title), el("p", {}, event.text)),
    first && (isAmended || !is_polling) && el(isAmended ? "div.latest.amended" : "div.latest", {}, el("b", {}, first), el("p", {}, rest.join("\n"))),
    el("ul.seats", {}, players.map((player) => seat(player, is_polling))),
  ];
}

function seat({ name, is_moving, has_answered, revealed }, isPolling) {
  const mark = is_moving ? "▸" : !isPolling ? "" : has_answered ? "✓" : "⋯";
  return el(
    is_moving ? "li.moving" : "li",
    {},
    el("b.mark", {}, mark),
    el("span.name", {}, name),
    revealed.map((monk) => el("s", {}, robe(monk))),
  );
}

// A browser offers the wake lock only over HTTPS or on the laptop itself.
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

byId("full-screen").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
