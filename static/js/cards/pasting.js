// Has a view's paste read, shows how, and offers the choices that it leaves open.
import { byId, element } from "../shared/dom.js";
import { server } from "../shared/source.js";
import { ReadingView } from "./reading-view.js";
import { gameInAddress, GAMES } from "./rule-options.js";

/** @typedef {import("../shared/answers").Pasted} Pasted */
/** @typedef {import("./view.js").Paste} Paste */
/** @typedef {import("./view.js").PasteChange} PasteChange */

export class Pasting {
  /** @type {Pasted|null} the reading of the paste in view */
  answer = null;
  /** @type {import("../shared/answers").PastedDeal|null} the deal on the table, if it is one of that paste's */
  deal = null;
  /** Going from one deal of a paste to another needs no new reading. */
  #last = { question: "", answer: null };
  #view = new ReadingView((name, value) => this.readAgain({ options: { [name]: value } }));

  /** @param {(change: PasteChange) => void} readAgain */
  constructor(readAgain) {
    this.readAgain = readAgain;
  }

  /**
   * @param {Paste|null} paste
   * @param {Record<string, string>} rules
   * @param {AbortSignal} signal
   * @returns {Promise<Pasted|null>}
   */
  async read(paste, rules, signal) {
    if (!paste) return null;
    const body = { ...paste, rules };
    const question = JSON.stringify(body);
    if (question !== this.#last.question) this.#last = { answer: await server.paste(body, signal), question };
    return this.#last.answer;
  }

  /**
   * @param {Pasted|null} answer
   * @param {import("../shared/answers").PastedDeal|null} deal
   */
  show(answer, deal) {
    if (answer && answer !== this.answer) this.#view.load(answer.reading);
    [this.answer, this.deal] = [answer, deal];
    this.#view.show(deal);
    this.#offer(gameOffers((name) => name === deal?.otherGame));
  }

  /**
   * @param {import("../shared/server.js").Refusal} refusal
   * @param {Paste|null} paste
   * @returns {boolean} whether the open reading has shown it
   */
  showRefusal(refusal, paste) {
    if (this.#view.isOpen) {
      this.#view.showRefusal(refusal);
      return true;
    }
    byId("show-reading").hidden = true;
    const { option } = refusal;
    const asChange = (/** @type {string} */ value) => ({ ...paste, options: { ...paste?.options, [option]: value } });
    const choices = this.#view.choicesOf(option).map(({ words, value }) => ({ words, change: asChange(value) }));
    const page = gameInAddress();
    this.#offer(option === "game" ? gameOffers((name) => name !== (paste?.game ?? page)) : choices);
    return false;
  }

  /** @param {{words: string, change: PasteChange}[]} offers */
  #offer(offers) {
    const buttons = offers.map(({ words, change }) =>
      element("button", { type: "button", onclick: () => this.readAgain(change) }, words),
    );
    byId("paste-offers").replaceChildren(...buttons);
    byId("paste-offers").hidden = !buttons.length;
  }
}

/** @param {(name: string) => boolean} isOffered */
function gameOffers(isOffered) {
  const games = GAMES.filter(({ name }) => isOffered(name));
  return games.map(({ name, title }) => ({ words: `Play it as ${title}`, change: { game: name } }));
}
