// What stands beside the image: the model's finding, the choices, and what has been decided.

import { $, UNFIT, count, fill, keyed, make } from "./page.js";

export function showFinding(item, { facts, chances, classes, positive, warnings, validation }) {
  const bar = (chance, at) =>
    make(
      `.chance.${positive.includes(classes[at]) ? "positive" : "negative"}`,
      {},
      make("span.clip", {}, classes[at]),
      make("span", {}, make("i", { style: { width: `${chance * 100}%` } })),
      make("span", {}, `${Math.round(chance * 100)}%`),
    );
  const lines = [
    chances.length && `Score ${item.score.toFixed(2)}; positive from ${Number(facts.threshold).toFixed(2)}.`,
    facts.objects_found &&
      `${count(Number(facts.objects_found))} objects${facts.objects_positive ? `, ${count(Number(facts.objects_positive))} called ${positive.join(" or ")}` : ""}.`,
    facts.used && `From ${facts.used}.`,
    facts.truth && `Label given: ${facts.truth}.`,
  ];
  const cautions = [
    ...warnings,
    facts.seen_in_training === "True" && "The model was trained on this patient or image.",
  ];
  fill(
    $("finding"),
    make("h2", {}, "Model"),
    make(
      `.call.${item.state}`,
      {},
      make("b", {}, item.call),
      item.uncertain && make("span.pill.uncertain", {}, "uncertain"),
    ),
    facts.reason && make("p", {}, facts.reason),
    item.state === "unjudged" && make("p.soft", {}, "It has no call. It is not negative."),
    chances.map(bar),
    make("p.soft", { title: `Validation: ${validation}` }, lines.filter(Boolean).join(" ")),
    cautions.filter(Boolean).map((text) => make("details.warning", {}, make("summary", {}, text))),
  );
}

/** `mine` is this reader's standing call. Without `agree` the reading is blind. */
export function showChoices(classes, mine, { call, agree, note, step }) {
  const option = (key, value, text = value) => keyed(key, text, () => call(value), value === mine ? "on" : "");
  const stepper = (key, text, by) => make("button", { onclick: () => step(by) }, make("kbd", {}, key), text);
  const text = make("textarea", { id: "note", rows: 1, maxLength: 5000, placeholder: "Add a note (N), then Enter" });
  text.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    note();
  };
  fill(
    $("choices"),
    make("h2", {}, agree ? "Your decision" : "Your reading"),
    make(
      ".options",
      {},
      agree && keyed("A", "Agree with the model", agree, "wide"),
      classes.map((name, at) => option(at < 9 ? at + 1 : "", name)),
      option("0", UNFIT, "Cannot judge"),
    ),
    agree ? text : make(".options", {}, stepper("←", "Previous", -1), stepper("→", "Skip", 1)),
  );
}

export function showHistory({ history }) {
  const words = ({ kind, value }) =>
    ({ agree: "agreed", call: `called it ${value}`, note: `“${value}”`, points: "aligned the photographs" })[kind];
  const when = (at) => new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const line = (entry) =>
    make("p", {}, make("b", {}, entry.reader), " ", words(entry), " ", make("span.soft", {}, when(entry.at)));
  fill($("history"), history.length > 0 && [make("h2", {}, "Decided"), history.toReversed().map(line)]);
}
