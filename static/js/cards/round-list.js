// The list of rounds that reads along.
import { byId, element } from "../shared/dom.js";
import { LongList } from "../shared/long-list.js";
import { grouped } from "../shared/numbers.js";

export class RoundList {
  /** @type {import("./trace.js").Trace|null} */
  #trace = null;

  /** @param {import("../shared/playback.js").Playback} playback */
  constructor(playback) {
    const headings = ["#", "Cards laid", "Taken by", "Hands"].map((heading) => element("span", {}, heading));
    this.list = new LongList(byId("rounds"), {
      head: element("div", { class: "list-head" }, ...headings),
      cells: (index) => this.#cells(index + 1),
      choose: (index) => {
        const { round, move } = this.#trace.climaxOf(index + 1);
        playback.jump(round, move);
      },
    });
  }

  /** @param {import("./trace.js").Trace} trace */
  load(trace) {
    this.#trace = trace;
    this.list.reset(0, -1);
  }

  /**
   * @param {import("../shared/playback.js").Playback} playback
   * @param {boolean} hidden whether rounds that are still to come stay out of the list
   */
  show({ roundShown, cursor }, hidden) {
    const current = roundShown ? this.#trace.folded(roundShown - 1).round : -1;
    const count = hidden ? cursor.round : this.#trace.endRound;
    this.list.show(count, Math.min(current, count - 1));
  }

  /** @param {number} round */
  #cells(round) {
    const trace = this.#trace;
    const { pile } = trace.positionAt(trace.climaxOf(round));
    const { kind, seat } = trace.lastMoveOf(round);
    return [
      { text: grouped(round) },
      { text: pile.map(({ card, up }) => (up ? trace.ranks[card] : "▪")).join("") },
      kind === "take" ? { text: `P${seat + 1} +${pile.length}`, class: `player-${seat + 1}` } : { text: "nobody" },
      { text: trace.sizes[round].join("–") },
    ];
  }
}
