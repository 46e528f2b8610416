// Everything that makes another deal of this one: the editor, the map of swaps, lengthening, and undo.
import { Chart } from "../shared/chart.js";
import { byId, onViewChange } from "../shared/dom.js";
import { bindKeys } from "../shared/keys.js";
import { LoopPicture } from "../shared/loop-picture.js";
import { leaveThePictureAlone } from "../shared/presenting.js";
import { ask, Latest } from "../shared/server.js";
import { Editor } from "./editor.js";

const MOST_UNDOS = 100;

export class Changes {
  /** @type {import("./trace.js").Trace|null} */
  #trace = null;
  /** The links and curves of the deals that this one was made from, oldest first. */
  #earlier = [];
  #isChanging = false;
  #inView = false;
  #isDrawn = false;
  #hint = byId("change-message").textContent;

  /** @param {(parameters: Record<string, any>) => Promise<boolean>} watch puts a changed deal on the table */
  constructor(watch) {
    this.watch = watch;
    this.editor = new Editor((deal) => this.#change(deal));
    this.loopPicture = new LoopPicture();
    this.swapChart = new Chart(byId("swaps"), { onClick: ({ x, y }) => this.#chooseOnMap(x, y) });
    this.loadingSwaps = new Latest((refusal) => {
      byId("swaps-summary").textContent = refusal.message;
      byId("swaps").hidden = true;
    }, byId("swaps"));
    this.lengthening = new Latest((refusal) => (byId("change-message").textContent = refusal.message));
    byId("undo").addEventListener(
      "click",
      () => this.#earlier.length && this.#goTo(this.#earlier.at(-1).link, this.#earlier.slice(0, -1)),
    );
    byId("lengthen").addEventListener("click", () => this.#lengthen());
    bindKeys(["u"], "Undo a change to the deal", () => byId("undo").click());
    onViewChange(byId("around"), (isInView) => {
      this.#inView = isInView;
      this.#drawPictures();
    });
  }

  /** The hand sizes of player 1 before the last change, if there was one. */
  get ghost() {
    return this.#earlier.at(-1)?.curve;
  }

  forget() {
    this.#earlier = [];
  }

  /** @param {import("./trace.js").Trace} trace */
  load(trace) {
    this.#trace = trace;
    this.#isDrawn = false;
    this.lengthening.abandon();
    this.editor.load(trace);
    byId("confirm-swap").hidden = true;
    byId("undo").disabled = !this.#earlier.length;
    byId("lengthen").hidden = !trace.game.canLengthen;
    byId("loop-section").hidden = !trace.loop;
    byId("change-message").textContent = this.#hint;
    this.#drawPictures();
  }

  /** @param {string} deal */
  #change(deal) {
    const { link, figure } = this.#trace;
    return this.#goTo({ ...link, deal, picks: "" }, [
      ...this.#earlier.slice(1 - MOST_UNDOS),
      { link, curve: figure.data[0].y },
    ]);
  }

  /**
   * One change at a time, since each starts from the deal on the table.
   * @param {Record<string, any>} parameters
   * @param {object[]} earlier what there is to undo once it is there
   */
  async #goTo(parameters, earlier) {
    if (this.#isChanging) return;
    const before = this.#earlier;
    [this.#earlier, this.#isChanging] = [earlier, true];
    if (!(await this.watch(parameters)) && this.#earlier === earlier) this.#earlier = before;
    this.#isChanging = false;
  }

  /**
   * A finger is wider than a cell, so there the swap waits for a second tap.
   * @param {number} first from 1
   * @param {number} second
   */
  #chooseOnMap(first, second) {
    const swap = () => {
      this.editor.swap(first - 1, second - 1);
      leaveThePictureAlone();
      byId("tab-change").click();
      scrollTo({ top: 0 });
    };
    if (!matchMedia("(pointer: coarse)").matches) return swap();
    Object.assign(byId("confirm-swap"), {
      hidden: false,
      textContent: `Swap cards ${first} and ${second}`,
      onclick: swap,
    });
  }

  #lengthen() {
    const { game, link, result } = this.#trace;
    byId("change-message").textContent = "Playing backwards…";
    this.lengthening.run(async (signal) => {
      const { deal, message, withoutResult } = await ask(`/ui/lengthen/${game.name}`, { parameters: link, signal });
      if (deal !== result.deal) await this.#change(deal);
      byId("change-message").textContent = byId("hide").checked ? withoutResult : message;
    });
  }

  #drawPictures() {
    if (!this.#inView || this.#isDrawn || !this.#trace) return;
    this.#isDrawn = true;
    const { game, link, loop } = this.#trace;
    if (loop) this.loopPicture.show(game.name, link);
    this.loadingSwaps.run(async (signal) => {
      const { figure, summary } = await ask(`/ui/swaps/${game.name}`, { parameters: link, signal, isHeavy: true });
      byId("swaps-summary").textContent = `${summary} Click a cell to make that swap.`;
      byId("swaps").hidden = false;
      this.swapChart.show(figure);
    });
  }
}
