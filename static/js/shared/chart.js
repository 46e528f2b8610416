// A Plotly figure in a box. Plotly's script is large, so it is fetched only once a chart is wanted.
import { element, onResize, onViewChange, rem } from "./dom.js";
import { save } from "./files.js";
import { colour, onThemeChange } from "./theme.js";

/** @typedef {Record<string, any>} Figure Plotly's `data` and `layout` */

const CONFIG = { displayModeBar: false, showSendToCloud: false, doubleClick: false };
let loading = null;

/** @returns {Promise<any>} Plotly, or null if its script could not be fetched this time */
export function plotly() {
  loading ??= new Promise((resolve) => {
    const onerror = () => {
      loading = null;
      resolve(null);
    };
    const src = document.body.dataset.plotly;
    document.head.append(element("script", { src, onload: () => resolve(Reflect.get(window, "Plotly")), onerror }));
  });
  return loading;
}

export class Chart {
  /** @type {Figure|null} */
  figure = null;
  #listening = false;
  #inView = false;
  #isStale = false;

  /**
   * @param {HTMLElement} box
   * @param {{still?: boolean, onClick?: (point: any) => void}} [options] `still` leaves the pointer alone
   */
  constructor(box, options = {}) {
    this.box = box;
    this.options = options;
    /** @type {any} Plotly adds its own fields and events */
    this.plot = element("div", { class: "plot", role: "img", "aria-label": "A chart, not drawn yet" });
    box.classList.add("chart");
    const saves = /** @type {const} */ (["png", "svg"]).map((format) => {
      const label = format.toUpperCase();
      return element(
        "button",
        { class: "quiet", title: `Save this chart as ${label}`, onclick: () => this.#save(format) },
        label,
      );
    });
    box.append(this.plot, element("div", { class: "chart-saves" }, ...saves));
    // A chart out of sight waits, so that those in sight can keep up with a live run.
    onViewChange(box, (isInView) => {
      this.#inView = isInView;
      if (this.#isStale) this.#draw();
    });
    onResize(this.plot, () => this.#draw());
    onThemeChange(() => this.#draw());
  }

  /** @param {Figure} figure */
  show(figure) {
    this.figure = figure;
    this.plot.setAttribute("aria-label", figure.layout.meta.summary);
    this.#draw();
  }

  /** The figure's margins in pixels: they grow with the page's type. */
  get margin() {
    const scale = rem() / 16;
    const sides = Object.entries(this.figure.layout.margin);
    return Object.fromEntries(sides.map(([side, size]) => [side, side.length === 1 ? size * scale : size]));
  }

  /** @param {"png"|"svg"} format */
  async #save(format) {
    if (!this.plot.data) return;
    const size = { width: this.plot.clientWidth, height: this.plot.clientHeight, scale: format === "png" ? 2 : 1 };
    const picture = await (await plotly()).toImage(this.plot, { format, ...size });
    save(`cardsim-${this.box.id || "chart"}.${format}`, picture);
  }

  async #draw() {
    this.#isStale = !this.#inView;
    if (!this.figure || !this.#inView) return;
    const Plotly = await plotly();
    const { clientWidth: width, clientHeight: height } = this.plot;
    if (!Plotly || !width || !height) return;
    const { data, layout } = JSON.parse(
      JSON.stringify(this.figure).replace(/var\(--([\w-]+)\)/g, (_, name) => colour(name)),
    );
    const font = { ...layout.font, size: (layout.font.size * rem()) / 16 };
    for (const axis of [layout.xaxis, layout.yaxis]) if (axis?.title) axis.title.font = font;
    const config = { ...CONFIG, staticPlot: Boolean(this.options.still) };
    await Plotly.react(this.plot, data, { ...layout, width, height, font, margin: this.margin }, config);
    if (this.options.onClick && !this.#listening) {
      this.#listening = true;
      this.plot.on("plotly_click", ({ points }) => this.options.onClick(points[0]));
    }
  }
}
