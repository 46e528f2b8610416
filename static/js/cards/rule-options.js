// The rules of the game on the table: its options, and how it is played under them.
import { byId, element } from "../shared/dom.js";

/** @type {HTMLElement[]} */
const SECTIONS = [...byId("rules").querySelectorAll("[data-rules-of]")];

export const GAMES = SECTIONS.map(({ dataset }) => ({ name: dataset.rulesOf, title: dataset.title }));

export const gameInAddress = () => GAMES.find(({ name }) => location.pathname.endsWith(`/${name}`))?.name;

/** @param {(name: string, value: string) => void} change */
export function connectRules(change) {
  for (const select of SECTIONS.flatMap((section) => [...section.querySelectorAll("select")])) {
    select.addEventListener("change", () => change(select.name, select.value));
  }
}

/** @param {import("./trace.js").Trace} trace */
export function showRules({ game, result, moveKinds, howToPlay }) {
  for (const section of SECTIONS) {
    section.hidden = section.dataset.rulesOf !== game.name;
    if (section.hidden) continue;
    for (const select of section.querySelectorAll("select")) select.value = result.rules[select.name];
  }
  byId("how-to-play").replaceChildren(...howToPlay.map((line) => element("li", {}, line)));
  byId("picking-row").hidden = !moveKinds.some(({ kind }) => kind === "turn");
}
