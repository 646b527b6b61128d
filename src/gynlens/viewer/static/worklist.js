// The list of patients. Only the rows in sight exist, so its length costs nothing.

import { $, count, fileName, fill, make } from "./page.js";

const ROW = 54;
const KINDS = { grade: "image", lesion: "photograph", oct: "scan", cytology: "slide" };
const FILTERS = {
  All: () => true,
  "To do": (item) => !item.decided,
  Positive: (item) => item.state === "positive",
  "Not judged": (item) => item.state === "unjudged",
  Uncertain: (item) => item.uncertain,
  Changed: (item) => item.decided === "changed" || item.decided === "disputed",
};

export class Worklist {
  filter = "All";
  current = null;

  constructor(patients, open) {
    Object.assign(this, { patients, open, all: patients.flatMap((patient) => patient.cases) });
    for (const patient of patients) for (const item of patient.cases) item.patient = patient;
    $("search").oninput = () => this.narrow();
    $("search").onkeydown = ({ key }) => {
      if (key !== "Enter") return;
      $("search").blur();
      open(this.queue[0]);
    };
    $("list").onscroll = onresize = () => this.draw();
    this.narrow();
  }

  /** `queue` holds the cases that pass. One that is then decided stays until the filter changes. */
  narrow(filter = this.filter) {
    const text = $("search").value.trim().toLowerCase();
    const named = (item) => item.patient.patient.toLowerCase().includes(text) || item.name.toLowerCase().includes(text);
    this.filter = filter;
    this.queue = this.all.filter((item) => FILTERS[filter](item) && named(item));
    this.listed = [...new Set(this.queue.map((item) => item.patient))];
    $("list").scrollTop = 0;
    this.draw();
  }

  select(item) {
    this.current = item;
    const [list, top] = [$("list"), this.listed.indexOf(item.patient) * ROW];
    if (top >= 0) list.scrollTop = Math.min(Math.max(list.scrollTop, top + ROW - list.clientHeight), top);
    this.draw();
  }

  draw() {
    const chip = ([name, passes]) =>
      make(
        `button.${name === this.filter ? "on" : ""}`,
        { onclick: () => this.narrow(name) },
        name,
        " ",
        make("span.soft", {}, count(this.all.filter(passes).length)),
      );
    fill($("filters"), Object.entries(FILTERS).map(chip));
    $("rows").style.height = `${this.listed.length * ROW}px`;
    const first = Math.floor($("list").scrollTop / ROW);
    const rows = this.listed
      .slice(first, first + innerHeight / ROW + 1)
      .map((patient, at) => this.#row(patient, first + at));
    fill($("rows"), rows.length ? rows : make("p.soft", {}, "No case matches."));
    const tab = (item) =>
      make(
        `button.${item.state}.${item === this.current ? "on" : ""}`,
        { onclick: () => this.open(item), title: item.name },
        make("span.clip", {}, fileName(item.name)),
        make("span.pill", {}, item.call),
        item.decided && make("span.done", {}, "✓"),
      );
    fill($("tabs"), this.current?.patient.cases.map(tab));
    $("tabs").querySelector(".on")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #row(patient, position) {
    const { cases } = patient;
    const [worst] = cases;
    const tally = (test, name) => (cases.some(test) ? [`${cases.filter(test).length} ${name}`] : []);
    const kinds = new Set(cases.map((item) => KINDS[item.job]));
    const flags = [...tally(FILTERS["Not judged"], "not judged"), ...tally(FILTERS.Uncertain, "uncertain")];
    const done = cases.filter((item) => item.decided).length;
    const what = `${cases.length} ${kinds.size > 1 ? "case" : [...kinds][0]}${cases.length > 1 ? "s" : ""}`;
    return make(
      `.row.${worst.state}.${patient === this.current?.patient ? "on" : ""}`,
      {
        style: { top: `${position * ROW}px` },
        onclick: () => this.open(this.queue.find((item) => item.patient === patient)),
      },
      make(
        "",
        {},
        make("b.clip", {}, patient.patient || fileName(worst.name)),
        make("span.pill", {}, worst.call, worst.score !== null && ` ${worst.score.toFixed(2)}`),
      ),
      make(
        ".soft",
        {},
        make("span.clip", {}, [what, ...flags].join(" · ")),
        done > 0 && make("span.done", {}, done === cases.length ? "✓" : `${done}/${cases.length}`),
      ),
    );
  }
}
