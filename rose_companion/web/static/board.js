// What everyone may see: the clock, tracks, players, buildings and log.

import { byId, el, fill, robe } from "./dom.js";

// The bars share a scale, which grows only when a monk passes this.
const SHORTEST_SCALE = 30;

export function drawClock(view) {
  fill(byId("clock"), el("b", {}, view.day), el("b.hour", {}, view.clock), el("span", {}, view.left));
  const hours = Array.from({ length: view.clock ? view.day_hours : 0 }, (_, hour) => hour);
  fill(
    byId("dial"),
    hours.map((hour) => el(hour < view.hour ? "i.past" : "i", {})),
  );
}

export function drawBoard(view, readRule) {
  const { labels } = view;
  // Each part keeps its place even when empty, so an update disturbs no other.
  const parts = [
    el("p.status", { role: "status" }, !view.result && (view.waiting || view.status)),
    view.result && result(view.result),
    view.event && eventCard(view.event, readRule),
    view.day_end && dayEnd(view.day_end, labels),
    tracks(view),
    view.log.length > 0 && el("p.latest", {}, view.log[0].sentences.map(({ text }) => el("span", {}, text))),
    players(view),
    [el("h2", {}, labels.buildings), el("ul.buildings", {}, view.buildings.map((b) => building(b, labels)))],
    [el("h2", {}, labels.log), el("ol.log", {}, view.log.map((entry) => logEntry(entry, readRule)))],
  ];
  fill(
    byId("board"),
    parts.map((part) => el("div", {}, part)),
  );
}

function table(name, headings, rows) {
  const head = el("tr", {}, headings.map((text) => el("th", { scope: "col" }, text)));
  return el(`table.${name}`, {}, el("thead", {}, head), el("tbody", {}, rows));
}

function result({ title, lines }) {
  return el("div.card.result", {}, el("h3", {}, title), lines.map((line) => el("p", {}, line)));
}

function eventCard({ id, title, text }, readRule) {
  return el("button.event.wide", { onclick: () => readRule(id) }, el("b", {}, title), el("span", {}, text));
}

export function dayEnd({ title, note, rows }, labels) {
  const row = (monk) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, robe(monk)),
      el("td", {}, monk.suspicion),
      el("td.dim", {}, `+${monk.award}`),
      el("td", {}, monk.clues),
    );
  const awards = table("awards", ["", labels.suspicion, "", labels.clues], rows.map(row));
  return el("div.card", {}, el("h3", {}, title), el("p", {}, note), awards);
}

function marker(now, before) {
  const value = el("b", {}, now ?? "–");
  return now === before ? value : el("span.changed", {}, el("small", {}, `${before}›`), value);
}

export function tracks({ monks, labels }) {
  const max = Math.max(SHORTEST_SCALE, ...monks.map((monk) => monk.suspicion));
  const hasTonight = monks.some((monk) => monk.tonight !== null);
  const row = (monk) =>
    el(
      "tr",
      { "data-monk": monk.id, "data-colour": monk.id },
      el("th", { scope: "row" }, robe(monk)),
      el(
        "td.suspicion",
        {},
        el("div", {}, el("span", {}, marker(monk.suspicion, monk.suspicion_before)),
          el("progress", { max, value: monk.suspicion ?? 0, "aria-hidden": "true" })),
      ),
      el("td.clues", {}, marker(monk.clues, monk.clues_before)),
      hasTonight && el("td.dim", {}, `+${monk.tonight ?? 0}`),
    );
  const headings = ["", labels.suspicion, labels.clues, ...(hasTonight ? [labels.tonight] : [])];
  return table("tracks", headings, monks.map(row));
}

function players({ players: seated, labels, me }) {
  const row = (player) =>
    el(
      player.is_moving ? "tr.moving" : "tr",
      { "data-seat": player.seat },
      el(
        "th",
        { scope: "row" },
        el("b.letter", {}, player.is_moving ? "▸" : player.has_answered ? "✓" : player.seat),
        el(player.seat === me?.seat ? "u.name" : "span.name", {}, player.name),
      ),
      el("td.held", {}, player.held ?? "–"),
      el("td.cards", {}, player.cards),
      el("td", {}, el("div.chips", {}, player.revealed.map(robe))),
    );
  return table("players", [labels.players, labels.tiles, labels.cards, labels.is_not], seated.map(row));
}

/** A building's tiles, then the figures in it. */
export function contents({ tiles, figures }, labels) {
  const tile = ({ colour, label }) => el("span.tile", { "data-colour": colour }, label);
  const lying = tiles ? tiles.map(tile) : el("span.dim", {}, labels.unknown_tiles);
  return el("span.chips", {}, lying, figures.map(robe));
}

function building(place, labels) {
  return el("li", { "data-building": place.id }, el("b", {}, place.name), contents(place, labels));
}

function logEntry({ is_correction, sentences }, readRule) {
  const sentence = ({ text, rule }) =>
    rule ? el("button.link", { onclick: () => readRule(rule) }, text) : el("p", {}, text);
  return el(is_correction ? "li.correction" : "li", {}, sentences.map(sentence));
}
