// What this phone keeps. Its tabs share all of it, and it outlasts them.

const PREFIX = "rose ";
const EVENING = `${PREFIX}${location.pathname.split("/")[1]} `;

function remembered(key, otherwise) {
  // With storage forbidden or full, the value lasts as long as the page.
  let unstored;
  return {
    get() {
      try {
        return unstored ?? JSON.parse(localStorage.getItem(key)) ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    set(value) {
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
        unstored = undefined;
      } catch {
        unstored = value;
      }
    },
  };
}

export const language = remembered("language", "");
export const alerts = remembered("alerts", { sound: false, vibration: true, title: true });
export const watching = remembered(`${EVENING}watching`, false);
export const newsRead = remembered(`${EVENING}news`, 0);
export const ownCards = remembered(`${EVENING}cards`, {});
export const notebook = remembered(`${EVENING}notes`, {});
export const halfMade = remembered(`${EVENING}drafts`, {});
export const lastTab = remembered(`${EVENING}tab`, "board");
const token = remembered(`${EVENING}token`, "");

export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** It names this phone to the laptop, which ties it to a person when a seat is taken. */
export function seatToken() {
  if (!token.get()) token.set(randomId());
  return token.get();
}

export function forgetSecrets() {
  for (const kept of [ownCards, notebook, halfMade]) kept.set(null);
}

export function forgetOtherEvenings() {
  try {
    const old = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && !key.startsWith(EVENING));
    for (const key of old) localStorage.removeItem(key);
  } catch {
    // Nothing was stored.
  }
}
