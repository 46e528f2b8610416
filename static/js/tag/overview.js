// The strip beside the raster: the whole run so far, with the raster's window marked on it.
import { onDrag } from "../shared/dom.js";
import { clamp } from "../shared/numbers.js";
import { paintRows } from "./raster-painter.js";
import { addRows } from "./rows.js";

export class Overview {
  /**
   * @param {HTMLElement} box
   * @param {(round: number) => void} seek
   */
  constructor(box, seek) {
    this.box = box;
    this.canvas = box.querySelector("canvas");
    this.window = box.querySelector("div");
    onDrag(this.box, ({ clientY }) => {
      const { top, height } = this.box.getBoundingClientRect();
      if (this.run) seek(Math.round(clamp((clientY - top) / height, 0, 1) * this.run.endRound));
    });
  }

  /** @param {import("./raster.js").Raster} raster */
  draw({ run, first, span }) {
    this.run = run;
    const [width, height] = [this.box.clientWidth, this.box.clientHeight].map((size) =>
      Math.round(size * devicePixelRatio),
    );
    if (!width || !height || !run.overview.length) return;
    const rows = addRows([], run.overview, run.stride * Math.ceil(run.overview.length / height));
    const ceiling = Math.max(...rows.slice(1).map(({ stacks, peaks }) => Math.max(...(peaks ?? stacks))), 1);
    Object.assign(this.canvas, { width, height });
    const look = { width, height, rowHeight: height / rows.length, asColour: true, ceiling };
    this.canvas.getContext("2d").putImageData(paintRows(run, rows, look), 0, 0);
    const percent = (rounds) => `${Math.min(100, (100 * rounds) / (run.endRound + 1))}%`;
    Object.assign(this.window.style, { top: `min(${percent(first)}, 100% - 6px)`, height: percent(span) });
  }
}
