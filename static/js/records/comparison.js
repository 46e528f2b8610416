// Up to four deals on one chart. Each is known by the link that plays it.
import { Chart } from "../shared/chart.js";
import { byId, element, showError } from "../shared/dom.js";
import { ask, Latest } from "../shared/server.js";

const MOST_DEALS = 4;

export class Comparison {
  /** @type {string[]} */
  deals = [];
  #chart = new Chart(byId("comparison"));
  #loading = new Latest((refusal) => showError(byId("compare-error"), refusal));
  #ticks = [...document.querySelectorAll(".tick input")];

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    byId("entries").addEventListener("change", ({ target }) => {
      byId("see-comparison").hidden = false;
      this.#choose(target.checked ? [...this.deals, target.value] : this.#without(target.value));
    });
    byId("see-comparison").addEventListener("click", ({ target }) => (target.hidden = true));
    byId("add-deal").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#choose([...this.deals, byId("own-deal").value]);
    });
    // A one-line field would join the lines of a pasted deal.
    byId("own-deal").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      byId("add-deal").requestSubmit();
    });
  }

  /** @param {string[]} [deals] a fifth pushes out the first; without any, those that the page has ticked */
  show(deals = this.#ticks.filter((tick) => tick.defaultChecked).map(({ value }) => value)) {
    this.deals = deals.filter((deal) => deal.includes("?")).slice(-MOST_DEALS);
    return this.#loading.run(async (signal) => {
      const body = { deals: deals.slice(-MOST_DEALS) };
      const { figure, games } = deals.length ? await ask("/ui/compare", { body, signal }) : { games: [] };
      this.deals = games.map(({ link }) => link);
      showError(byId("compare-error"), null);
      byId("own-deal").value = "";
      for (const tick of this.#ticks) tick.checked = this.deals.includes(tick.value);
      byId("compared").replaceChildren(...games.map((game, index) => this.#item(game, "ABCD"[index])));
      byId("comparison").hidden = !figure;
      byId("merges").textContent = games.length > 1 ? figure.layout.meta.summary : "";
      if (figure) this.#chart.show(figure);
    });
  }

  /** @param {string[]} deals */
  #choose(deals) {
    this.show(deals).then(this.changed);
  }

  /** @param {string} link */
  #without(link) {
    return this.deals.filter((deal) => deal !== link);
  }

  /**
   * @param {{link: string, name: string, notes: string[]}} game
   * @param {string} letter
   */
  #item({ link, name, notes }, letter) {
    const remove = {
      class: "quiet",
      "aria-label": `Remove ${letter}`,
      onclick: () => this.#choose(this.#without(link)),
    };
    return element(
      "li",
      {},
      element("b", {}, letter),
      element("a", { href: link }, name),
      element("button", remove, "×"),
      ...notes.map((note) => element("p", { class: "warning" }, note)),
    );
  }
}
