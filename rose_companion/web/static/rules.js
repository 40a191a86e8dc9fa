// The rulebook: its contents, a search as you type, and one topic at a time.

import { syncHistory } from "./back.js";
import { byId, el, fill } from "./dom.js";
import { picture } from "./pictures.js";
import { get } from "./requests.js";

const PAUSE_MS = 150;
const field = byId("search");

let view = null;
// The topics opened, of which the last is shown. With none, the search or the contents are.
let trail = [];
let asked = 0;
let typing, goBack;

field.oninput = () => {
  trail = [];
  syncHistory();
  clearTimeout(typing);
  typing = setTimeout(load, PAUSE_MS);
};
field.onkeydown = (event) => {
  if (event.key === "Enter" && !event.isComposing) field.blur();
};

export function drawRules(next, onBack) {
  const hasChanged = ["language", "house_rules"].some((key) => String(view?.[key]) !== String(next[key]));
  const needsLoading = hasChanged || !byId("reading").firstChild;
  [view, goBack] = [next, onBack];
  field.placeholder = view.labels.search;
  field.setAttribute("aria-label", view.labels.search);
  if (needsLoading) load();
}

export const rulesOpen = () => trail.length;
export const closeRule = () => turnTo(trail.slice(0, -1));
export const openOnlyRule = (id) => turnTo([id]);
const openRule = (id) => trail.at(-1) === id || turnTo([...trail, id]);

async function turnTo(wanted) {
  trail = wanted;
  syncHistory();
  if ((await load()) && !byId("rules").hidden) scrollTo(0, 0);
}

async function load() {
  const [mine, topic, q] = [++asked, trail.at(-1), field.value.trim()];
  const found = await (topic ? get(`rules/${encodeURIComponent(topic)}`) : get("rules", { q }));
  if (!found || mine !== asked) return false;
  const page = topic ? article(found) : found.matches ? matches(found) : contents(found);
  fill(byId("reading"), page);
  return true;
}

const link = ({ id, title }) => el("button.link", { onclick: () => openRule(id) }, title);

function contents({ sections }) {
  return sections.map(({ title, topics }) => [el("h2", {}, title), el("div.topics", {}, topics.map(link))]);
}

function matches(found) {
  if (!found.matches.length) return el("p.status", {}, view.labels.no_answer);
  return found.matches.map(({ id, title, passage, marks }) =>
    el(
      "button.match.wide",
      { "data-id": id, onclick: () => openRule(id) },
      el("b", {}, title),
      el("span", {}, marked(passage, marks)),
    ),
  );
}

// Marks count code points, which a string's own indices do not.
function marked(passage, marks) {
  const points = [...passage];
  let at = 0;
  const upTo = (end) => points.slice(at, (at = Math.max(at, end))).join("");
  return [marks.map(([start, end]) => [upTo(start), el("mark", {}, upTo(end))]), upTo(points.length)];
}

function article({ title, passages, links }) {
  const { labels } = view;
  const toContents = () => {
    field.value = "";
    turnTo([]);
  };
  return [
    el(
      "div.retreat",
      {},
      el("button.quiet", { onclick: goBack }, labels.back),
      el("button.quiet", { onclick: toContents }, labels.contents),
    ),
    el("article", {}, el("h1", {}, title), passages.map(illustrated)),
    links.length > 0 && [el("h2", {}, labels.see_also), el("div.topics", {}, links.map(link))],
  ];
}

const illustrated = (shown) => [passage(shown), shown.pictures.map((tree) => picture(tree))];

function passage({ kind, text, link: id }) {
  if (id) return el("button.link", { "data-kind": kind, onclick: () => openRule(id) }, text);
  return el(kind === "heading" ? "h3" : "p", { "data-kind": kind }, text);
}
