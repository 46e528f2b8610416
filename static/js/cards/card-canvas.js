// Paints cards on a canvas and glides them to their spots. Moving 52 elements cannot hold 60 frames a second
// without a graphics card; stamping ready-made pictures can.
import { cardSheet, drawFace } from "./card-sheet.js";

/** @typedef {import("./layouts/layout.js").Spot} Spot */

const PLAIN_VEIL = "rgb(223 229 224 / 0.48)";

export class CardCanvas {
  /** @type {{face: string, plain: boolean, from?: Spot, to?: Spot, since?: number, seconds?: number}[]} */
  #cards = [];
  /** @type {Map<string, ImageBitmap>} */
  #stamps = new Map();
  #sheet = null;
  #frame = 0;
  /** @type {[number, number]} */
  #stampSize = [1, 1];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    cardSheet().then((sheet) => {
      this.#sheet = sheet;
      this.#paint();
    });
  }

  /** @param {{face: string, plain: boolean}[]} cards */
  load(cards) {
    this.#cards = cards;
  }

  /** @param {import("./layouts/layout.js").Layout} layout */
  fit({ width, height, cardWidth, cardHeight }) {
    const inPixels = (size) => Math.max(1, Math.round(size * devicePixelRatio));
    [this.canvas.width, this.canvas.height] = [width, height].map(inPixels);
    /** @type {[number, number]} */
    const stampSize = [inPixels(cardWidth), inPixels(cardHeight)];
    if (String(stampSize) !== String(this.#stampSize)) this.#stamps.clear();
    this.#stampSize = stampSize;
  }

  /**
   * @param {Spot[]} spots by card
   * @param {number} seconds how long the cards take to get there
   */
  moveTo(spots, seconds) {
    const now = performance.now();
    spots.forEach((to, number) => {
      const card = this.#cards[number];
      const stays = card.to?.x === to.x && card.to.y === to.y && card.to.up === to.up;
      if (stays && seconds) card.to = to;
      else Object.assign(card, { from: card.to ? spotAt(card, now) : to, to, since: now, seconds });
    });
    this.#paint();
  }

  #paint() {
    cancelAnimationFrame(this.#frame);
    if (!this.#sheet || !this.#cards[0]?.to) return;
    const now = performance.now();
    const context = this.canvas.getContext("2d");
    const [width, height] = this.#stampSize;
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    for (const card of this.#cards.toSorted((a, b) => a.to.z - b.to.z)) {
      const { x, y, up, seat, isWon, squeeze } = spotAt(card, now);
      const stamp = up ? this.#stamp(card.face, card.plain) : this.#stamp(`back-${seat + 1}`, Boolean(isWon));
      const left = x * devicePixelRatio + (width * (1 - squeeze)) / 2;
      context.drawImage(stamp, Math.round(left), Math.round(y * devicePixelRatio), width * squeeze, height);
    }
    if (this.#cards.some((card) => shareDone(card, now) < 1)) this.#frame = requestAnimationFrame(() => this.#paint());
  }

  /**
   * @param {string} face
   * @param {boolean} plain whether it recedes: behind the court cards, or as a won pile behind the hand
   */
  #stamp(face, plain) {
    const name = `${face} ${plain}`;
    if (!this.#stamps.has(name)) {
      const stamp = new OffscreenCanvas(...this.#stampSize);
      const context = stamp.getContext("2d");
      drawFace(context, this.#sheet, face);
      if (plain) {
        Object.assign(context, { globalCompositeOperation: "source-atop", fillStyle: PLAIN_VEIL });
        context.fillRect(1, 1, stamp.width - 2, stamp.height - 2);
      }
      this.#stamps.set(name, stamp.transferToImageBitmap());
    }
    return this.#stamps.get(name);
  }
}

/**
 * @param {{since?: number, seconds?: number}} card
 * @param {number} now
 */
const shareDone = ({ since, seconds }, now) => (seconds ? Math.min(1, (now - since) / 1000 / seconds) : 1);

/**
 * Where a card is on its way. One that changes sides narrows to its edge half way, and widens again.
 * @param {{from?: Spot, to?: Spot, since?: number, seconds?: number}} card
 * @param {number} now
 */
function spotAt(card, now) {
  const { from, to } = card;
  const done = (1 - Math.cos(Math.PI * shareDone(card, now))) / 2;
  return {
    ...(done < 0.5 ? from : to),
    x: from.x + (to.x - from.x) * done,
    y: from.y + (to.y - from.y) * done,
    squeeze: from.up === to.up ? 1 : Math.abs(1 - 2 * done),
  };
}
