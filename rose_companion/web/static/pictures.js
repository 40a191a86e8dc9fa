// A picture of the rulebook, built from the tree of elements that the laptop sends.

const SVG = "http://www.w3.org/2000/svg";
const HTML = "http://www.w3.org/1999/xhtml";

/** A string in the tree becomes a text node, never markup. */
export function picture([tag, attributes, children], outerSpace = HTML) {
  const space = tag === "svg" ? SVG : outerSpace;
  const node = document.createElementNS(space, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.map((child) => (Array.isArray(child) ? picture(child, space) : child)));
  return node;
}
