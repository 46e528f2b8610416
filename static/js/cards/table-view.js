// The card table: the cards, the seats, the debt, and the buttons that pick a card.
import { element, onResize, partsOf, prefersStillness, setText } from "../shared/dom.js";
import { counted } from "../shared/numbers.js";
import { CardCanvas } from "./card-canvas.js";
import { rankLabel } from "./card-sheet.js";
import { TableLayout } from "./table-layout.js";

export class TableView {
  /** @type {import("./trace.js").Trace|null} */
  #trace = null;
  #cards;
  #size = null;
  #layout = null;
  /** @type {number|""|null} */
  #pickShown = "";

  /**
   * @param {HTMLElement} box
   * @param {import("./board.js").Board} board
   */
  constructor(box, { playback, wishes }) {
    this.table = box;
    this.part = partsOf(box);
    this.pick = wishes.pick;
    this.#cards = new CardCanvas(this.part("cards"));
    onResize(this.table, (width, height) => {
      this.#size = { width, height };
      this.#layout = null;
      playback.seek(playback.cursor.round, playback.cursor.move);
    });
  }

  /** @param {import("./board.js").Game} game */
  load({ trace }) {
    this.#trace = trace;
    this.#layout = null;
    this.#cards.load(trace.faces.map((face, card) => ({ face, plain: trace.ranks[card] === "-" })));
  }

  /** @param {import("./board.js").Board} board */
  show({ playback, look }) {
    if (!this.#size) return;
    const { cursor, travel, atEnd, playing } = playback;
    const trace = this.#trace;
    if (this.#layout?.xray !== look.xray) this.#arrange(look.xray);
    const position = trace.positionAt(cursor);
    const spots = this.#layout.spots(position);
    const pick = this.pick && (!playing || trace.waitsAt(cursor)) ? trace.pickAt(cursor) : null;
    const toPick = (pick?.choices ?? []).map((place) => position.pile[place].card);
    const spread = pick ? this.#layout.spreadOut(toPick.map((card) => spots[card])) : [];
    toPick.forEach((card, index) => (spots[card] = spread[index]));
    this.#cards.moveTo(spots, prefersStillness() ? 0 : travel);
    position.hands.forEach((hand, seat) => {
      const label = this.part(`seat-${seat + 1}`);
      setText(label.lastElementChild, String(hand.length));
      label.classList.toggle("winner", atEnd && trace.result.winner === seat + 1);
    });
    const badge = trace.moveBefore(cursor)?.badge ?? "";
    setText(this.part("badge"), badge);
    this.part("badge").hidden = !badge || Boolean(pick);
    this.#offerPick(pick, spread);
    if (!playing) setText(this.part("table-in-words"), this.#inWords(position));
  }

  /** @param {boolean} xray */
  #arrange(xray) {
    const inPairs = this.#trace.game.pileLayout === "pairs";
    const layout = new TableLayout({
      ...this.#size,
      xray,
      inPairs,
      deck: this.#trace.ranks.length,
    });
    this.#layout = layout;
    this.#pickShown = null;
    this.#cards.fit(layout);
    this.table.style.setProperty("--label-size", `${layout.labelSize}px`);
    const anchors = { "seat-1": layout.seatLabel(0), "seat-2": layout.seatLabel(1), badge: layout.badge() };
    for (const [name, { x, y, align }] of Object.entries(anchors)) {
      // As shares of the table, which on paper is scaled and not drawn again.
      const place = { left: `${(100 * x) / layout.width}%`, top: `${(100 * y) / layout.height}%` };
      Object.assign(this.part(name).style, { ...place, translate: `${-100 * align}% -50%` });
    }
  }

  /**
   * @param {{number: number, seat: number, choices: number[]}|null} pick
   * @param {{x: number, y: number, width: number}[]} choices
   */
  #offerPick(pick, choices) {
    if (this.#pickShown === (pick?.number ?? "")) return;
    this.#pickShown = pick?.number ?? "";
    const height = this.#layout.cardHeight;
    const buttons = choices.map(({ x, y, width }, index) => {
      const style = `translate: ${x}px ${y}px; width: ${width}px; height: ${height}px`;
      const label = `Turn up player ${pick.seat + 1}'s card ${index + 1}`;
      const onclick = () => this.pick(pick.number, index + 1);
      return element("button", { style, "aria-label": label, onclick }, String(index + 1));
    });
    this.part("picker").replaceChildren(...buttons);
    this.part("picker").hidden = !pick;
  }

  /** @param {import("./trace.js").Position} position */
  #inWords({ hands, pile }) {
    const name = (card) => (this.#trace.ranks[card] === "-" ? "plain" : rankLabel(this.#trace.ranks[card]));
    const held = hands.map((hand, seat) => {
      const cards = this.#layout.xray && hand.length ? `: ${hand.map(name).join(", ")}` : "";
      return `Player ${seat + 1} holds ${counted(hand.length, "card")}${cards}.`;
    });
    const laid = pile.map(({ card, up }) => (up ? name(card) : "face down"));
    return `${held.join(" ")} The pile: ${laid.join(", ") || "empty"}.`;
  }
}
