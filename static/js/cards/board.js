// Everything that shows one traced game, kept in step with one cursor.
import { announce } from "../shared/announcer.js";
import { byId, setText } from "../shared/dom.js";
import { bindKeys } from "../shared/keys.js";
import { capitalized, grouped } from "../shared/numbers.js";
import { Playback } from "../shared/playback.js";
import { connectTransport } from "../shared/transport.js";
import { HandsChart } from "./hands-chart.js";
import { ResultView } from "./result-view.js";
import { RoundList } from "./round-list.js";
import { TableView } from "./table-view.js";
import { Weave } from "./weave.js";

export class Board {
  playback = new Playback();
  /** @type {import("./trace.js").Trace|null} */
  trace = null;

  /** @param {(number: number, choice: number) => void} pick */
  constructor(pick) {
    const { playback } = this;
    const seek = (round) => playback.seek(round);
    this.table = new TableView(() => playback.seek(playback.cursor.round, playback.cursor.move), pick);
    this.chart = new HandsChart(seek);
    this.rounds = new RoundList(playback);
    this.result = new ResultView();
    this.weave = new Weave(seek);
    connectTransport(playback, () => this.#total());
    playback.onChange(() => this.#draw());

    for (const id of ["xray", "hide", "picking"]) byId(id).addEventListener("change", () => playback.redraw());
    bindKeys(["n"], "Next big round, change of lead or near defeat", () => this.#goToNotable());
    bindKeys(["x"], "X-ray: show both hands", () => byId("xray").click());
    bindKeys(["h"], "Hide or reveal the result", () => byId("hide").click());
    bindKeys(["1", "2", "3"], "Pick a face-down card, where the rules allow", (key) =>
      byId("picker").children[Number(key) - 1]?.click(),
    );
  }

  /** Whether the result is to be kept back: until the end, or until a loop has come round once. */
  get hidden() {
    return byId("hide").checked && this.playback.cursor.round < this.trace.endRound;
  }

  /**
   * @param {import("./trace.js").Trace} trace
   * @param {import("../shared/playback.js").Cursor} cursor
   * @param {import("./deal-list.js").PastedDeal|null} pasted
   * @param {number[]} [ghost] player 1's hand sizes before the deal was changed
   */
  load(trace, cursor, pasted, ghost) {
    this.trace = trace;
    for (const view of [this.table, this.rounds, this.weave]) view.load(trace);
    this.chart.load(trace, ghost);
    this.result.load(trace, pasted);
    const roundName = capitalized(trace.game.roundName);
    byId("round-name").textContent = roundName;
    byId("tab-rounds").textContent = `${roundName}s`;
    this.playback.load(trace, cursor);
  }

  #draw() {
    const { playback, hidden } = this;
    this.trace.viewerPicks = byId("picking").checked;
    this.table.xray = byId("xray").checked;
    this.table.show(playback);
    setText(byId("sentence"), this.#sentence());
    this.chart.show(playback.progress, hidden);
    this.result.show(hidden);
    byId("spoilers").hidden = hidden;
    this.weave.show(playback.cursor.round);
    this.rounds.show(playback, hidden);
    announce(() => this.#spoken(), playback.playing);
  }

  #sentence() {
    const { trace, playback } = this;
    const { cursor } = playback;
    if (playback.playing && trace.waitsAt(cursor))
      return `Pick one of player ${trace.pickAt(cursor).seat + 1}'s three cards to turn up.`;
    if (trace.loop && cursor.round === trace.endRound && !cursor.move) {
      const earlier = trace.loop.start ? `after ${trace.game.roundName} ${grouped(trace.loop.start)}` : "at the deal";
      return `The hands are just as they were ${earlier}, so this goes on for ever.`;
    }
    return trace.moveBefore(cursor)?.sentence ?? "The cards are dealt. Player 1 leads.";
  }

  #spoken() {
    const { trace, playback } = this;
    const [first, second] = trace.positionAt(playback.cursor).hands.map((hand) => hand.length);
    const standing = `${capitalized(trace.game.roundName)} ${playback.roundShown}: ${first} cards to ${second}.`;
    return playback.playing && !trace.waitsAt(playback.cursor) ? standing : `${this.#sentence()} ${standing}`;
  }

  #total() {
    if (this.hidden) return "of ?";
    return this.trace.loop ? "of ∞" : `of ${grouped(this.trace.endRound)}`;
  }

  #goToNotable() {
    const next = this.trace?.notable.find((round) => round > this.playback.roundShown);
    if (!next) return;
    const { round, move } = this.trace.climaxOf(next);
    this.playback.jump(round, move);
  }
}
