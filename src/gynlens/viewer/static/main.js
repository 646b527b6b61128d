// Moves from case to case, and saves decisions. A decision shows as made only once the server has stored it.

import { keyHelp, listen } from "./keys.js";
import * as oct from "./oct.js";
import { $, UNFIT, count, fileName, fill, get, hint, make, post, tell, toast } from "./page.js";
import { showChoices, showFinding, showHistory } from "./panels.js";
import * as photograph from "./photograph.js";
import * as slide from "./slide.js";
import { Stage } from "./stage.js";
import * as watch from "./watch.js";
import { Worklist } from "./worklist.js";

const VIEWERS = { photograph, oct, slide };
const READER = `reader at ${location.pathname}`; // A later review on the same port may be another's.
const stage = new Stage(document.querySelector("canvas"));
const session = await get("session");
const { blind } = session;
let reader, worklist, cases;
let wanted = null; // The case last asked for.
let shown = null; // The case on the screen, with its details and its keys. Null while another loads.
let opening = 0; // Counts the requests to move on. Of those that wait for a save, the last wins.
let saving = Promise.resolve(true); // Whether the decisions on their way were all stored.

const queue = () => worklist?.queue ?? cases;
const neighbour = (by) => queue()[queue().indexOf(wanted) + by];
const step = (by) => open(neighbour(by));

/** A case is left only once its note and decisions are stored. If one fails, it stays. */
async function open(item) {
  if (!item) return;
  const turn = ++opening;
  const stored = await Promise.all([saving, saveNote()]);
  if (turn !== opening || stored.includes(false)) return;
  [wanted, shown] = [item, null];
  document.querySelector("aside").inert = true; // What is typed or clicked there now would belong to no case.
  worklist?.select(item);
  const path = `cases/${item.key}`;
  const { details, loaded } = await load(path);
  if (wanted !== item || shown) return;
  show({ item, path, details }, loaded);
  preload(neighbour(1)).catch(() => {});
}

async function load(path) {
  let details = { classes: [] };
  try {
    details = await get(path);
    return { details, loaded: !details.problem && (await VIEWERS[details.viewer].load(path, details)) };
  } catch (error) {
    // A blinded reader has nothing but the image to go by.
    return { details: { ...details, problem: error.message, classes: blind ? [] : details.classes } };
  }
}

async function preload(item) {
  if (!item) return;
  const path = `cases/${item.key}`;
  const details = await get(path);
  if (details.image) await VIEWERS[details.viewer].preload(path, details);
}

function show(current, loaded) {
  const { item, details } = current;
  shown = current;
  const offered = {
    ...current,
    key: item.key,
    stage,
    tools: fill($("tools")),
    panel: fill($("evidence")),
    save: (decision) => save(current, decision),
    isCurrent: () => shown === current,
    open: (key) => open(cases.find((other) => other.key === key)),
  };
  hint(details.problem ?? "");
  if (loaded) current.keys = VIEWERS[details.viewer].show(offered, loaded);
  else stage.show([1, 1], null);
  describe(current);
  watch.restart();
  document.querySelector("aside").inert = false;
  document.body.dataset.case = item.key;
}

function describe({ item, details }) {
  if (blind) {
    fill($("title"), `Case ${count(cases.indexOf(item) + 1)} of ${count(cases.length)}`);
    return showChoices(details.classes, item.decided, { call, step });
  }
  fill($("title"), item.patient.patient || fileName(item.name));
  $("print").href = `report/${item.key}`;
  if (!details.review) return ["visits", "finding", "choices", "history"].forEach((id) => fill($(id)));
  fill(
    $("visits"),
    details.visits.map(({ job, visit, call }) => `${job}${visit && `, visit ${visit}`}: ${call}`).join(" · "),
  );
  showFinding(item, details);
  showChoices(details.classes, details.review.calls[reader], { call, agree, note: saveNote });
  showHistory(details.review);
}

/** Whether it was stored. Decisions go one at a time, in the order made. One that fails takes those behind it along. */
function save(current, decision) {
  if (shown !== current) return Promise.resolve(false);
  const body = { ...decision, reader, seconds: watch.read() };
  const own = saving
    .then((earlier) => earlier && send(current, body))
    .then((stored) => {
      if (saving === own) saving = Promise.resolve(true);
      if (stored) toast("Saved");
      return stored;
    });
  return (saving = own);
}

async function send(current, body) {
  try {
    const answer = await post(`${current.path}/decisions`, body);
    current.details.review = blind ? undefined : answer;
    current.item.decided = blind ? answer.decided : answer.outcome;
    if (!blind && shown === current) showHistory(answer);
  } catch (error) {
    toast(`Not saved. ${error.message}`, true);
    return false;
  }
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
  const saved = await save(shown, { kind: "note", value });
  if (!saved) note.value = value;
  return saved;
}

async function decide(decision) {
  const current = shown;
  if (!current || current.deciding) return; // A key pressed early must not land on a case not yet seen.
  const turn = opening;
  current.deciding = true;
  const stored = await Promise.all([saving, saveNote(), save(current, decision)]);
  current.deciding = false;
  if (stored.includes(false) || turn !== opening) return;
  const next = blind
    ? cases
        .slice(cases.indexOf(wanted))
        .concat(cases)
        .find((item) => !item.decided)
    : neighbour(1);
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

listen(() => ({
  ...Object.fromEntries((shown?.details.classes ?? []).map((name, at) => [at + 1, () => call(name)])),
  0: () => call(UNFIT),
  a: !blind && agree,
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
}));
onunhandledrejection = ({ reason }) => toast(reason.message, true);
onbeforeunload = (event) => $("note")?.value.trim() && event.preventDefault();
$("show-keys").onclick = () => tell("Keys", keyHelp(blind));
$("export").onclick = async () =>
  tell(
    "Exported",
    (await post("export")).map((line) => make("p", {}, line)),
  );
$("reader").onclick = () => {
  sessionStorage.setItem(READER, "");
  location.reload();
};

function askName() {
  $("naming").showModal();
  return new Promise((resolve) => ($("naming").onclose = () => resolve($("name").value.trim() || askName())));
}

document.body.classList.toggle("blind", blind);
fill($("mode"), blind ? "Blinded reading" : "Review");
reader = (sessionStorage.getItem(READER) ?? session.reader) || (await askName());
sessionStorage.setItem(READER, reader);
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
