// The raster: a window on the run that scrolls and zooms.
import { onDrag, onResize, partsOf, rem, setText } from "../shared/dom.js";
import { clamp, counted, grouped } from "../shared/numbers.js";
import { colour } from "../shared/theme.js";
import { Overview } from "./overview.js";
import { colourCeiling, paintRows } from "./raster-painter.js";

// Zoom levels from 0 up: first the rows get thinner, then each stands for twice as many deals.
const ROW_HEIGHTS = [32, 20, 12, 6, 3];
const FIRST_ZOOM = 2;
const STACKS_IN_A_TIP = 24;
const DRAG_PIXELS = 5;

export class Raster {
  /** The round of the top row. */
  first = 0;
  zoom = FIRST_ZOOM;
  asColour = false;
  /** No row past this one is shown, while the result is hidden. */
  horizon = Infinity;
  /** @type {(import("./rows.js").Row|null)[]} */
  rows = [];
  #size = null;
  /** @type {number|null} */
  #roundShown = null;
  /** Whether the cursor is ahead of the run, so that the window must go to it once the run gets there. */
  #isAwaited = false;
  /** @type {number|null} the top row that a link asks for, until the run gets there */
  #awaitedTop = null;
  /** @type {number|null} the round that stays where it is on the screen in the next zoom */
  #anchor = null;

  /**
   * @param {HTMLElement} section
   * @param {import("./board.js").Board} board
   */
  constructor(section, board) {
    const { playback } = board;
    const part = partsOf(section);
    const seek = (/** @type {number} */ round) => playback.seek(round);
    const moved = () => board.repaint();
    this.board = board;
    this.box = part("raster");
    this.caption = part("raster-caption");
    this.overview = new Overview(part("overview"), seek);
    this.canvas = this.box.querySelector("canvas");
    this.cursor = this.box.querySelector(".row-cursor");
    this.tip = this.box.querySelector(".tip");
    this.moved = moved;
    onResize(this.box, (width, height) => {
      // A caption that takes another line must not push the last row out.
      const wasAtEnd = this.run && this.holds(this.#lastRound) && this.first > 0;
      this.#size = { width, height };
      if (wasAtEnd) this.first = this.#lastRound;
      moved();
    });
    this.#listen(seek);
    part("zoom-in")?.addEventListener("click", () => this.zoomBy(-1, playback.cursor.round));
    part("zoom-out")?.addEventListener("click", () => this.zoomBy(1, playback.cursor.round));
    part("zoom-all")?.addEventListener("click", () => this.#zoomToWholeRun());
  }

  get stride() {
    return 2 ** Math.max(0, this.zoom - ROW_HEIGHTS.length + 1);
  }

  get rowHeight() {
    const height = Math.round(((ROW_HEIGHTS[this.zoom] ?? ROW_HEIGHTS.at(-1)) * rem()) / 16);
    if (this.stride === 1 || !this.#size) return height;
    // Summaries of the whole run stretch to fill the window.
    const room = (this.#size.height - this.#heading) / (Math.floor(this.#lastRound / this.stride) + 1);
    return clamp(Math.floor(room), height, 2 * height);
  }

  /** How many deals the window has room for. */
  get span() {
    return Math.max(1, Math.floor(((this.#size?.height ?? 0) - this.#heading) / this.rowHeight)) * this.stride;
  }

  get #heading() {
    return Math.round(1.2 * rem());
  }

  get #lastRound() {
    return Math.min(this.horizon, this.run.endRound);
  }

  /** The top row, if the viewer has scrolled away from the cursor. */
  get scrolledTo() {
    const isAway = !this.#isAwaited && !this.holds(this.board.playback.cursor.round);
    return this.#awaitedTop ?? (isAway ? Math.floor(this.first) : null);
  }

  /** @param {{run: import("./run.js").Run, top: number|null}} place */
  load({ run, top }) {
    this.run = run;
    [this.first, this.rows, this.#roundShown, this.#awaitedTop] = [0, [], null, top];
  }

  /** @param {import("./board.js").Board} board */
  paint({ run, playback, look, hidden }) {
    const { round } = playback.cursor;
    this.asColour = look.colour;
    this.horizon = hidden ? round : Infinity;
    if (this.#isAwaited) this.reveal(round);
    if (this.#awaitedTop !== null) this.first = this.#awaitedTop;
    this.#draw();
    this.#isAwaited = round > run.endRound || !this.#size;
    if (!this.#isAwaited && (this.first === this.#awaitedTop || !run.running)) this.#awaitedTop = null;
    this.overview.box.style.visibility = hidden ? "hidden" : "";
    this.overview.draw(this);
  }

  /** @param {import("./board.js").Board} board */
  show({ playback }) {
    const { round } = playback.cursor;
    // Playing on does not fetch back a viewer who has scrolled away.
    const follows = !playback.playing || this.#roundShown === null || this.holds(this.#roundShown);
    if (round !== this.#roundShown && follows) this.reveal(round);
    this.#roundShown = round;
    this.#mark(round);
  }

  /** @param {number} round */
  holds(round) {
    return round >= this.#topRound && round < this.#topRound + this.span;
  }

  /** @param {number} round brought into view, if it is not */
  reveal(round) {
    if (!this.#size || this.holds(round)) return;
    this.first = round - Math.floor(this.span / 8);
    this.moved();
  }

  /**
   * @param {number} steps out, or in if negative
   * @param {number} round stays where it is on the screen
   */
  zoomBy(steps, round) {
    if (!this.run || (steps > 0 && this.span > this.#lastRound)) return;
    this.#anchor = round;
    this.board.wishes.look({ zoom: Math.max(0, this.zoom + steps) });
  }

  /** @param {number|null} zoom */
  setZoom(zoom) {
    const share = this.run ? clamp(((this.#anchor ?? this.first) - this.first) / this.span, 0, 1) : 0;
    const anchor = this.first + (share && share * this.span);
    this.zoom = clamp(zoom ?? FIRST_ZOOM, 0, 48);
    this.first = anchor - (share && share * this.span);
    this.#anchor = null;
  }

  #zoomToWholeRun() {
    if (!this.run) return;
    const before = this.zoom;
    for (this.zoom = 0; this.span <= this.#lastRound;) this.zoom += 1;
    const zoom = this.zoom;
    this.zoom = before;
    this.board.wishes.look({ zoom });
    this.first = 0;
  }

  #draw() {
    if (!this.#size) return;
    const { run, stride, span } = this;
    this.first = clamp(this.first, 0, Math.max(0, this.#lastRound + stride - span));
    const top = this.#topRound;
    const count = Math.min(span / stride, Math.floor((this.#lastRound - top) / stride) + 1);
    this.rows = run.rowsFrom(top, count, stride);
    this.box.ariaBusy = String(this.rows.includes(null));

    const inPixels = (size) => Math.round(size * devicePixelRatio);
    const [width, height] = [this.#size.width, this.#size.height].map(inPixels);
    Object.assign(this.canvas, { width, height });
    const context = this.canvas.getContext("2d");
    context.font = `${inPixels(0.72 * rem())}px system-ui, sans-serif`;
    const left = Math.ceil(context.measureText(`${grouped(top + span)}0`).width);
    const [heading, rowHeight] = [inPixels(this.#heading), this.rowHeight * devicePixelRatio];
    context.fillStyle = colour("surface");
    context.fillRect(0, 0, width, height);
    const look = {
      width: width - left,
      height: height - heading,
      rowHeight,
      asColour: this.asColour,
      ceiling: colourCeiling(run),
    };
    if (look.width < 1 || look.height < 1) return;
    context.putImageData(paintRows(run, this.rows, look), left, heading);
    this.#label(context, { left, heading, rowHeight, width });
    context.fillStyle = colour("goes-on");
    const line = inPixels(2);
    if (top > 0) context.fillRect(left, heading - line, width, line);
    if (top + count * stride <= run.lastRound)
      context.fillRect(left, Math.min(height - line, Math.round(heading + count * rowHeight)), width, line);
    setText(this.caption, this.#caption(top, count));
  }

  /** @param {number} round */
  #mark(round) {
    const row = Math.floor((round - this.#topRound) / this.stride);
    this.cursor.hidden = row < 0 || row >= this.span / this.stride;
    this.cursor.style.height = `${this.rowHeight + 3}px`;
    this.cursor.style.transform = `translateY(${this.#heading + row * this.rowHeight - 2}px)`;
  }

  get #topRound() {
    return Math.floor(this.first / this.stride) * this.stride;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {{left: number, heading: number, rowHeight: number, width: number}} frame in device pixels
   */
  #label(context, { left, heading, rowHeight, width }) {
    const { players, table } = this.run;
    const column = (width - left) / players;
    const every = Math.ceil(context.measureText(`P${players}0`).width / column);
    for (let seat = table.starter % every; seat < players; seat += every) {
      context.fillStyle = colour(seat === table.starter ? "player-1" : "muted");
      context.fillText(`P${seat + 1}`, left + seat * column + 2, heading * 0.7);
    }
    Object.assign(context, { fillStyle: colour("muted"), textAlign: "right", textBaseline: "middle" });
    const apart = [1, 5, 10, 20].find((rows) => rows * rowHeight >= heading * 1.2) ?? 20;
    this.rows.forEach((_, index) => {
      const round = this.#topRound + index * this.stride;
      if ((round / this.stride) % apart === 0)
        context.fillText(grouped(round), left - 4, heading + (index + 0.5) * rowHeight);
    });
  }

  /**
   * @param {number} top
   * @param {number} count
   */
  #caption(top, count) {
    const { stride, asColour, run } = this;
    const range = `Deals ${grouped(top)} to ${grouped(Math.min(this.#lastRound, top + count * stride - 1))}.`;
    const scale = `from none to ${counted(colourCeiling(run), "card")} or more`;
    if (stride > 1) {
      const shown = asColour
        ? `colour is each player's largest stack in them, ${scale}`
        : "the solid bar is the stack at the first of them, the pale bar the largest";
      return `${range} Each row sums up ${grouped(stride)} deals: ${shown}.`;
    }
    const shown = asColour ? `colour for each stack, ${scale}` : "a bar for each stack, the starter's in blue";
    return `${range} A row for each deal, ${shown}. Orange marks the next dealer; a red line, where the run goes on.`;
  }

  /** @param {MouseEvent} event */
  #rowUnder(event) {
    return this.rows[
      Math.floor((event.clientY - this.box.getBoundingClientRect().top - this.#heading) / this.rowHeight)
    ];
  }

  /** @param {MouseEvent} event */
  #showTip(event) {
    const row = this.#rowUnder(event);
    this.tip.hidden = !row;
    if (!row) return;
    const list = (stacks) =>
      stacks.slice(0, STACKS_IN_A_TIP).map(grouped).join(" · ") + (stacks.length > STACKS_IN_A_TIP ? " …" : "");
    const more = row.peaks ? `Largest in the row: ${list(row.peaks)}` : `Player ${row.dealer + 1} is tagged`;
    this.tip.textContent = `After ${counted(row.round, "deal")}: ${list(row.stacks)}\n${more}`;
    const y = event.clientY - this.box.getBoundingClientRect().top;
    this.tip.style.top = `${y > this.#size.height / 2 ? y - this.tip.offsetHeight - 14 : y + 18}px`;
  }

  /** @param {number} pixels */
  #scrollBy(pixels) {
    this.first += (pixels / this.rowHeight) * this.stride;
    this.moved();
  }

  /** @param {(round: number) => void} seek */
  #listen(seek) {
    const { box } = this;
    let press = null;
    onDrag(box, ({ type, clientY }) => {
      if (type === "pointerdown") press = { start: clientY, last: clientY, dragged: false };
      press.dragged ||= Math.abs(clientY - press.start) > DRAG_PIXELS;
      if (press.dragged) this.#scrollBy(press.last - clientY);
      press.last = clientY;
    });
    box.addEventListener("click", (event) => {
      const row = this.#rowUnder(event);
      if (row && !press?.dragged) seek(row.round);
    });
    box.addEventListener("pointermove", (event) => this.#showTip(event));
    box.addEventListener("pointerleave", () => (this.tip.hidden = true));
    const onWheel = (event) => {
      if (!event.ctrlKey && this.span > this.#lastRound) return;
      event.preventDefault();
      if (event.ctrlKey) this.zoomBy(Math.sign(event.deltaY), this.#rowUnder(event)?.round ?? this.first);
      else this.#scrollBy(event.deltaY * (event.deltaMode ? 16 : 1));
    };
    box.addEventListener("wheel", onWheel, { passive: false });
    box.addEventListener("keydown", (event) => {
      const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!direction) return;
      event.preventDefault();
      this.#scrollBy((direction * this.#size.height) / 5);
    });
  }
}
