// What every single swap of two cards does to the game.
import { Chart } from "../shared/chart.js";
import { partsOf, whenInView } from "../shared/dom.js";
import { Latest } from "../shared/server.js";

export class SwapMap {
  /**
   * @param {HTMLElement} box
   * @param {import("./board.js").Board} board
   */
  constructor(box, board) {
    this.board = board;
    const part = partsOf(box);
    this.summary = part("swaps-summary");
    this.confirm = part("confirm-swap");
    this.chart = new Chart(part("swaps"), { onClick: ({ x, y }) => this.#choose(x, y) });
    this.loading = new Latest((refusal) => {
      this.summary.textContent = refusal.message;
      this.chart.box.hidden = true;
    }, this.chart.box);
    this.onceSeen = whenInView(box);
  }

  /** @param {import("./board.js").Game} game */
  load({ trace }) {
    const { source, wishes } = this.board;
    this.confirm.hidden = true;
    this.loading.run(async (signal) => {
      await this.onceSeen(signal);
      const { figure, summary } = await source.swaps(trace.game.name, trace.link, signal);
      this.summary.textContent = wishes.swap ? `${summary} Click a cell to make that swap.` : summary;
      this.chart.box.hidden = false;
      this.chart.show(figure);
    });
  }

  /**
   * A finger is wider than a cell, so there the swap waits for a second tap.
   * @param {number} first from 1
   * @param {number} second
   */
  #choose(first, second) {
    const { swap } = this.board.wishes;
    // While the map of another deal is on its way, this one's cells mean nothing.
    if (!swap || this.loading.isWaiting) return;
    const onclick = () => swap(first - 1, second - 1);
    if (!matchMedia("(pointer: coarse)").matches) return onclick();
    Object.assign(this.confirm, { hidden: false, textContent: `Swap cards ${first} and ${second}`, onclick });
    this.confirm.scrollIntoView({ block: "nearest" });
  }
}
