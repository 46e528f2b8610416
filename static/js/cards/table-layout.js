// Where every card and label lies on the table, for a position and a size. All in pixels.
import { clamp } from "../shared/numbers.js";

/** @typedef {{x: number, y: number, z: number, up: boolean, seat: number}} Spot a card's top left corner */
/** @typedef {{x: number, y: number, align: number}} Anchor `align`: 0 for its left edge, 0.5 centre, 1 right */

const CARD_SHAPE = 1.4;
const PILE_Z = 2000;
// The share of a card's width that shows its rank.
const INDEX_WIDTH = 0.25;
// From a fan's edge to the middle of a label beside it, in sizes of the label's type.
const LABEL_REACH = 1.35;
const FINGER_WIDTH = 44;

export class TableLayout {
  /**
   * A wide table seats the players left and right. Fanned hands and narrow tables need top and bottom.
   * @param {{width: number, height: number, xray: boolean, inPairs: boolean, deck: number}} table
   */
  constructor(table) {
    this.width = table.width;
    this.height = table.height;
    this.xray = table.xray;
    this.inPairs = table.inPairs;
    this.deck = table.deck;
    const { width, height } = table;
    this.sideBySide = !table.xray && width > 1.35 * height;
    this.padding = clamp(Math.min(width, height) * 0.04, 8, 28);
    this.labelSize = clamp(Math.min(height * 0.05, width * 0.036), 13, 40);
    // Top and bottom, the cards leave two bands free for labels.
    const rows = table.inPairs ? 3.6 : 3.2;
    const bands = table.inPairs && this.#labelsBesideFans ? this.padding : 5 * this.labelSize;
    this.cardHeight = this.sideBySide
      ? Math.min(height * (table.inPairs ? 0.39 : 0.5), width * 0.2)
      : Math.min((height - 2 * this.padding - bands) / rows, width * 0.3);
    this.cardWidth = this.cardHeight / CARD_SHAPE;
    this.labelWidth = (7 + 0.85 * String(table.deck).length) * this.labelSize;
  }

  /**
   * @param {import("./trace.js").Position} position
   * @returns {Spot[]} by card
   */
  spots({ hands, pile }) {
    const spots = [];
    hands.forEach((hand, seat) =>
      hand.forEach((card, place) => {
        const corner = this.xray ? this.#inFan(seat, place, hand.length) : this.#inStack(seat, hand.length - place);
        spots[card] = { ...corner, up: this.xray, seat };
      }),
    );
    const laidBy = [0, 0];
    const columns = pile.map(({ seat }, place) => (this.inPairs ? laidBy[seat]++ : place));
    const widest = Math.max(1, ...columns.map((column) => column + 1));
    pile.forEach(({ card, seat, up }, place) => {
      spots[card] = { ...this.#inPile(seat, columns[place], widest), z: PILE_Z + place, up, seat };
    });
    return spots;
  }

  /**
   * @param {number} seat
   * @returns {Anchor}
   */
  seatLabel(seat) {
    const { height, padding, labelSize, cardHeight, cardWidth } = this;
    if (this.sideBySide) {
      const x = clamp(this.#inStack(seat, 0).x + cardWidth / 2, this.labelWidth / 2, this.width - this.labelWidth / 2);
      return { x, y: (height + cardHeight) / 2 + 1.7 * labelSize, align: 0.5 };
    }
    const isUnderFan = this.xray && !this.#labelsBesideFans;
    const fromEdge = padding + (isUnderFan ? cardHeight + LABEL_REACH * labelSize : cardHeight / 2);
    return { x: padding, y: seat ? height - fromEdge : fromEdge, align: 0 };
  }

  /** @returns {Anchor} */
  badge() {
    const { width, height, padding, labelSize, cardHeight } = this;
    if (this.sideBySide) return { x: width / 2, y: this.inPairs ? height / 2 : padding + 1.2 * labelSize, align: 0.5 };
    return {
      x: width - padding,
      y: this.inPairs ? height / 2 : padding + cardHeight + LABEL_REACH * labelSize,
      align: 1,
    };
  }

  /**
   * The cards to pick from come to the front, side by side, so that a finger can tell them apart.
   * @param {Spot[]} cards
   * @returns {(Spot & {width: number})[]} `width` is that of its button
   */
  spreadOut(cards) {
    const width = Math.max(FINGER_WIDTH, this.cardWidth);
    const step = width + this.padding / 4;
    const middle = (cards[0].x + cards.at(-1).x) / 2;
    const reach = (cards.length - 1) * step;
    const left = clamp(middle - reach / 2, this.padding, this.width - this.padding - reach - width);
    return cards.map((card, place) => ({ ...card, x: left + place * step, z: 2 * PILE_Z + place, width }));
  }

  get #labelsBesideFans() {
    return this.width > 1.6 * this.height;
  }

  /**
   * @param {number} seat
   * @param {number} height cards from the bottom of the stack
   */
  #inStack(seat, height) {
    const lift = (height / Math.max(52, this.deck)) * this.cardWidth * 0.16;
    const margin = 1.8 * this.padding + 0.1 * this.cardWidth;
    if (this.sideBySide) {
      const x = seat ? this.width - margin - this.cardWidth : margin;
      return { x: x - lift / 2, y: (this.height - this.cardHeight) / 2 - lift, z: height };
    }
    return { x: (this.width - this.cardWidth) / 2 + lift, y: this.#rowTop(seat) - lift / 3, z: height };
  }

  /**
   * The top card is on the left, so that a fan reads like a written hand.
   * @param {number} seat
   * @param {number} place
   * @param {number} size
   */
  #inFan(seat, place, size) {
    const left = this.padding + (this.#labelsBesideFans ? this.labelWidth : 0);
    const room = this.width - this.padding - left - this.cardWidth;
    const step = Math.min(this.cardWidth * INDEX_WIDTH * 1.4, room / Math.max(1, size - 1));
    return { x: left + place * step, y: this.#rowTop(seat), z: place };
  }

  /** @param {number} seat */
  #rowTop(seat) {
    return seat ? this.height - this.padding - this.cardHeight : this.padding;
  }

  /**
   * Player 1's cards lie higher, so it shows who laid what.
   * @param {number} seat
   * @param {number} column
   * @param {number} columns
   */
  #inPile(seat, column, columns) {
    const { width, height, cardWidth, cardHeight } = this;
    const margin = this.sideBySide ? this.#inStack(0, 0).x + cardWidth * 1.25 : this.padding;
    const step = Math.min(
      cardWidth * (this.inPairs ? 0.6 : 0.45),
      (width - 2 * margin - cardWidth) / Math.max(1, columns - 1),
    );
    const x = (width - cardWidth - (columns - 1) * step) / 2 + column * step;
    const side = seat ? 1 : -1;
    const middle = (height - cardHeight) / 2;
    if (!this.inPairs) return { x, y: middle + side * cardHeight * 0.09 + (this.sideBySide ? this.labelSize : 0) };
    if (this.sideBySide) return { x, y: middle + side * cardHeight * 0.58 };
    return { x: x + side * Math.min(cardWidth * 0.2, this.padding), y: middle + side * cardHeight * 0.3 };
  }
}
