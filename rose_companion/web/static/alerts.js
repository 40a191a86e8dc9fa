// A sound, a vibration and the tab's title when the table is waiting for me. Each can be turned off.

import { byId, el, fill } from "./dom.js";
import { alerts } from "./memory.js";

const Audio = window.AudioContext ?? window.webkitAudioContext;
const CHIME_HERTZ = [659, 880];
const WAYS = {
  sound: { works: Boolean(Audio), ring: chime },
  vibration: { works: Boolean(navigator.vibrate), ring: vibrate },
  title: { works: true, ring() {} },
};

let audio = null;

const ways = Object.keys(WAYS).filter((way) => WAYS[way].works);
const isOn = (way) => alerts.get()[way];

export function ring() {
  for (const way of ways.filter(isOn)) WAYS[way].ring();
}

export function drawAlerts(view, isDue) {
  const { labels } = view;
  document.title = isDue && isOn("title") ? `● ${labels.your_turn} · ${labels.title}` : labels.title;

  const toggle = (way) => () => {
    alerts.set({ ...alerts.get(), [way]: !isOn(way) });
    wakeAudio();
    if (isOn(way)) WAYS[way].ring();
    drawAlerts(view, isDue);
  };
  const attributes = (way) => ({ role: "switch", "data-alert": way, "aria-checked": String(isOn(way)), onclick: toggle(way) });
  fill(byId("alerts"), ways.map((way) => el("button.switch", attributes(way), labels[`alert_${way}`])));
}

// A browser allows sound only after a tap, and an iPhone takes the permission back when it sleeps.
function wakeAudio() {
  if (Audio && alerts.get().sound) (audio ??= new Audio()).resume();
}
addEventListener("click", wakeAudio, true);

function chime() {
  if (!audio) return;
  CHIME_HERTZ.forEach((hertz, index) => {
    const [tone, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + index * 0.16];
    tone.frequency.value = hertz;
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  });
}

function vibrate() {
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate([120, 80, 120]);
}
