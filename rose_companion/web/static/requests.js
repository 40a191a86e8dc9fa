// Asking the laptop. A failure is shown here, and the caller gets null.

import { tell } from "./dom.js";
import { language, seatToken } from "./memory.js";

const PATIENCE_MS = 10_000;
let labels = {};

export function useLabels(latest) {
  labels = latest;
}

export function address(path, query = {}) {
  return `${path}?${new URLSearchParams({ lang: language.get() || navigator.languages.join(), ...query })}`;
}

async function ask(url, options) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { ...options, signal: stop.signal });
    if (response.ok) return await response.json();
    const said = await response.json().catch(() => ({}));
    tell(said.message ?? (response.status === 404 ? labels.gone : labels.offline));
  } catch {
    tell(labels.offline);
  } finally {
    clearTimeout(timer);
  }
  return null;
}

export const get = (path, query) => ask(address(path, query));

export function post(path, body) {
  const headers = { "Content-Type": "application/json", "X-Seat": seatToken.get() };
  return ask(address(path), { method: "POST", headers, body: JSON.stringify(body) });
}
