// Building and updating elements. A string always becomes a text node, never markup.

const HANDLERS = ["onclick", "onchange", "oninput"];
const SETTLE_MS = 350;
const SAME_MOMENT_MS = 1000;

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `el("p.note.dim", {title: "x"}, "text", child)`. Empty children and false attributes are left out. */
export function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) node[name] = value;
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const keyOf = (node) => node.dataset?.key;

/**
 * Changes only what differs, so focus, scroll and a finger already on a button survive.
 * A child with a `data-key` stays itself when others come and go, and never turns into another.
 */
export function fill(parent, ...children) {
  const wanted = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  const keys = wanted.map(keyOf);
  for (const old of [...parent.children]) {
    if (keyOf(old) && !keys.includes(keyOf(old))) old.remove();
  }
  wanted.forEach((next, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(next);
    else if (keyOf(old) !== keyOf(next)) old.before(next);
    else if (old.nodeName !== next.nodeName) old.replaceWith(next);
    else if (old instanceof Element) update(old, next);
    else if (old.data !== next.data) old.data = next.data;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function update(old, next) {
  // An option that was once chosen by hand no longer follows its attribute.
  if (next.defaultSelected && !old.selected) old.selected = true;
  for (const name of old.getAttributeNames()) {
    if (!next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const handler of HANDLERS) old[handler] = next[handler];
  fill(old, [...next.childNodes]);
}

export const robe = (figure) => el("span.robe", { "data-colour": figure.id }, figure.name);

let fading, settling;
let toldAt = 0;

/** A passing message above the tabs. An empty one clears it. */
export function tell(text, tone = "bad") {
  byId("message").textContent = text;
  byId("message").dataset.tone = tone;
  toldAt = Date.now();
  clearTimeout(fading);
  if (text) fading = setTimeout(tell, tone === "bad" ? 8000 : 2500, "");
}

/** For when the game has moved on. A reply may have come just ahead of the view that it is about. */
export function clearOldMessage() {
  if (Date.now() - toldAt > SAME_MOMENT_MS) tell("");
}

/** Ignores taps for a moment, or the second half of a double tap would answer the next question. */
export function settle() {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS);
}
