// Moves from case to case, and saves decisions. A decision shows as made only once the server has stored it.

import * as oct from "./oct.js";
import { $, UNFIT, count, fileName, fill, get, hint, make, post, tell, toast } from "./page.js";
import { keyHelp, showChoices, showFinding, showHistory } from "./panels.js";
import * as photograph from "./photograph.js";
import * as slide from "./slide.js";
import { Stage } from "./stage.js";
import { Worklist } from "./worklist.js";

const VIEWERS = { photograph, oct, slide };
const stage = new Stage(document.querySelector("canvas"));
const session = await get("session");
const { blind } = session;
let reader, worklist, cases;
let wanted = null; // The case last asked for.
let shown = null; // The case on the screen, with its details and its keys. Null while another loads.

// Time with the case in sight.
const watch = {
  seconds: 0,
  since: 0,
  restart() {
    [this.seconds, this.since] = [0, performance.now()];
  },
  read() {
    return this.seconds + (performance.now() - this.since) / 1000;
  },
};
document.onvisibilitychange = () => (document.hidden ? (watch.seconds = watch.read()) : (watch.since = performance.now()));

const queue = () => worklist?.queue ?? cases;
const neighbour = (by) => queue()[queue().indexOf(wanted) + by];
const step = (by) => open(neighbour(by));

async function open(item) {
  if (!item || !(await saveNote())) return;
  [wanted, shown] = [item, null];
  worklist?.select(item);
  const path = `cases/${item.key}`;
  const details = await get(path).catch((error) => ({ classes: [], problem: error.message }));
  const viewer = VIEWERS[details.viewer];
  const loaded = details.problem ? null : await viewer.load(path, details).catch((error) => void (details.problem = error.message));
  if (wanted !== item) return;
  const current = (shown = { item, path, details });
  const [tools, panel] = [fill($("tools")), fill($("evidence"))];
  hint(details.problem ?? "");
  if (loaded) {
    const isCurrent = () => shown === current;
    const jump = (key) => open(cases.find((other) => other.key === key));
    current.keys = viewer.show({ ...current, key: item.key, stage, tools, panel, save, isCurrent, open: jump }, loaded);
  } else stage.show([1, 1], null);
  describe(current);
  watch.restart();
  document.body.dataset.case = item.key;
  const next = neighbour(1);
  if (next) get(`cases/${next.key}`).then((own) => own.image && VIEWERS[own.viewer].preload(`cases/${next.key}`, own)).catch(() => {});
}

function describe({ item, details }) {
  if (blind) {
    fill($("title"), `Case ${count(cases.indexOf(item) + 1)} of ${count(cases.length)}`);
    return showChoices(details.classes, item.decided, { call, step });
  }
  fill($("title"), item.patient.patient || fileName(item.name));
  $("print").href = `report/${item.key}`;
  if (!details.review) return ["visits", "finding", "choices", "history"].forEach((id) => fill($(id)));
  fill($("visits"), details.visits.map(({ job, visit, call }) => `${job}${visit && `, visit ${visit}`}: ${call}`).join(" · "));
  showFinding(item, details);
  showChoices(details.classes, details.review.calls[reader], { call, agree, note: saveNote });
  showHistory(details.review);
}

/** Whether it was stored. */
async function save(decision) {
  if (!shown) return false;
  const current = shown;
  try {
    const answer = await post(`${current.path}/decisions`, { ...decision, reader, seconds: watch.read() });
    current.details.review = blind ? undefined : answer;
    current.item.decided = blind ? answer.decided : answer.outcome;
    if (!blind && shown === current) showHistory(answer);
  } catch (error) {
    toast(`Not saved. ${error.message}`, true);
    return false;
  }
  toast("Saved");
  showProgress();
  return true;
}

/** A note that is still being typed is saved before its case is left. */
async function saveNote() {
  const note = $("note");
  const value = note?.value.trim();
  if (!shown || !value) return true;
  note.value = "";
  note.blur();
  const saved = await save({ kind: "note", value });
  if (!saved) note.value = value;
  return saved;
}

async function decide(decision) {
  const current = shown;
  if (!current || current.deciding) return; // A key pressed early must not land on a case not yet seen.
  current.deciding = true;
  const saved = (await saveNote()) && shown === current && (await save(decision));
  current.deciding = false;
  if (!saved || shown !== current) return;
  const next = blind ? cases.slice(cases.indexOf(wanted)).concat(cases).find((item) => !item.decided) : neighbour(1);
  if (next) return open(next);
  describe(current);
  watch.restart();
  hint(blind ? "You have read every case. Thank you." : "That was the last case in this list.");
}
const call = (value) => decide({ kind: "call", value });
const agree = () => decide({ kind: "agree" });

function showProgress() {
  const done = cases.filter((item) => item.decided).length;
  Object.assign($("bar"), { max: cases.length || 1, value: done });
  fill($("progress"), `${count(done)} of ${count(cases.length)} ${blind ? "read" : "reviewed"}`);
  worklist?.draw();
}

async function refreshProgress() {
  const outcomes = await get("progress");
  for (const item of cases) item.decided = outcomes[item.key];
  showProgress();
}

document.onkeydown = (event) => {
  const typing = event.target.matches("textarea, input:not([type=range], [type=checkbox])");
  if (typing && event.key === "Escape") event.target.blur();
  if (typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  // A digit goes by its place on the keyboard, since some layouts need Shift to type one.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const key = digit && !event.key.startsWith("Arrow") ? `${event.shiftKey ? "shift+" : ""}${digit}` : event.key.toLowerCase();
  const deciding = { 0: () => call(UNFIT), ...(blind ? {} : { a: agree }) };
  shown?.details.classes.forEach((name, at) => (deciding[at + 1] = () => call(name)));
  const action = {
    arrowright: () => step(1),
    arrowleft: () => step(-1),
    "+": () => stage.zoomBy(1.5),
    "=": () => stage.zoomBy(1.5),
    "-": () => stage.zoomBy(1 / 1.5),
    f: () => stage.fit(),
    n: () => $("note")?.focus(),
    "/": () => $("search").focus(),
    "?": () => $("show-keys").click(),
    ...shown?.keys,
    ...(event.repeat ? {} : deciding),
  }[key];
  if (!action) return;
  event.preventDefault();
  action();
};
onunhandledrejection = ({ reason }) => toast(reason.message, true);
onbeforeunload = (event) => $("note")?.value.trim() && event.preventDefault();
$("show-keys").onclick = () => tell("Keys", keyHelp(blind));
$("export").onclick = async () => tell("Exported", (await post("export")).map((line) => make("p", {}, line)));
$("reader").onclick = () => (sessionStorage.setItem("reader", ""), location.reload());

function askName() {
  $("naming").showModal();
  return new Promise((resolve) => ($("naming").onclose = () => resolve($("name").value.trim() || askName())));
}

document.body.classList.toggle("blind", blind);
fill($("mode"), blind ? "Blinded reading" : "Review");
reader = (sessionStorage.getItem("reader") ?? session.reader) || (await askName());
sessionStorage.setItem("reader", reader);
fill($("reader"), reader);
if (blind) {
  cases = await get(`reading?reader=${encodeURIComponent(reader)}`);
  showProgress();
} else {
  worklist = new Worklist(await get("worklist"), open);
  cases = worklist.all;
  await refreshProgress();
  setInterval(() => refreshProgress().catch(() => {}), 15_000); // Others may be reviewing too.
}
open(cases.find((item) => !item.decided) ?? cases[0]);
