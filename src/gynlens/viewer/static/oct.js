// An OCT volume: its frames, the risk grid with its cross, each scale's evidence, and the clock face.

import { fill, make, picture, remembering, slider } from "./page.js";

const frames = remembering(picture, 40);
const shown = { opacity: 0.6, scale: 0 };
const SCALES = ["I", "II", "III", "IV"];

const firstFrame = (details) => (details.facts?.peak_frame ?? 1) - 1;
export const preload = (path, details) => frames(`${path}/frames/${firstFrame(details)}`);

export async function load(path, details) {
  const [image, sheet] = await Promise.all([preload(path, details), details.risks && picture(`${path}/heat`)]);
  return { image, sheet };
}

export function show({ path, key, details, stage, tools, panel, open }, { image, sheet }) {
  const {
    risks,
    image: { size, frames: total },
  } = details;
  const scales = SCALES.slice(-(risks?.scales ?? 4));
  const inCross = (frame, window) => total > 1 && risks.cross.some(([f, w]) => f === frame && w === window);
  let [frame, drawn] = [firstFrame(details), firstFrame(details)];

  function paint(context, unit) {
    context.drawImage(image, 0, 0, ...size);
    if (!risks) return;
    const [left, top, right, bottom] = risks.boxes[drawn];
    const [across, down] = [sheet.width / scales.length, sheet.height / total];
    const scale = Math.min(shown.scale, scales.length - 1);
    context.globalAlpha = shown.opacity;
    // Half a pixel in from the edges, so that its neighbours on the sheet do not bleed in.
    context.drawImage(
      sheet,
      scale * across + 0.5,
      drawn * down + 0.5,
      across - 1,
      down - 1,
      left,
      top,
      right - left,
      bottom - top,
    );
    Object.assign(context, { globalAlpha: 0.8, strokeStyle: "#fff", lineWidth: unit });
    const windows = risks.windows.filter((_, window) => inCross(drawn, window));
    if (windows.length) {
      const [from, to] = [windows[0][0], windows.at(-1)[1]].map((share) => left + share * (right - left));
      context.setLineDash([6 * unit, 5 * unit]);
      context.strokeRect(from, top, to - from, Math.min(bottom, size[1]) - top);
    }
  }

  async function go(wanted) {
    const asked = (frame = Math.min(Math.max(wanted, 0), total - 1));
    controls();
    const found = await frames(`${path}/frames/${asked}`);
    if (asked !== frame) return;
    [image, drawn] = [found, asked];
    stage.draw();
    for (const near of [asked - 1, asked + 1]) if (near >= 0 && near < total) frames(`${path}/frames/${near}`);
  }

  function setScale(scale) {
    shown.scale = scale % scales.length;
    controls();
    stage.draw();
  }

  function cell(risk, row, window) {
    const background = risk === null ? "#444" : `color-mix(in srgb, #ff5a4d ${risk * 100}%, #24303d)`;
    const title = `Frame ${row + 1}, window ${window + 1}: ${risk?.toFixed(2) ?? "not judged"}`;
    const classes = `${inCross(row, window) ? "cross" : ""}.${row === frame ? "here" : ""}`;
    return make(`i.${classes}`, {
      title,
      style: { background, height: `${Math.min(14, 150 / total)}px` },
      onclick: () => go(row),
    });
  }

  function controls() {
    stepper.lastChild.value = frame;
    fill(counter, `${frame + 1} of ${total}`);
    fill(
      chooser,
      "Scale",
      scales.map((name, at) => make(`button.${at === shown.scale ? "on" : ""}`, { onclick: () => setScale(at) }, name)),
    );
    if (!risks) return;
    grid.style.gridTemplateColumns = `repeat(${risks.windows.length}, 1fr)`;
    fill(
      grid,
      risks.risks.map((row, at) => row.map((risk, window) => cell(risk, at, window))),
    );
  }

  const stepper = slider("Frame", frame, go, { min: 0, max: total - 1, step: 1 });
  const [counter, chooser, grid] = [make("span"), make("span"), make(".risks")];
  const opacity = slider(
    "Evidence",
    shown.opacity,
    stage.redrawing((value) => (shown.opacity = value)),
  );
  fill(tools, total > 1 && [stepper, counter], risks && [opacity, chooser]);
  const [hasGrid, hasClock] = [risks && total > 1, details.clock?.some(({ hour }) => hour)];
  if (hasGrid || hasClock) {
    fill(
      panel,
      make("h2", {}, [hasGrid && "Risk grid", hasClock && "clock face"].filter(Boolean).join(" and ")),
      make(".beside", {}, hasGrid && grid, hasClock && clock(details.clock, key, open)),
      hasGrid && make("p.soft", {}, "Frames run down. The boxed cross gave the score."),
    );
  }
  stage.show(size, paint);
  go(frame);
  return {
    "]": () => go(frame + 1),
    "[": () => go(frame - 1),
    arrowdown: () => go(frame + 1),
    arrowup: () => go(frame - 1),
    s: () => setScale(shown.scale + 1),
  };
}

/** `volumes` come worst first, so an hour shows its worst. */
function clock(volumes, current, open) {
  const hours = Array.from({ length: 12 }, (_, at) => {
    const own = volumes.filter(({ hour }) => hour === at + 1);
    const angle = ((at + 1) * Math.PI) / 6;
    const style = { left: `${50 + 38 * Math.sin(angle)}%`, top: `${50 - 38 * Math.cos(angle)}%` };
    const classes = `${own[0]?.state ?? ""}.${own.some(({ key }) => key === current) ? "on" : ""}`;
    return make(`button.${classes}`, { style, disabled: !own.length, onclick: () => open(own[0].key) }, at + 1);
  });
  return make(".clock", {}, hours);
}
