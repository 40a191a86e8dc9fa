// The live stream of views, which comes back by itself after sleep or a lost network.

import { seatToken } from "./memory.js";
import { address } from "./requests.js";

const SILENCE_MS = 25_000;
const RETRY_MS = 1500;

/** `onTrouble` gets "offline" or "gone", and the laptop's own words if any. Returns `reconnect`. */
export function follow(onView, onTrouble) {
  let source, timer, probe;
  const url = () => address("events", { seat: seatToken.get() });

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
      onView(JSON.parse(event.data));
    };
    source.addEventListener("ping", heard);
    source.onerror = lost;
    heard();
  }

  function lost() {
    hangUp();
    onTrouble("offline");
    after(RETRY_MS, retry);
  }

  // An EventSource hides the status that it failed with, so a plain request goes first.
  async function retry() {
    const { signal } = (probe = new AbortController());
    after(SILENCE_MS, lost);
    try {
      const response = await fetch(url(), { signal });
      if (response.ok) return connect();
      if (response.status === 404) {
        clearTimeout(timer);
        return onTrouble("gone");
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
