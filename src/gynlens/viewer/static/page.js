// Small things that every part of the page uses. Users' text only ever becomes text nodes.

export const $ = (id) => document.getElementById(id);
export const UNFIT = "(cannot judge)";
export const REJECTED = "(rejected)";
export const fileName = (path) =>
  path
    .replace(/[\\/]+$/, "")
    .split(/[\\/]/)
    .pop();
export const count = (number) => number.toLocaleString("en");

/** An element from "tag.class.class", its properties and its children. */
export function make(name, { style, ...properties } = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = Object.assign(document.createElement(tag || "div"), properties);
  element.classList.add(...classes.filter(Boolean));
  Object.assign(element.style, style);
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

/** The second click of a double click does nothing, since the next case may be on show by then. */
export const keyed = (key, text, action, classes = "") =>
  make(`button.${classes}`, { onclick: ({ detail }) => detail < 2 && action() }, key && make("kbd", {}, key), text);

export function slider(text, value, change, range = { min: 0, max: 1, step: 0.01 }) {
  const input = make("input", { type: "range", ...range, value, oninput: () => change(Number(input.value)) });
  input.onpointerup = () => input.blur();
  return make("label", {}, text, input);
}

export const toggle = (text, checked, change) =>
  make(
    "label",
    {},
    make("input", { type: "checkbox", checked, onchange: (event) => change(event.target.checked) }),
    text,
  );

async function request(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("The server has stopped. Start gynlens review again, and open its new link.");
  });
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  throw new Error(typeof detail === "string" ? detail : `The server refused this (${response.status}).`);
}

export const get = async (path) => (await request(path)).json();
export const picture = async (path) => createImageBitmap(await (await request(path)).blob());
export async function post(path, body = {}) {
  const headers = { "Content-Type": "application/json" };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/** Remembers the last few answers, so that the next case can be fetched early. */
export function remembering(fetcher, most) {
  const answers = new Map();
  return (path) => {
    const answer = answers.get(path) ?? fetcher(path);
    answers.delete(path);
    answers.set(path, answer);
    answer.catch(() => answers.delete(path));
    if (answers.size > most) answers.delete(answers.keys().next().value);
    return answer;
  };
}

let fading;
/** An error stays until the next message. */
export function toast(text, error = false) {
  Object.assign($("toast"), { textContent: text, hidden: false, className: error ? "error" : "" });
  clearTimeout(fading);
  if (!error) fading = setTimeout(() => ($("toast").hidden = true), 1400);
}

export const hint = (text) => Object.assign($("hint"), { textContent: text, hidden: !text });

export function tell(title, ...children) {
  fill($("message").querySelector("h2"), title);
  fill($("message").querySelector("div"), ...children);
  $("message").showModal();
}
