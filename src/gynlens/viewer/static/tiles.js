// A slide's pyramid. Coarser tiles stand in until the right ones arrive.

import { picture } from "./page.js";

const KEPT = 700;
const AT_ONCE = 4; // Leaves the browser a connection for saving decisions.

export class Tiles {
  #held = new Map();
  #loading = new Set();
  #failed = new Set();

  constructor(path, { size, tile }, changed, failed) {
    Object.assign(this, { path, size, tile, changed, failed });
    this.top = Math.max(0, Math.ceil(Math.log2(Math.max(...size) / tile)) - 1);
  }

  /** Only what is in view now is asked for, so a quick pan leaves no queue behind it. */
  paint(context, box, unit, ask) {
    const level = Math.min(this.top, Math.max(0, Math.floor(Math.log2(unit / devicePixelRatio) + 0.35)));
    const wanted = this.#covering(level, box);
    const missing = wanted.filter(({ name }) => !this.#held.has(name));
    context.save();
    context.beginPath();
    context.rect(0, 0, ...this.size);
    context.clip();
    context.fillStyle = "#39424e"; // Unlike glass, so that nobody takes it for blank.
    context.fill();
    for (let at = missing.length ? this.top : level; at >= level; at--) {
      for (const { name, x, y, side } of this.#covering(at, box)) {
        const image = this.#held.get(name);
        if (!image) continue;
        this.#held.delete(name);
        this.#held.set(name, image);
        context.drawImage(image, x, y, side + unit / 2, side + unit / 2);
      }
    }
    context.restore();
    const distance = ({ x, y, side }) => Math.hypot(2 * x + side - box[0] - box[2], 2 * y + side - box[1] - box[3]);
    if (ask) for (const { name } of missing.sort((a, b) => distance(a) - distance(b))) this.#fetch(name);
    return missing.length === 0;
  }

  #covering(level, [left, top, right, bottom]) {
    const [side, tiles] = [this.tile * 2 ** level, []];
    for (let row = Math.max(0, Math.floor(top / side)); row * side < Math.min(bottom, this.size[1]); row++) {
      for (let column = Math.max(0, Math.floor(left / side)); column * side < Math.min(right, this.size[0]); column++) {
        tiles.push({ name: `${level}/${column}/${row}`, x: column * side, y: row * side, side });
      }
    }
    return tiles;
  }

  async #fetch(name) {
    if (this.#loading.size >= AT_ONCE || this.#loading.has(name) || this.#failed.has(name)) return;
    this.#loading.add(name);
    try {
      this.#held.set(name, await picture(`${this.path}/tiles/${name}`));
      if (this.#held.size > KEPT) this.#held.delete(this.#held.keys().next().value);
    } catch (error) {
      this.#failed.add(name);
      this.failed(error); // Else it would pass for blank glass.
    }
    this.#loading.delete(name);
    this.changed();
  }
}
