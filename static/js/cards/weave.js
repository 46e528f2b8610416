// The whole game as a picture: a line for each round, a cell for each card, in columns like a newspaper's.
import { element, onResize, onViewChange, partsOf, rem, sharpContext } from "../shared/dom.js";
import { clamp, counted, grouped } from "../shared/numbers.js";
import { colour, onThemeChange, scaleColour } from "../shared/theme.js";
import { rankLabel } from "./card-sheet.js";

const MOST_CELLS = 400_000;
const LOOP_LINES = 180;
const [GUTTER, HEADING] = [12, 20];

export class Weave {
  /** @type {import("./trace.js").Trace|null} */
  #trace = null;
  #grid = null;
  #width = 0;
  #inView = false;
  #progress = 0;

  /**
   * @param {HTMLElement} box
   * @param {import("./board.js").Board} board
   */
  constructor(box, { playback }) {
    this.part = partsOf(box);
    this.canvas = element("canvas", { role: "img", "aria-label": "The whole game in one picture" });
    this.marker = element("div", { class: "marker" });
    this.part("weave").append(this.canvas, this.marker);
    this.canvas.addEventListener(
      "click",
      ({ offsetX, offsetY }) => this.#grid && playback.seek(this.#roundAt(offsetX, offsetY)),
    );
    onResize(this.part("weave"), (width) => {
      if (width === this.#width) return;
      this.#width = width;
      requestAnimationFrame(() => this.#redraw());
    });
    onThemeChange(() => this.#redraw());
    // It is drawn when first scrolled to, so that the table never waits for it.
    onViewChange(box, (isInView) => {
      this.#inView = isInView;
      this.#mark(this.#progress);
    });
  }

  /** @param {import("./board.js").Game} game */
  load({ trace }) {
    this.#trace = trace;
    this.#grid = null;
  }

  /** @param {import("./board.js").Board} board */
  show({ playback }) {
    this.#mark(playback.cursor.round);
  }

  /** @param {number} round */
  #mark(round) {
    this.#progress = round;
    if (!this.#inView || !this.#trace || !this.#width) return;
    if (!this.#grid) this.#draw();
    const { lines, stride } = this.#grid;
    const line = Math.floor((round < lines * stride ? round : this.#trace.folded(round).round) / stride);
    const { x, y } = this.#cornerOf(line);
    this.marker.style.transform = `translate(${x}px, ${y}px)`;
  }

  #redraw() {
    this.#grid = null;
    this.#mark(this.#progress);
  }

  #measure() {
    const { loop, endRound, ranks } = this.#trace;
    const rounds = 1 + (loop ? Math.max(loop.start + 4 * loop.length, LOOP_LINES) : endRound);
    const stride = Math.ceil((rounds * ranks.length) / MOST_CELLS);
    const lines = Math.ceil(rounds / stride);
    const mostColumns = Math.max(1, Math.floor((this.#width + GUTTER) / (2 * ranks.length + GUTTER)));
    const wantedHeight = 26 * rem();
    // As many columns as make the cells about square.
    const columns = clamp(Math.round(Math.sqrt((lines * this.#width) / (ranks.length * wantedHeight))), 1, mostColumns);
    const perColumn = Math.ceil(lines / columns);
    const columnWidth = Math.min((this.#width - (columns - 1) * GUTTER) / columns, 24 * ranks.length);
    const lineHeight = clamp(Math.round(wantedHeight / perColumn), 1, 24);
    return { lines, stride, perColumn, columnWidth, lineHeight };
  }

  #draw() {
    const trace = this.#trace;
    this.#grid = this.#measure();
    const { lines, stride, perColumn, columnWidth, lineHeight } = this.#grid;
    const context = sharpContext(this.canvas, this.#width, HEADING + perColumn * lineHeight);
    const colours = this.#rankColours();
    const washes = [colour("player-1-wash"), colour("player-2-wash")];
    const edge = (x, cell) =>
      Math.round((x + (cell * columnWidth) / trace.ranks.length) * devicePixelRatio) / devicePixelRatio;
    context.font = "12px system-ui, sans-serif";
    for (let line = 0; line < lines; line += 1) {
      const { x, y } = this.#cornerOf(line);
      const paint = (style, from, to) => {
        context.fillStyle = style;
        context.fillRect(edge(x, from), y, edge(x, to) - edge(x, from), lineHeight);
      };
      if (line % perColumn === 0) {
        context.fillStyle = colour("muted");
        context.fillText(line ? `${trace.game.roundName} ${grouped(line * stride)}` : "the deal", x, HEADING - 6);
      }
      trace.positionAt({ round: line * stride, move: 0 }).hands.forEach((hand, seat) => {
        const deck = trace.ranks.length;
        paint(washes[seat], seat ? deck - hand.length : 0, seat ? deck : hand.length);
        hand.forEach((card, place) => {
          const cell = seat ? deck - 1 - place : place;
          if (colours.has(trace.ranks[card])) paint(colours.get(trace.ranks[card]), cell, cell + 1);
        });
      });
    }
    Object.assign(this.marker.style, { width: `${columnWidth}px`, height: `${lineHeight}px` });
    this.#explain(colours);
  }

  #rankColours() {
    const ranks = [...this.#trace.game.ranks];
    const isCourtOnly = ranks.length <= 4;
    return new Map(
      ranks.map((rank, place) => [
        rank,
        isCourtOnly ? colour(`rank-${rank}`) : scaleColour((place / (ranks.length - 1)) ** 2),
      ]),
    );
  }

  /** @param {Map<string, string>} colours */
  #explain(colours) {
    const { game, loop } = this.#trace;
    const { stride } = this.#grid;
    const swatches = [...colours].map(([rank, style]) =>
      element("span", {}, element("i", { style: `background: ${style}` }), rankLabel(rank)),
    );
    this.part("weave-key").replaceChildren(...swatches);
    this.part("weave-caption").textContent =
      `One line for ${stride > 1 ? `one in every ${counted(stride, game.roundName)}` : `each ${game.roundName}`}, one cell for each card. ` +
      "Player 1's hand runs in from the left and player 2's from the right, top cards outermost. " +
      (loop ? `The pattern repeats every ${counted(loop.length, "line")}. ` : "") +
      "Click a line to go there.";
  }

  /** @param {number} line */
  #cornerOf(line) {
    const { perColumn, columnWidth, lineHeight } = this.#grid;
    return {
      x: Math.floor(line / perColumn) * (columnWidth + GUTTER),
      y: HEADING + (line % perColumn) * lineHeight,
    };
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #roundAt(x, y) {
    const { lines, stride, perColumn, columnWidth, lineHeight } = this.#grid;
    const down = clamp(Math.floor((y - HEADING) / lineHeight), 0, perColumn - 1);
    return Math.min(lines - 1, Math.floor(x / (columnWidth + GUTTER)) * perColumn + down) * stride;
  }
}
