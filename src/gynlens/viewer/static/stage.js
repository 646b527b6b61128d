// A canvas that pans and zooms. Viewers draw on it in the image's own pixels.

export class Stage {
  size = [1, 1];
  view = { x: 0, y: 0, zoom: 1 }; // The image's point at the centre, and screen pixels to one of its own.
  paint = null;
  click = null;
  #flight = 0;
  #pending = false;

  constructor(canvas) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d");
    new ResizeObserver(() => (this.fitted ? this.fit() : this.draw())).observe(canvas);
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.06 : 0.002)), this.#at(event));
    };
    canvas.ondblclick = (event) => this.zoomBy(2, this.#at(event));
    canvas.onpointerdown = (down) => {
      const start = { ...this.view };
      let dragged = false;
      canvas.setPointerCapture(down.pointerId);
      canvas.onpointermove = (event) => {
        const [right, lower] = [event.clientX - down.clientX, event.clientY - down.clientY];
        dragged ||= Math.hypot(right, lower) > 4;
        if (dragged) this.#move({ ...start, x: start.x - right / start.zoom, y: start.y - lower / start.zoom });
      };
      canvas.onpointerup = canvas.onpointercancel = (event) => {
        canvas.onpointermove = null;
        if (!dragged && event.type === "pointerup") this.click?.(...this.#at(event));
      };
    };
  }

  show(size, paint, click = null) {
    Object.assign(this, { size, paint, click });
    this.fit();
  }

  get #whole() {
    return Math.min(this.canvas.clientWidth / this.size[0], this.canvas.clientHeight / this.size[1]);
  }

  /** Left, top, right and bottom of what is in view. */
  get box() {
    const { x, y, zoom } = this.view;
    const [across, down] = [this.canvas.clientWidth / 2 / zoom, this.canvas.clientHeight / 2 / zoom];
    return [x - across, y - down, x + across, y + down];
  }

  fit() {
    this.#move({ x: this.size[0] / 2, y: this.size[1] / 2, zoom: this.#whole });
    this.fitted = true;
  }

  zoomBy(factor, [px, py] = [this.view.x, this.view.y]) {
    const { x, y, zoom } = this.view;
    const next = Math.min(Math.max(zoom * factor, this.#whole), Math.max(6, 6 * this.#whole));
    this.#move({ x: px + ((x - px) * zoom) / next, y: py + ((y - py) * zoom) / next, zoom: next });
  }

  /** Draws back as far as it must to keep both ends in sight. */
  fly(x, y, zoom) {
    const [from, began, flight] = [this.view, performance.now(), ++this.#flight];
    const distant = this.canvas.clientWidth / Math.hypot(x - from.x, y - from.y);
    const lift = Math.min(0, Math.log(distant / Math.sqrt(from.zoom * zoom)));
    const step = () => {
      if (flight !== this.#flight) return;
      const time = Math.min(1, (performance.now() - began) / 450);
      const t = time * time * (3 - 2 * time);
      const between = from.zoom * (zoom / from.zoom) ** t * Math.exp(4 * t * (1 - t) * lift);
      Object.assign(this, { fitted: false, flying: time < 1 });
      this.view = { x: from.x + (x - from.x) * t, y: from.y + (y - from.y) * t, zoom: between };
      this.draw();
      if (time < 1) requestAnimationFrame(step);
    };
    step();
  }

  /** A handler that makes a change, and then draws. */
  redrawing(change) {
    return (value) => {
      change(value);
      this.draw();
    };
  }

  draw() {
    if (this.#pending) return;
    this.#pending = true;
    requestAnimationFrame(() => {
      this.#pending = false;
      const { canvas, context } = this;
      [canvas.width, canvas.height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
      const [[left, top], scale] = [this.box, this.view.zoom * devicePixelRatio];
      context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
      this.paint?.(context, 1 / this.view.zoom);
    });
  }

  #move({ x, y, zoom }) {
    this.#flight++;
    const within = (at, side) => Math.min(Math.max(at, 0), side);
    this.view = { x: within(x, this.size[0]), y: within(y, this.size[1]), zoom };
    this.fitted = this.flying = false;
    this.draw();
  }

  #at(event) {
    const [left, top] = this.box;
    return [left + event.offsetX / this.view.zoom, top + event.offsetY / this.view.zoom];
  }
}

/** Text on a dark tag. `unit` is one screen pixel. */
export function tag(context, text, x, y, unit, colour = "#fff") {
  context.save();
  context.translate(x, y);
  context.scale(unit, unit);
  context.font = "600 12px system-ui";
  context.fillStyle = "#000b";
  context.fillRect(0, 0, context.measureText(text).width + 10, 19);
  context.fillStyle = colour;
  context.fillText(text, 5, 14);
  context.restore();
}

/** A numbered ring. */
export function marker(context, number, x, y, unit) {
  context.beginPath();
  context.arc(x, y, 9 * unit, 0, 7);
  Object.assign(context, { strokeStyle: "#28dcff", lineWidth: 2.5 * unit });
  context.stroke();
  tag(context, number, x + 11 * unit, y - 24 * unit, unit, "#28dcff");
}

export function outline(rings) {
  const path = new Path2D();
  for (const ring of rings) ring.forEach(([x, y], at) => (at ? path.lineTo(x, y) : path.moveTo(x, y)));
  return path;
}
