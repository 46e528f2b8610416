// Plays the Lab's games, and shows what they have come to.
import { announce } from "../shared/announcer.js";
import { Chart } from "../shared/chart.js";
import { element, partsOf } from "../shared/dom.js";
import { saveCsv } from "../shared/files.js";
import { counted } from "../shared/numbers.js";
import { visit } from "../shared/presenting.js";
import { address } from "../shared/server.js";

/** @typedef {import("../shared/answers").LabRun} LabRun */
/** @typedef {{setups: Record<string, string|number>[], games: string|number, log: boolean}} Plan */

/** @type {Record<string, (answer: LabRun) => import("../shared/chart.js").Figure|undefined>} by part */
const FIGURES = {
  histogram: ({ histogram }) => histogram,
  "at-least": ({ atLeast }) => atLeast,
  longest: ({ longest }) => longest,
  "winning-A": ({ columns }) => columns[0].winning,
  "winning-B": ({ columns }) => columns[1]?.winning,
};

export class Board {
  /** @type {LabRun|null} the latest */
  answer = null;

  /**
   * @param {HTMLElement} root holds any of the Lab's parts
   * @param {import("../shared/source.js").Source} source
   */
  constructor(root, source) {
    this.source = source;
    this.part = partsOf(root);
    const onClick = (/** @type {{customdata: number[]}} */ { customdata: [index, number] }) =>
      visit(this.#watchLink(index, number));
    const chartIn = (/** @type {string} */ name) =>
      new Chart(this.part(name), ["histogram", "longest"].includes(name) ? { onClick } : {});
    const present = Object.keys(FIGURES).filter(this.part);
    this.charts = new Map(present.map((name) => [name, chartIn(name)]));
  }

  get gamesPlayed() {
    return Math.max(0, ...(this.answer?.progress.map(({ tally }) => tally.games) ?? []));
  }

  /**
   * Plays until there are that many games, keeping those that are there if the set-ups are the same.
   * @param {Plan} plan
   * @param {{signal?: AbortSignal, afresh?: boolean, begun?: (first: LabRun) => void}} [how]
   */
  async play(plan, { signal, afresh = false, begun } = {}) {
    const goOn = (/** @type {LabRun|null} */ soFar) =>
      this.source.lab({ ...plan, games: String(plan.games), progress: soFar?.progress }, signal);
    let answer = await goOn(afresh ? null : this.answer);
    begun?.(answer);
    this.#show(answer);
    while (!answer.done) {
      answer = await goOn(answer);
      this.#show(answer);
    }
  }

  /** @param {LabRun} answer */
  #show(answer) {
    const { part } = this;
    this.answer = answer;
    for (const [name, chart] of this.charts) {
      const figure = FIGURES[name](answer);
      chart.box.parentElement.hidden = !figure;
      if (figure) chart.show(figure);
    }
    if (part("status")) part("status").textContent = this.#status();
    if (part("difference")) part("difference").textContent = answer.difference;
    if (part("progress")) part("progress").value = answer.share;
    if (part("figures")) this.#showFigures();
    if (part("published") && answer.published) this.#showComparison(answer.published);
    announce(() => `${counted(this.gamesPlayed, "game")} played.`, !answer.done);
  }

  #status() {
    const { columns } = this.answer;
    const named = columns.map(({ description }, index) => (columns[1] ? `${"AB"[index]}: ` : "") + description);
    return `${named.join(". ")}. ${counted(this.gamesPlayed, "game")}. Click a bar to watch one.`;
  }

  saveHistogram() {
    const tallies = this.answer.progress.map(({ tally }) => tally);
    const lengths = new Set(tallies.flatMap((tally) => Object.keys(tally.lengths).map(Number)));
    const columns = tallies.length > 1 ? ["games A", "games B"] : ["games"];
    saveCsv("lab-lengths", [
      ["rounds", ...columns],
      ...[...lengths]
        .sort((a, b) => a - b)
        .map((length) => [length, ...tallies.map((tally) => tally.lengths[length] ?? 0)]),
      ...["loops", "unfinished"]
        .filter((kind) => tallies.some((tally) => tally[kind]))
        .map((kind) => [kind, ...tallies.map((tally) => tally[kind])]),
    ]);
  }

  /**
   * @param {number} index of the set-up
   * @param {number} number of the game
   */
  #watchLink(index, number) {
    return address("/ui/lab/watch", { ...this.answer.progress[index].setup, number });
  }

  #showFigures() {
    const { columns } = this.answer;
    const cell = (name, { figures, examples }, index) => {
      if ((examples[name] ?? null) === null) return element("td", {}, figures[name] ?? "–");
      return element(
        "td",
        {},
        element("a", { href: this.#watchLink(index, examples[name]), title: "Watch this game" }, figures[name]),
      );
    };
    const names = new Set(columns.flatMap(({ figures }) => Object.keys(figures)));
    const rows = [...names].map((name) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, name),
        ...columns.map((column, index) => cell(name, column, index)),
      ),
    );
    const letters = [..."AB"].map((letter) =>
      element("th", { scope: "col" }, element("span", { class: `setup-${letter}` }, letter)),
    );
    const head =
      columns.length > 1
        ? [element("thead", {}, element("tr", {}, element("th", { scope: "col" }, "Set-up"), ...letters))]
        : [];
    this.part("figures").replaceChildren(...head, element("tbody", {}, ...rows));
  }

  /** @param {Record<string, any>} published */
  #showComparison({ name, rows }) {
    const article = this.part("published").querySelector(`[data-experiment="${name}"]`);
    rows.forEach(([, , ours, verdict], index) => {
      const [, , oursCell, verdictCell] = article.querySelector("tbody").rows[index].cells;
      oursCell.textContent = ours;
      verdictCell.textContent = verdict;
      verdictCell.classList.toggle("good", verdict === "agrees");
      verdictCell.classList.toggle("warning", verdict.startsWith("differs"));
    });
    article.querySelector(".played").textContent =
      `Ours are from ${counted(this.answer.progress[0].tally.games, "game")}.`;
  }
}
