// Shows what the games so far have come to.
import { Chart } from "../shared/chart.js";
import { byId, element } from "../shared/dom.js";
import { saveCsv } from "../shared/files.js";
import { grouped } from "../shared/numbers.js";
import { visit } from "../shared/presenting.js";
import { address } from "../shared/server.js";

export class Results {
  /** The server's latest answer. */
  answer = null;

  constructor() {
    const onClick = ({ customdata: [index, number] }) => visit(this.#watchLink(index, number));
    this.charts = {
      histogram: new Chart(byId("histogram"), { onClick }),
      atLeast: new Chart(byId("at-least")),
      longest: new Chart(byId("longest"), { onClick }),
    };
    this.winning = [...byId("main").querySelectorAll(".winning")].map((section) => ({
      section,
      chart: new Chart(section.querySelector(".figure")),
    }));
  }

  /** @param {Record<string, any>} answer */
  show(answer) {
    this.answer = answer;
    for (const [name, chart] of Object.entries(this.charts)) chart.show(answer[name]);
    this.winning.forEach(({ section, chart }, index) => {
      section.hidden = index >= answer.columns.length;
      if (!section.hidden) chart.show(answer.columns[index].winning);
    });
    byId("difference").textContent = answer.difference;
    this.#showFigures();
    if (answer.published) this.#showComparison(answer.published);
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
    byId("figures").replaceChildren(...head, element("tbody", {}, ...rows));
  }

  /** @param {{name: string, rows: string[][]}} published */
  #showComparison({ name, rows }) {
    const article = document.querySelector(`[data-experiment="${name}"]`);
    rows.forEach(([, , ours, verdict], index) => {
      const [, , oursCell, verdictCell] = article.querySelector("tbody").rows[index].cells;
      oursCell.textContent = ours;
      verdictCell.textContent = verdict;
      verdictCell.classList.toggle("good", verdict === "agrees");
      verdictCell.classList.toggle("warning", verdict.startsWith("differs"));
    });
    article.querySelector(".played").textContent =
      `Ours are from ${grouped(this.answer.progress[0].tally.games)} games.`;
  }
}
