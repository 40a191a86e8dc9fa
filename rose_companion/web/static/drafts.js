// The picks made so far for each of my tasks. The laptop judges them again whenever the game changes,
// and they are sent until it answers.

import { tell } from "./dom.js";
import { halfMade, randomId } from "./memory.js";
import { post, send } from "./requests.js";
import { myMonk } from "./secrets.js";

const RETRY_MS = 1500;

let view = null;
let redraw, onEntered, retrying;
// By task: {picks, ahead, id, isSecret}. `ahead` is advice that cannot be picked yet; `id` names a confirming tap.
let drafts = {};
// My secret answer, kept to be sent again if the laptop restarts before all are in.
// Its task's id is never used again once the question has been answered, changed or undone.
let sealed = null;
let owner = "";
let chosen = "";
let putOff = [];
const store = () => halfMade.set({ owner, chosen, drafts, putOff, sealed });
const load = () => ({ owner = "", chosen = "", drafts = {}, putOff = [], sealed = null } = halfMade.get());
load();
// The laptop's last answer, as {task, picks, step}.
let known = null;
let requests = 0;
let isUnanswered = false;

const tasks = () => view?.me?.tasks.filter((task) => !drafts[task.id]?.isIn) ?? [];
const isPressing = (task) => task.is_due && !putOff.includes(task.id);
const draftOf = (task) => drafts[task.id] ?? { picks: task.begun, ahead: [] };
const isSame = (picks, others) => picks.join() === others.join();

export const isDue = () => tasks().some(isPressing);
export const taskInHand = () => tasks().find(({ id }) => id === chosen) ?? tasks().find(isPressing);
export const otherTasks = () => tasks().filter((task) => task !== taskInHand());
export const pickCount = () => (taskInHand() ? draftOf(taskInHand()).picks.length + !isPressing(taskInHand()) : 0);

/** What to draw for the task in hand. While it `isWaiting`, that is the step before the last tap. */
export function standing() {
  const task = taskInHand();
  const { picks } = draftOf(task);
  if (!picks.length) return { step: task.first, isWaiting: false, isUnanswered: false };
  const isKnown = known?.task === task.id;
  const isWaiting = !isKnown || !isSame(known.picks, picks);
  return { step: isKnown ? known.step : task.first, isWaiting, isUnanswered: isWaiting && isUnanswered };
}

export function followDrafts(next, onChange, onCounted) {
  [view, redraw, onEntered] = [next, onChange, onCounted];
  if (view.is_paused) return;
  if (!view.me) return halfMade.set(null);
  // Another tab may have gone on since.
  load();
  const mine = `${view.game} ${view.me.person}`;
  if (owner !== mine) [owner, drafts, putOff, sealed] = [mine, {}, [], null];
  const isOpen = (id) => view.me.tasks.some((task) => task.id === id);
  let hasCounted = false;
  for (const [id, draft] of Object.entries(drafts)) {
    const hasReceipt = view.me.receipts.includes(draft.id ?? draft.earlierId);
    hasCounted ||= hasReceipt && !draft.isIn;
    if (hasReceipt && draft.isSecret) sealed = { task: id, picks: draft.picks };
    const isLost = !hasReceipt && !draft.isIn && !isOpen(id);
    if (isLost && draft.picks.length && id === chosen) tell(view.labels.changed);
    if (hasReceipt || !isOpen(id)) delete drafts[id];
  }
  if (sealed && !view.me.sealed) {
    if (isOpen(sealed.task)) [chosen, drafts[sealed.task]] = [sealed.task, { ...sealed, ahead: [], id: randomId(), isSecret: true }];
    sealed = null;
  }
  putOff = putOff.filter(isOpen);
  if (hasCounted || !isOpen(chosen)) chosen = "";
  // With news, the entry may have been undone again.
  if (hasCounted && !view.news) onEntered();
  sync();
}

function change(task, draft) {
  tell("");
  // Back does not call a confirming tap back: it may have reached the laptop.
  const { id, earlierId = id } = draftOf(task);
  [drafts[task.id], chosen, isUnanswered] = [{ ahead: [], earlierId, ...draft }, task.id, false];
  sync();
  redraw();
}

export function pick(value, isReplacing = false) {
  const task = taskInHand();
  const { picks, ahead } = draftOf(task);
  const kept = isReplacing ? picks.slice(0, -1) : picks;
  change(task, { picks: value ? [...kept, value] : kept, ahead });
}

export function confirm(value) {
  const task = taskInHand();
  change(task, { picks: [...draftOf(task).picks, value], id: randomId(), isSecret: task.is_secret });
}

/** The old answer is not sent again, even if the laptop never hears that it is being changed. */
export function changeAnswer() {
  sealed = null;
  store();
  post("unseal", {});
}

export function takeBackPick() {
  const task = taskInHand();
  const { picks } = draftOf(task);
  if (picks.length) return change(task, { picks: picks.slice(0, -1) });
  chosen = "";
  sync();
  redraw();
}

export const startAgain = () => change(taskInHand(), { picks: [] });
export const choose = (task) => change(task, draftOf(task));

export function putOffTask() {
  [putOff, chosen] = [[...putOff, taskInHand().id], ""];
  sync();
  redraw();
}

/** False if there is no longer such a task. */
export function fillIn(kind, [first, ...ahead]) {
  const task = tasks().find((each) => each.kind === kind);
  if (task) change(task, { picks: first ? [first] : [], ahead });
  return Boolean(task);
}

/** To be called again when my monk has changed, since a private warning may depend on him. */
export async function sync() {
  clearTimeout(retrying);
  store();
  const [mine, task] = [++requests, taskInHand()];
  if (!task) return;
  const draft = draftOf(task);
  const picks = [...draft.picks, ...draft.ahead];
  if (!picks.length) return void (known = null);
  const { answer, refusal } = await send("step", { task: task.id, picks, id: draft.id, monk: myMonk() });
  if (mine !== requests) return;
  isUnanswered = !answer && !refusal;
  if (isUnanswered) retrying = setTimeout(sync, RETRY_MS);
  else if (refusal) refuse(task, draft, refusal);
  else if (answer.done) finish(draft);
  else accept(task, draft, answer.step);
  store();
  redraw();
}

/** The view that shows the entry is on its way. Until it comes, the task is only hidden. */
function finish(draft) {
  [draft.isIn, chosen] = [true, ""];
  onEntered();
}

function refuse(task, draft, refusal) {
  tell(refusal);
  drafts[task.id] = { picks: known?.task === task.id ? known.picks : [], ahead: [] };
}

function accept(task, draft, step) {
  const picks = step.picks.map(({ value }) => value);
  const isCut = picks.length < draft.picks.length;
  if (isCut) tell(draft.id && step.confirm ? view.labels.look_again : view.labels.pick_closed);
  drafts[task.id] = { earlierId: draft.earlierId, picks, ahead: isCut || step.confirm ? [] : step.unused };
  known = { task: task.id, picks, step };
}
