// A class's own guesses and games, as dots over the simulated distribution.
import { Chart } from "../shared/chart.js";
import { element, partsOf, showError } from "../shared/dom.js";
import { Latest } from "../shared/server.js";

/** @typedef {{guesses: string, lengths: string}} Data as a link writes them */
/** @typedef {Data & {game?: string, deck?: string, hide: boolean}} Asked `hide` keeps the distribution back */

/** @type {(keyof Data)[]} */
const BOXES = ["guesses", "lengths"];
// Half of "at least 40" is no length, so a pause is waited for.
const TYPING_MILLISECONDS = 350;

export class Board {
  /** @type {Asked} */
  #asked = { guesses: "", lengths: "", hide: true };

  /**
   * @param {HTMLElement} root holds the parts in templates/parts/sample-board.html
   * @param {import("../shared/source.js").Source} source
   * @param {(data: Data) => void} changed told what was typed, once it is understood
   */
  constructor(root, source, changed) {
    this.source = source;
    this.part = partsOf(root);
    this.chart = new Chart(this.part("sample-chart"));
    this.root = root;
    const showRefusal = (/** @type {Error} */ refusal) => this.#showRefusal(refusal);
    this.loading = new Latest(showRefusal, this.chart.box, this.part("verdicts"));
    for (const name of BOXES) {
      const reading = new Latest(showRefusal);
      this.part(name).addEventListener("input", () => reading.run((signal) => this.#read(name, changed, signal)));
    }
  }

  /**
   * A box keeps the teacher's own spelling for as long as it means the same.
   * @param {Asked} asked
   */
  show(asked) {
    for (const name of BOXES.filter((each) => asked[each] !== this.#asked[each])) {
      this.part(name).value = asked[name];
      this.#showRefusal(null);
    }
    // What was revealed must not wait on the screen for the answer that hides it.
    if (asked.hide) this.part("verdicts").replaceChildren();
    this.chart.box.style.visibility = asked.hide && !this.#asked.hide ? "hidden" : "";
    this.#asked = asked;
    return this.loading.run(async (signal) => {
      const { figure, verdicts } = await this.source.sample(asked, signal);
      this.chart.show(figure);
      this.chart.box.style.visibility = "";
      this.part("verdicts").replaceChildren(...verdicts.map((words) => element("p", {}, words)));
    });
  }

  /** @param {Error|null} refusal while there is one, the dots are those of earlier numbers, and get no verdict */
  #showRefusal(refusal) {
    showError(this.part("sample-error"), refusal);
    this.root.classList.toggle("refused", Boolean(refusal));
  }

  /**
   * @param {keyof Data} name
   * @param {(data: Data) => void} changed
   * @param {AbortSignal} signal
   */
  async #read(name, changed, signal) {
    await new Promise((resolve) => setTimeout(resolve, TYPING_MILLISECONDS));
    signal.throwIfAborted();
    const answer = await this.source.sample({ [name]: this.part(name).value, hide: true }, signal);
    this.#showRefusal(null);
    if (answer[name] === this.#asked[name]) return;
    this.#asked = { ...this.#asked, [name]: answer[name] };
    changed({ guesses: this.#asked.guesses, lengths: this.#asked.lengths });
  }
}
