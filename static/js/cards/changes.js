// The panel that makes another deal of this one: the editor, lengthening, and undo.
import { byId } from "../shared/dom.js";
import { bindKeys } from "../shared/keys.js";
import { Latest } from "../shared/server.js";
import { server } from "../shared/source.js";
import { Editor } from "./editor.js";

export class Changes {
  /** @type {import("./trace.js").Trace|null} */
  #trace = null;
  /** @type {import("../shared/answers").Lengthened|null} what Lengthen said of the deal on the table */
  #lengthened = null;
  #isHidden = false;
  #hint = byId("change-message").textContent;

  /**
   * @param {(deal: string) => Promise<boolean>} change puts a changed deal on the table
   * @param {() => void} undo
   */
  constructor(change, undo) {
    this.change = change;
    this.editor = new Editor(change);
    this.lengthening = new Latest((refusal) => (byId("change-message").textContent = refusal.message));
    byId("undo").addEventListener("click", undo);
    byId("lengthen").addEventListener("click", () => this.#lengthen());
    bindKeys(["u"], "Undo a change to the deal", () => byId("undo").click());
  }

  /**
   * @param {import("./trace.js").Trace} trace
   * @param {boolean} canUndo
   */
  load(trace, canUndo) {
    this.#trace = trace;
    this.#lengthened = null;
    this.lengthening.abandon();
    this.editor.load(trace);
    byId("undo").disabled = !canUndo;
    byId("lengthen").hidden = !trace.game.canLengthen;
    this.#showMessage();
  }

  /** @param {boolean} isHidden */
  hideResults(isHidden) {
    if (isHidden === this.#isHidden) return;
    this.#isHidden = isHidden;
    this.#showMessage();
  }

  #showMessage() {
    const { message = this.#hint, withoutResult = this.#hint } = this.#lengthened ?? {};
    byId("change-message").textContent = this.#isHidden ? withoutResult : message;
  }

  #lengthen() {
    const { game, link, result } = this.#trace;
    byId("change-message").textContent = "Playing backwards…";
    this.lengthening.run(async (signal) => {
      const answer = await server.lengthen(game.name, link, signal);
      if (answer.deal !== result.deal && !(await this.change(answer.deal))) return;
      this.#lengthened = answer;
      this.#showMessage();
    });
  }
}
