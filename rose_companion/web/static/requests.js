// Asking the laptop. Every request is safe to send twice, so one that gets no answer is sent again.

import { tell } from "./dom.js";
import { language, seatToken } from "./memory.js";

const PATIENCE_MS = 5000;
let labels = {};

export function useLabels(latest) {
  labels = latest;
}

export function address(path, query = {}) {
  return `${path}?${new URLSearchParams({ lang: language.get() || navigator.languages.join(), ...query })}`;
}

/** `{answer}`, or `{refusal}` in the laptop's words, or neither if it could not be reached. */
async function ask(url, options) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { ...options, signal: stop.signal });
    if (response.ok) return { answer: await response.json() };
    if (response.status === 429) return {};
    const said = await response.json().catch(() => ({}));
    return { refusal: said.message ?? (response.status === 404 ? labels.gone : undefined) };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}

/** The answer. A failure is shown here, and the caller gets null. */
async function orTell(request) {
  let { answer, refusal } = await request();
  // Safari does not do this itself when a kept-alive connection has closed.
  if (!answer && !refusal) ({ answer, refusal } = await request());
  if (!answer) tell(refusal ?? labels.no_reply);
  return answer ?? null;
}

export function send(path, body) {
  const headers = { "Content-Type": "application/json", "X-Seat": seatToken() };
  return ask(address(path), { method: "POST", headers, body: JSON.stringify(body) });
}

export const get = (path, query) => orTell(() => ask(address(path, query)));
export const post = (path, body) => orTell(() => send(path, body));
