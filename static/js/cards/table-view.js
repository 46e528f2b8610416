// The card table: the cards, the seats, the debt, and the buttons that pick a card.
import { byId, element, onResize, prefersStillness, setText } from "../shared/dom.js";
import { counted } from "../shared/numbers.js";
import { CardCanvas } from "./card-canvas.js";
import { rankLabel } from "./card-sheet.js";
import { TableLayout } from "./table-layout.js";

export class TableView {
  xray = false;
  /** @type {import("./trace.js").Trace|null} */
  #trace = null;
  #cards = new CardCanvas(byId("cards"));
  #size = null;
  #layout = null;
  /** @type {number|""|null} */
  #pickShown = "";

  /**
   * @param {() => void} redraw
   * @param {(number: number, choice: number) => void} pick the viewer chose card 1, 2 or 3
   */
  constructor(redraw, pick) {
    this.table = byId("table");
    this.pick = pick;
    onResize(this.table, (width, height) => {
      this.#size = { width, height };
      this.#layout = null;
      redraw();
    });
  }

  /** @param {import("./trace.js").Trace} trace */
  load(trace) {
    this.#trace = trace;
    this.#layout = null;
    this.#cards.load(trace.faces.map((face, card) => ({ face, plain: trace.ranks[card] === "-" })));
  }

  /** @param {import("../shared/playback.js").Playback} playback */
  show({ cursor, travel, atEnd, playing }) {
    if (!this.#size) return;
    const trace = this.#trace;
    if (this.#layout?.xray !== this.xray) this.#arrange();
    const position = trace.positionAt(cursor);
    const spots = this.#layout.spots(position);
    this.#cards.moveTo(spots, prefersStillness() ? 0 : travel);
    position.hands.forEach((hand, seat) => {
      const label = byId(`seat-${seat + 1}`);
      setText(label.lastElementChild, String(hand.length));
      label.classList.toggle("winner", atEnd && trace.result.winner === seat + 1);
    });
    const badge = trace.moveBefore(cursor)?.badge ?? "";
    setText(byId("badge"), badge);
    byId("badge").hidden = !badge;
    this.#offerPick(!playing || trace.waitsAt(cursor) ? trace.pickAt(cursor) : null, position, spots);
    if (!playing) setText(byId("table-in-words"), this.#inWords(position));
  }

  #arrange() {
    const inPairs = this.#trace.game.pileLayout === "pairs";
    const layout = new TableLayout({
      ...this.#size,
      xray: this.xray,
      inPairs,
      deck: this.#trace.ranks.length,
    });
    this.#layout = layout;
    this.#pickShown = null;
    this.#cards.fit(layout);
    this.table.style.setProperty("--label-size", `${layout.labelSize}px`);
    const anchors = { "seat-1": layout.seatLabel(0), "seat-2": layout.seatLabel(1), badge: layout.badge() };
    for (const [id, { x, y, align }] of Object.entries(anchors)) {
      byId(id).style.translate = `calc(${x}px - ${100 * align}%) calc(${y}px - 50%)`;
    }
  }

  /**
   * @param {{number: number, seat: number, choices: number[]}|null} pick
   * @param {import("./trace.js").Position} position
   * @param {import("./table-layout.js").Spot[]} spots
   */
  #offerPick(pick, { pile }, spots) {
    if (this.#pickShown === (pick?.number ?? "")) return;
    this.#pickShown = pick?.number ?? "";
    const { cardWidth, cardHeight } = this.#layout;
    const buttons = (pick?.choices ?? []).map((place, index) => {
      const { x, y } = spots[pile[place].card];
      const next = spots[pile[pick.choices[index + 1]]?.card]?.x ?? Infinity;
      const style = `translate: ${x}px ${y}px; width: ${Math.min(cardWidth, next - x)}px; height: ${cardHeight}px`;
      const label = `Turn up player ${pick.seat + 1}'s card ${index + 1}`;
      const onclick = () => this.pick(pick.number, index + 1);
      return element("button", { style, "aria-label": label, onclick }, String(index + 1));
    });
    byId("picker").replaceChildren(...buttons);
    byId("picker").hidden = !pick;
  }

  /** @param {import("./trace.js").Position} position */
  #inWords({ hands, pile }) {
    const name = (card) => (this.#trace.ranks[card] === "-" ? "plain" : rankLabel(this.#trace.ranks[card]));
    const held = hands.map((hand, seat) => {
      const cards = this.xray && hand.length ? `: ${hand.map(name).join(", ")}` : "";
      return `Player ${seat + 1} holds ${counted(hand.length, "card")}${cards}.`;
    });
    const laid = pile.map(({ card, up }) => (up ? name(card) : "face down"));
    return `${held.join(" ")} The pile: ${laid.join(", ") || "empty"}.`;
  }
}
