"""What a page cuts off or prints over, found by where the browser has drawn each line of text."""

_FAULTS = """(mayScrollDown) => {
  const SLACK = 1;
  const lines = [];
  // The bars that stay in place lie over whatever scrolls.
  const root = document.querySelector(mayScrollDown ? "main" : "body");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (!text.data.trim() || !text.parentElement.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    for (const box of range.getClientRects()) {
      // A font's box is taller than its letters.
      const blank = box.height * 0.2;
      const { left, right } = box;
      const line = { text, left, right, top: box.top + blank, bottom: box.bottom - blank };
      if (box.width > 0) lines.push(line);
    }
  }

  const isInside = (line, box) =>
    line.left >= box.left - SLACK && line.right <= box.right + SLACK &&
    line.top >= box.top - SLACK && line.bottom <= box.bottom + SLACK;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  const screen = { left: 0, right: clientWidth, top: 0, bottom: clientHeight };
  if (mayScrollDown) Object.assign(screen, { top: -Infinity, bottom: Infinity });

  const faults = scrollWidth > clientWidth ? ["the page scrolls sideways"] : [];
  lines.forEach((line, index) => {
    if (!isInside(line, screen)) faults.push(`off the screen: ${line.text.data}`);
    for (let around = line.text.parentElement; around; around = around.parentElement) {
      const isFrame = around.matches(".frame, .ranks .row, .picture, .action-card, .house");
      const holdsIt = isFrame || getComputedStyle(around).overflow !== "visible";
      if (holdsIt && !isInside(line, around.getBoundingClientRect())) {
        faults.push(`outside ${around.className || around.tagName}: ${line.text.data}`);
      }
    }
    for (const other of lines.slice(index + 1)) {
      if (overlap(line, other)) faults.push(`${line.text.data} over ${other.text.data}`);
    }
  });
  return [...new Set(faults)];
}"""
_NEXT_PAINT = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def layout_faults(page, may_scroll_down=False):
    return page.evaluate(_FAULTS, may_scroll_down)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(_NEXT_PAINT)
