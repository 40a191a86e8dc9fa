// @ts-check
// Shrinks each panel of the table display until all that it holds can be seen.

const SHRINK_FACTOR = 0.96;
const SMALLEST_SCALE = 0.1;

export function fitPanels() {
  for (const panel of document.querySelectorAll(".frame > *")) {
    if (panel instanceof HTMLElement) fit(panel);
  }
}

/** @param {HTMLElement} panel */
function fit(panel) {
  for (let scale = 1; scale >= SMALLEST_SCALE; scale *= SHRINK_FACTOR) {
    panel.style.setProperty("--scale", String(scale));
    if (!overflows(panel)) return;
  }
}

/** @param {HTMLElement} panel */
function overflows(panel) {
  return panel.scrollHeight > panel.clientHeight || panel.scrollWidth > panel.clientWidth;
}
