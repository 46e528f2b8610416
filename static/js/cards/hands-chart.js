// The chart of hand sizes under the table.
import { TimelineChart } from "../shared/timeline-chart.js";

const FIRST_HIDDEN_SPAN = 20;

export class HandsChart {
  #trace = null;
  #figure = null;
  #span = null;

  /**
   * @param {HTMLElement} box
   * @param {import("./board.js").Board} board
   */
  constructor(box, { playback }) {
    this.chart = new TimelineChart(box, (round) => playback.seek(round));
  }

  /** @param {import("./board.js").Game} game */
  load({ trace, before }) {
    const ghost = before?.figure.data[0].y;
    const { data, layout } = trace.figure;
    this.#trace = trace;
    this.#span = null;
    this.#figure = trace.figure;
    if (!ghost) return;
    const line = {
      ...data[0],
      name: "Player 1 before",
      y: ghost,
      opacity: 0.55,
      line: { color: "var(--edge)", width: 1.2 },
    };
    const xaxis = { ...layout.xaxis, dtick: undefined, range: [0, Math.max(layout.xaxis.range[1], ghost.length - 1)] };
    this.#figure = { data: [line, ...data], layout: { ...layout, xaxis } };
  }

  /** @param {import("./board.js").Board} board while it is hidden, the chart must not give the game's length away */
  show({ playback: { progress }, hidden }) {
    const { loop } = this.#trace;
    const figure = this.#figure;
    const [, wholeSpan] = this.#trace.figure.layout.xaxis.range;
    const hiddenSpan = FIRST_HIDDEN_SPAN * 2 ** Math.max(0, Math.ceil(Math.log2((progress + 1) / FIRST_HIDDEN_SPAN)));
    const span = hidden ? hiddenSpan : "whole";
    if (span !== this.#span) {
      this.#span = span;
      const meta = { summary: "Both hand sizes so far. The rest is hidden." };
      const xaxis = { ...figure.layout.xaxis, range: [0, span], dtick: undefined };
      this.chart.show(
        hidden ? { ...figure, layout: { ...figure.layout, xaxis, meta, shapes: [], annotations: [] } } : figure,
      );
    }
    const isPastChart = loop && progress > wholeSpan;
    this.chart.follow(
      isPastChart ? loop.start + ((progress - loop.start) % (wholeSpan - loop.start)) : progress,
      hidden,
    );
  }
}
