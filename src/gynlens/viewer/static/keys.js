// From a key press to its action, on any layout of keyboard.

import { make } from "./page.js";

const ONCE = /^[\dacx]$/; // These save a decision, so holding one down does not repeat it.

/** `actions` gives what each key does now, by the character that it types or by its lower-case name. */
export function listen(actions) {
  document.onkeydown = (event) => {
    const typing = event.target.matches("textarea, input:not([type=range], [type=checkbox])");
    if (typing && event.key === "Escape") event.target.blur();
    if (typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const bound = actions();
    // Where digits need Shift, as on AZERTY, their keys work without it too, unless they type another command.
    const place = !event.shiftKey && /^Digit(\d)$/.exec(event.code)?.[1];
    const key = [event.key.toLowerCase(), place].find((name) => bound[name]);
    if (!key) return;
    event.preventDefault();
    if (!(event.repeat && ONCE.test(key))) bound[key]();
  };
}

const KEYS = [
  ["← →", "The previous and the next case"],
  ["1 to 9", "Call the case that class"],
  ["0", "It cannot be judged"],
  ["↑ ↓", "Step through frames, or a slide's objects"],
  ["+ − F", "Zoom in, out, and to fit. The wheel zooms too, and dragging pans"],
];
const REVIEW_KEYS = [
  ["A", "Agree with the model"],
  ["X", "Reject the chosen object or lesion, or restore it"],
  ["C", "Give the chosen object the next class"],
  ["S", "The next scale of OCT evidence"],
  ["N", "Write a note"],
  ["/", "Search"],
];
export const keyHelp = (blind) =>
  [...KEYS, ...(blind ? [] : REVIEW_KEYS)].map(([key, text]) => make("p", {}, make("kbd", {}, key), " ", text));
