// The options of the game on the table.
import { byId } from "../shared/dom.js";

export class RuleOptions {
  /** What the viewer set by hand. Only this overrules a paste. */
  chosen = {};

  /** @param {(name: string, value: string) => void} change */
  constructor(change) {
    byId("rules").addEventListener("change", ({ target }) => {
      if (!target.matches("[data-rule]")) return;
      this.chosen[target.name] = target.value;
      change(target.name, target.value);
    });
  }

  /** @param {import("./trace.js").Trace} trace */
  load({ game, result, moveKinds }) {
    for (const section of document.querySelectorAll("[data-rules-of]")) {
      section.hidden = section.dataset.rulesOf !== game.name;
      if (section.hidden) continue;
      for (const select of section.querySelectorAll("select")) select.value = result.rules[select.name];
    }
    byId("picking-row").hidden = !moveKinds.some(({ kind }) => kind === "turn");
  }
}
