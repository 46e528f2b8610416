// A loop as a ring, with the deals that run into it.
import { Chart } from "./chart.js";
import { byId, element } from "./dom.js";
import { visit } from "./presenting.js";
import { address, ask, Latest } from "./server.js";

export class LoopPicture {
  #loading = new Latest((refusal) => (byId("loop-summary").textContent = refusal.message));
  #chart = new Chart(byId("loop"), { onClick: ({ customdata }) => visit(this.linkTo(customdata)) });

  /**
   * @param {string} game
   * @param {Record<string, any>} parameters the deal and its rules
   */
  show(game, parameters) {
    this.linkTo = (point) => address(`/${game}`, { ...parameters, ...point });
    this.#loading.run(async (signal) => {
      const { figure } = await ask(`/ui/loop/${game}`, { parameters, signal });
      this.#chart.show(figure);
      byId("loop-summary").textContent = figure.layout.meta.summary;
      const item = (point) =>
        element("li", {}, element("a", { href: this.linkTo(point) }, element("code", {}, point.deal)));
      byId("loop-deals").replaceChildren(...figure.data.at(-1).customdata.map(item));
    });
  }
}
