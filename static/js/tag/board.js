// Table, raster, overview and chart of one run, kept in step with one cursor.
import { announce } from "../shared/announcer.js";
import { byId, setText } from "../shared/dom.js";
import { bindKeys } from "../shared/keys.js";
import { counted, grouped } from "../shared/numbers.js";
import { Playback } from "../shared/playback.js";
import { onThemeChange } from "../shared/theme.js";
import { TimelineChart } from "../shared/timeline-chart.js";
import { connectTransport } from "../shared/transport.js";
import { Overview } from "./overview.js";
import { Raster } from "./raster.js";
import { RoundTable } from "./round-table.js";

// Plotly is too slow to follow every frame of a scroll.
const CHART_DELAY_MILLISECONDS = 150;

export class Board {
  playback = new Playback();
  /** @type {import("./run.js").Run|null} */
  run = null;
  #frame = 0;
  #chartTimer = null;
  #roundShown = null;
  /** Whether the cursor is ahead of the run, so that the window must go to it once the run gets there. */
  #isAwaited = false;
  /** The top row that a link asks for, until the run gets there. */
  #awaitedTop = null;

  constructor() {
    const { playback } = this;
    const seek = (round) => playback.seek(round);
    this.raster = new Raster(seek, () => this.windowChanged());
    this.overview = new Overview(seek);
    this.table = new RoundTable();
    this.chart = new TimelineChart(byId("chart"), seek);
    playback.speed = 8;
    connectTransport(playback, () =>
      this.hidden || !this.run.isFinished ? "of ?" : `of ${grouped(this.run.lastRound)}`,
    );
    playback.onChange(() => this.#followCursor());
    onThemeChange(() => this.windowChanged());

    for (const id of ["as-colour", "hide"]) byId(id).addEventListener("change", () => this.windowChanged());
    for (const [id, key, description, action] of [
      ["zoom-in", "i", "Zoom the raster in", () => this.raster.zoomBy(-1, playback.cursor.round)],
      ["zoom-out", "o", "Zoom the raster out", () => this.raster.zoomBy(1, playback.cursor.round)],
      ["zoom-all", "w", "Show the whole run", () => this.raster.zoomToWholeRun()],
    ]) {
      byId(id).addEventListener("click", () => this.run && action());
      bindKeys([key], description, () => byId(id).click());
    }
    bindKeys(["c"], "Stacks as colour or as bars", () => byId("as-colour").click());
    bindKeys(["h"], "Hide or reveal the result", () => byId("hide").click());
  }

  get hidden() {
    return byId("hide").checked && !this.playback.atEnd;
  }

  /** The raster's top row, if the viewer has scrolled away from the cursor. */
  get scrolledTo() {
    const isAway = !this.#isAwaited && !this.raster.holds(this.playback.cursor.round);
    return this.#awaitedTop ?? (isAway ? Math.floor(this.raster.first) : null);
  }

  /**
   * @param {import("./run.js").Run} run
   * @param {import("../shared/playback.js").Cursor} cursor
   * @param {number|null} zoom
   * @param {number|null} top
   */
  load(run, cursor, zoom, top) {
    this.run?.close();
    this.run = run;
    this.#roundShown = null;
    this.#awaitedTop = top;
    this.raster.load(run, zoom);
    this.playback.pause();
    this.playback.load(run, cursor);
  }

  /** Draws again on the next frame, however often it is called before then. */
  windowChanged() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.run) this.#drawWindow();
    });
  }

  #drawWindow() {
    const { raster, playback, run, hidden } = this;
    raster.asColour = byId("as-colour").checked;
    raster.horizon = hidden ? playback.cursor.round : Infinity;
    if (this.#isAwaited) raster.reveal(playback.cursor.round);
    if (this.#awaitedTop !== null) raster.first = this.#awaitedTop;
    raster.draw();
    this.#isAwaited = playback.cursor.round > run.endRound || !raster.isSized;
    if (!this.#isAwaited && (raster.first === this.#awaitedTop || !run.running)) this.#awaitedTop = null;
    byId("overview").style.visibility = hidden ? "hidden" : "";
    this.overview.draw(raster);
    const working = run.reached.round
      ? `Dealing… ${counted(run.reached.round, "deal")} so far`
      : "Starting the engine…";
    setText(byId("headline"), hidden ? "Will the cards come home, and when?" : run.running ? working : run.headline);
    byId("go-on").hidden = run.isFinished || (hidden && !run.running);
    setText(byId("go-on"), run.running ? "Stop" : "Continue");
    if (!this.#chartTimer) this.#chartTimer = setTimeout(() => this.#drawChart(), CHART_DELAY_MILLISECONDS);
    playback.seek(playback.cursor.round, playback.cursor.move, playback.travel);
  }

  #drawChart() {
    this.#chartTimer = null;
    const rows = this.raster.rows.filter(Boolean);
    if (!rows.length) return;
    const { data, layout } = this.run.table.figure;
    const x = rows.map(({ round }) => round);
    const last = this.hidden ? x[0] + this.raster.span : Math.min(this.run.lastRound, x.at(-1) + this.raster.stride);
    const sampled = this.raster.stride > 1 ? ` (one in every ${grouped(this.raster.stride)} is drawn)` : "";
    const title = { ...layout.xaxis.title, text: layout.xaxis.title.text + sampled };
    this.chart.show({
      data: data.map((line) => ({ ...line, x, y: rows.map(({ stacks }) => stacks[line.meta.seat]) })),
      layout: { ...layout, xaxis: { ...layout.xaxis, title, range: [x[0], Math.max(last, x[0] + 1)] } },
    });
    this.chart.follow(this.playback.progress, false);
  }

  #followCursor() {
    const { playback, run, raster } = this;
    const { round } = playback.cursor;
    if (round !== this.#roundShown) {
      // Playing on does not fetch back a viewer who has scrolled away.
      if (!playback.playing || this.#roundShown === null || raster.holds(this.#roundShown)) raster.reveal(round);
      this.#roundShown = round;
      if (byId("hide").checked) this.windowChanged();
      if (round >= run.endRound && !run.isFinished && run.reached.round) run.goOn(round + run.stride + 1);
    }
    raster.mark(round);
    this.chart.follow(playback.progress, false);
    const row = run.rowAt(round, 1);
    byId("table").classList.toggle("outdated", !row);
    if (round > run.endRound) setText(byId("sentence"), `Dealing on to deal ${grouped(round)}…`);
    if (!row) return;
    this.table.show(run, row, playback);
    setText(byId("sentence"), this.#sentence(row));
    announce(() => `Deal ${playback.roundShown}. ${byId("sentence").textContent}`, playback.playing);
  }

  /** @param {import("./rows.js").Row} row */
  #sentence({ round, stacks, dealer }) {
    const { run, playback } = this;
    const { move } = playback.cursor;
    const [name, hand] = [`Player ${dealer + 1}`, counted(stacks[dealer], "card")];
    if (move)
      return `${name} deals card ${grouped(move)} of ${grouped(stacks[dealer])} to player ${((dealer + move) % run.players) + 1}.`;
    if (playback.atEnd) return run.result.loop ? "The table is back where it started." : `${name} holds all ${hand}.`;
    return round
      ? `${name} got the last card, and is tagged to deal ${hand}.`
      : `${name} starts, with ${hand} to deal.`;
  }
}
