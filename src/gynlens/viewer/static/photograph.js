// A photograph, with its heat map, outlines and biopsy points, and a wipe to the one before acetic acid.

import { REJECTED, fill, get, hint, keyed, make, picture, remembering, slider, toggle } from "./page.js";
import { marker, outline, tag } from "./stage.js";

const photographs = remembering(picture, 4);
const shown = { opacity: 0.6, outlines: true };

export const preload = (path) => photographs(`${path}/photograph`);

export async function load(path, { evidence = [] }) {
  const heat = evidence.includes("chance_map") ? "heat" : evidence.includes("heatmap") && "pictures/heatmap";
  const [image, map, objects] = await Promise.all([
    preload(path),
    heat && picture(`${path}/${heat}`),
    evidence.includes("objects") ? get(`${path}/objects`) : [],
  ]);
  return { image, map, objects, blended: heat !== "heat" };
}

export function show({ path, details, stage, tools, panel, save, isCurrent }, { image, map, objects, blended }) {
  const [width, height] = details.image.size;
  const lesions = objects.flatMap(({ rings }, number) => (rings ? [{ number, path: outline(rings) }] : []));
  const isRejected = (lesion) => details.review.objects[lesion.number] === REJECTED;
  let [selected] = lesions;
  let [before, wipe, sharpened] = [null, 0, image.width >= width];

  function paint(context, unit) {
    if (!sharpened && width / unit > image.width / devicePixelRatio) {
      sharpened = true;
      picture(`${path}/photograph?full=true`).then(stage.redrawing((full) => (image = full)));
    }
    context.drawImage(image, 0, 0, width, height);
    if (map) paintMap(context);
    if (before && wipe) {
      const edge = wipe * width;
      context.drawImage(before, 0, 0, before.width * wipe, before.height, 0, 0, edge, height);
      context.fillStyle = "#fff";
      context.fillRect(edge - unit, 0, 2 * unit, height);
      tag(context, "Before", edge - 62 * unit, 8 * unit, unit);
      tag(context, "After", edge + 8 * unit, 8 * unit, unit);
    }
    if (!shown.outlines) return;
    for (const lesion of lesions) {
      context.setLineDash(isRejected(lesion) ? [4 * unit, 6 * unit] : []);
      context.strokeStyle = isRejected(lesion) ? "#ccc" : "#3cff78";
      context.lineWidth = (lesion === selected && lesions.length > 1 ? 3.5 : 2) * unit;
      context.stroke(lesion.path);
    }
    context.setLineDash([]);
    objects
      .filter(({ point }) => point)
      .forEach(({ point: [x, y] }, at) => marker(context, `Biopsy ${at + 1}`, x, y, unit));
  }

  function paintMap(context) {
    // A grade's map is stored over a small copy of the part that the model saw, so mostly its colour is taken.
    const scale = Math.min(width / map.width, height / map.height);
    const [across, down] = blended ? [map.width * scale, map.height * scale] : [width, height];
    context.save();
    for (const [blend, share] of blended
      ? [
          ["source-over", 0.5],
          ["color", 1],
        ]
      : [["source-over", 0.5]]) {
      Object.assign(context, { globalAlpha: shown.opacity * share, globalCompositeOperation: blend });
      context.drawImage(map, (width - across) / 2, (height - down) / 2, across, down);
    }
    context.restore();
  }

  function select(x, y) {
    stage.context.resetTransform();
    selected = lesions.find((lesion) => stage.context.isPointInPath(lesion.path, x, y)) ?? selected;
    stage.draw();
  }

  async function reject() {
    if (selected) await save({ kind: "object", object: selected.number, value: isRejected(selected) ? "" : REJECTED });
    stage.draw();
  }

  async function align() {
    const aligned = await picture(`${path}/aligned`).catch(() => null);
    if (!isCurrent()) return;
    before = aligned;
    const control = aligned
      ? slider(
          "Before | after",
          wipe,
          stage.redrawing((value) => (wipe = value)),
        )
      : make("span.soft", {}, "The two photographs did not align.");
    const action = details.review ? (aligned ? "Align by hand" : "Mend alignment") : !aligned && "Show both";
    fill(pair, control, action && make("button", { onclick: pickPoints }, action));
    stage.draw();
  }

  /** The two side by side, at one height. A reviewer clicks a spot on the left, and the same on the right. */
  async function pickPoints() {
    const earlier = await picture(`${path}/before`);
    if (!isCurrent()) return;
    const left = (earlier.width * height) / earlier.height;
    const clicks = [];
    const leave = () => {
      hint("");
      stage.show([width, height], paint, select);
      align();
    };
    const ask = () =>
      hint(
        `Pair ${(clicks.length >> 1) + 1} of 4: click ${clicks.length % 2 ? "the same spot on the right" : "a landmark on the left"}.`,
      );
    async function clicked(x, y) {
      if (clicks.length === 8 || x > left !== (clicks.length % 2 === 1)) return;
      clicks.push([x, y]);
      stage.draw();
      if (clicks.length < 8) return ask();
      const scale = details.image.before_size[1] / height;
      const points = [0, 2, 4, 6].map((at) => [
        ...clicks[at].map((v) => v * scale),
        clicks[at + 1][0] - left,
        clicks[at + 1][1],
      ]);
      const saved = await save({ kind: "points", points });
      if (!isCurrent()) return;
      if (saved) {
        wipe = 0.5;
        return leave();
      }
      clicks.length = 0;
      stage.draw();
      ask();
    }
    const both = (context, unit) => {
      context.drawImage(earlier, 0, 0, left, height);
      context.drawImage(image, left, 0, width, height);
      clicks.forEach(([x, y], at) => marker(context, (at >> 1) + 1, x, y, unit));
    };
    stage.show([left + width, height], both, details.review && clicked);
    fill(pair, make("button", { onclick: leave }, "Back to the photograph"));
    if (details.review) ask();
  }

  const pair = make("span");
  fill(
    tools,
    map &&
      slider(
        "Heat map",
        shown.opacity,
        stage.redrawing((value) => (shown.opacity = value)),
      ),
    objects.length > 0 &&
      toggle(
        "Outlines",
        shown.outlines,
        stage.redrawing((on) => (shown.outlines = on)),
      ),
    pair,
  );
  if (lesions.length) {
    const advice = lesions.length > 1 && make("p.soft", {}, "Click a lesion to choose it.");
    fill(
      panel,
      make("h2", {}, "Lesions"),
      make("p", {}, details.facts.findings),
      advice,
      make(".options", {}, keyed("X", "Reject or restore the outline", reject)),
    );
  }
  if (details.image.before_size) align();
  stage.show([width, height], paint, select);
  return { x: reject };
}
