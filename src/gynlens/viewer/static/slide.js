// A slide: deep zoom with its objects' outlines, and a gallery of the worst.

import { REJECTED, count, fill, get, hint, keyed, make, toggle } from "./page.js";
import { outline, tag } from "./stage.js";
import { Tiles } from "./tiles.js";

const PAGE = 9;
const MOST_DRAWN = 3000;
const COLOURS = { positive: "#e0261a", negative: "#12966b", ranked: "#456", rejected: "#999" };
const shown = { outlines: true };

export const preload = () => {};
export const load = async () => ({});

export function show({ path, details, stage, tools, panel, save, isCurrent }) {
  const { size, mpp } = details.image;
  const tiles = new Tiles(
    path,
    details.image,
    () => stage.draw(),
    (error) => isCurrent() && hint(`Part of the slide is missing. ${error.message}`),
  );
  let [objects, selected, page] = [[], -1, 0];

  const verdict = (number) => details.review.objects[number] ?? objects[number].call;
  function state(number) {
    const name = verdict(number);
    return name === REJECTED
      ? "rejected"
      : !name
        ? "ranked"
        : details.positive.includes(name)
          ? "positive"
          : "negative";
  }

  function paint(context, unit) {
    const [left, top, right, bottom] = stage.box;
    stage.canvas.dataset.sharp = tiles.paint(context, stage.box, unit, !stage.flying);
    let drawn = 0;
    const paths = Object.fromEntries(Object.keys(COLOURS).map((name) => [name, new Path2D()]));
    for (let number = 0; shown.outlines && number < objects.length && drawn < MOST_DRAWN; number++) {
      const { x, y, reach, rings } = objects[number];
      if (x + reach < left || x - reach > right || y + reach < top || y - reach > bottom) continue;
      const [tone, tiny] = [state(number), reach < 2 * unit];
      if (tiny && tone === "negative") continue;
      drawn++;
      if (tiny) paths[tone].rect(x - unit / 2, y - unit / 2, unit, unit);
      else if (rings) paths[tone].addPath(outline(rings));
      else {
        paths[tone].moveTo(x + reach, y);
        paths[tone].arc(x, y, reach, 0, 2 * Math.PI);
      }
    }
    context.lineWidth = 1.6 * unit;
    for (const [tone, own] of Object.entries(paths)) {
      context.strokeStyle = COLOURS[tone];
      context.stroke(own);
    }
    if (shown.outlines && selected >= 0) {
      const { x, y, reach } = objects[selected];
      const half = reach + 10 * unit;
      Object.assign(context, { strokeStyle: "#0a9fd6", lineWidth: 2.5 * unit });
      context.strokeRect(x - half, y - half, 2 * half, 2 * half);
    }
    const length = 10 ** Math.floor(Math.log10(200 * unit * mpp));
    const [x, y] = [left + 12 * unit, bottom - 14 * unit];
    context.fillStyle = "#0a9fd6";
    context.fillRect(x, y, length / mpp, 4 * unit);
    tag(context, length < 1000 ? `${length} µm` : `${length / 1000} mm`, x, y - 21 * unit, unit);
    if (drawn === MOST_DRAWN) tag(context, `The worst ${count(drawn)} in view are marked`, x, top + 8 * unit, unit);
  }

  function select(number, fly = true) {
    if (!objects[number]) return;
    [selected, page] = [number, Math.floor(number / PAGE)];
    const { x, y, reach } = objects[number];
    if (fly) stage.fly(x, y, Math.min(4 * mpp, stage.canvas.clientHeight / (5 * reach)));
    stage.draw();
    gallery();
  }

  function clicked(x, y) {
    const gaps = objects.map((item) => Math.hypot(item.x - x, item.y - y));
    const nearest = gaps.reduce((best, gap, at) => (gap < gaps[best] ? at : best), 0);
    if (gaps[nearest] < objects[nearest]?.reach + 6 / stage.view.zoom) select(nearest, false);
  }

  async function judge(value) {
    if (selected < 0) return;
    await save({ kind: "object", object: selected, value });
    refresh();
  }

  function refresh() {
    if (!isCurrent()) return;
    gallery();
    stage.draw();
  }

  function nextClass() {
    const { classes } = details;
    if (selected >= 0 && classes.length) judge(classes[(classes.indexOf(verdict(selected)) + 1) % classes.length]);
  }

  const reject = () => selected >= 0 && judge(verdict(selected) === REJECTED ? "" : REJECTED);

  function gallery() {
    const first = page * PAGE;
    const card = ({ score }, at) =>
      make(
        `button.${state(first + at)}.${first + at === selected ? "on" : ""}`,
        { onclick: () => select(first + at), title: verdict(first + at) },
        (crops[first + at] ??= make("img", { src: `api/${path}/crops/${first + at}`, alt: "" })),
        make(
          "span.clip",
          {},
          details.review.objects[first + at] ?? `#${first + at + 1} ${score === null ? "" : `· ${score.toFixed(2)}`}`,
        ),
      );
    const turn = (by) => () => {
      page = Math.min(Math.max(page + by, 0), Math.floor((objects.length - 1) / PAGE));
      gallery();
    };
    fill(
      panel,
      make(
        "h2",
        {},
        `Worst objects: ${count(first + 1)} to ${count(Math.min(first + PAGE, objects.length))} of ${count(objects.length)}`,
      ),
      selected >= 0 && [
        make(
          ".options",
          {},
          keyed("X", "Reject", reject),
          details.classes.length > 0 && keyed("C", "Next class", nextClass),
        ),
        make(
          ".options",
          {},
          details.classes.map((name) => keyed("", name, () => judge(name))),
        ),
      ],
      make(".gallery", {}, objects.slice(first, first + PAGE).map(card)),
      objects.length > PAGE &&
        make(
          ".options",
          {},
          make("button", { onclick: turn(-1) }, "Worse"),
          make("button", { onclick: turn(1) }, "Milder"),
        ),
    );
  }

  const crops = {};
  if (details.evidence?.includes("objects")) {
    fill(
      tools,
      toggle(
        "Outlines",
        shown.outlines,
        stage.redrawing((on) => (shown.outlines = on)),
      ),
      make("span.soft", {}, make("kbd", {}, "↓"), make("kbd", {}, "↑"), "step through the objects"),
    );
    fill(panel, make("p.soft", {}, "Loading the objects…"));
    get(`${path}/objects`).then((found) => {
      objects = found.map(placed);
      refresh();
    });
  }
  stage.show(size, paint, clicked);
  return { x: reject, c: nextClass, arrowdown: () => select(selected + 1), arrowup: () => select(selected - 1) };
}

/** With its centre, and how far from that it reaches. */
function placed(item) {
  if (item.point) return { ...item, x: item.point[0], y: item.point[1], reach: item.point[2] };
  const [xs, ys] = [0, 1].map((axis) => item.rings[0].map((point) => point[axis]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { ...item, x: (left + right) / 2, y: (top + bottom) / 2, reach: Math.max(right - left, bottom - top) / 2 };
}
