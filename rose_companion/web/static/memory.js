// What outlasts a reload: the seat's token and the language. Never a secret of the game.

function remembered(key) {
  let value = "";
  try {
    value = localStorage.getItem(key) ?? "";
  } catch {
    // With storage forbidden, the value lasts as long as the page.
  }
  return {
    get: () => value,
    set(next) {
      value = next;
      try {
        if (next) localStorage.setItem(key, next);
        else localStorage.removeItem(key);
      } catch {
        // As above.
      }
    },
  };
}

export const seatToken = remembered(location.pathname);
export const watching = remembered(`${location.pathname}watching`);
export const language = remembered("language");
