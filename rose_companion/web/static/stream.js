// The live stream of views, which comes back by itself after sleep or a lost network.

import { address } from "./requests.js";

const SILENCE_MS = 25_000;
const RETRY_MS = 1500;

/** `onTrouble` gets "offline", "closed" or "gone", and the laptop's own words if any. Returns `reconnect`. */
export function follow(onView, onTrouble, token) {
  let source, timer, probe;
  // Why there is no connection. Once the laptop has said that it is closing, that stays the reason.
  let trouble = "offline";
  const url = () => address("events", { seat: token() });

  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function hangUp() {
    clearTimeout(timer);
    source?.close();
    probe?.abort();
  }

  function connect() {
    hangUp();
    const heard = () => after(SILENCE_MS, lost);
    source = new EventSource(url());
    source.onmessage = (event) => {
      heard();
      trouble = "offline";
      onView(JSON.parse(event.data));
    };
    source.addEventListener("farewell", (event) => {
      trouble = event.data;
      lost();
    });
    source.addEventListener("ping", heard);
    source.onerror = lost;
    heard();
  }

  function lost() {
    hangUp();
    onTrouble(trouble);
    if (trouble !== "gone") after(RETRY_MS, retry);
  }

  // An EventSource hides the status that it failed with, so a plain request goes first.
  async function retry() {
    const { signal } = (probe = new AbortController());
    after(SILENCE_MS, lost);
    try {
      const response = await fetch(url(), { signal });
      if (response.ok) return connect();
      if (response.status === 404) {
        trouble = "gone";
        return lost();
      }
      onTrouble("offline", (await response.json()).message);
    } catch {
      if (signal.aborted) return;
    }
    after(RETRY_MS, retry);
  }

  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("online", connect);
  addEventListener("offline", lost);
  connect();
  return connect;
}
