// Makes the browser's Back go back inside the page: it holds one entry for each step that Back can undo.
// Entries are added as the player taps, because Chrome skips those that a page adds by itself.

let layers = [];
let depth = history.state?.depth ?? 0;
let isRewinding = false;
let isGoingBack = false;

/** Each layer has a `depth()` and a `back()`. The one in front comes first. */
export function keepHistory(given) {
  layers = given;
  history.replaceState({ depth }, "", location.pathname);
}

export function syncHistory() {
  if (isRewinding || isGoingBack) return;
  const wanted = layers.reduce((sum, layer) => sum + layer.depth(), 0);
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  if (depth > wanted) {
    isRewinding = true;
    history.go(wanted - depth);
  }
}

addEventListener("popstate", ({ state }) => {
  const reached = state?.depth ?? 0;
  isGoingBack = true;
  for (let steps = isRewinding ? 0 : depth - reached; steps > 0; steps -= 1) {
    layers.find((layer) => layer.depth())?.back();
  }
  [depth, isRewinding, isGoingBack] = [reached, false, false];
  syncHistory();
});
