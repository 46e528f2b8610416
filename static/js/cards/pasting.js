// Has the box's text read, under what the viewer chose, and offers the choices that a paste leaves open.
import { byId, element } from "../shared/dom.js";
import { ask } from "../shared/server.js";
import { ReadingView } from "./reading-view.js";

/** @typedef {import("./reading-view.js").PastedDeal} PastedDeal */
/** @typedef {{game?: string, options?: Record<string, string>, isNew?: boolean}} Asked what this request changes */
/** @typedef {{text: string, game: string|null, rules: Record<string, any>}} Request */

export class Pasting {
  /** The paste that was last read. */
  text = "";
  /** @type {PastedDeal[]} */
  #deals = [];
  /** What the viewer set for it. */
  #options = {};
  /** The request that was last sent, which an offer builds on. */
  #sent = { game: "", options: {} };
  #view = new ReadingView((name, value) => this.readAgain({ options: { [name]: value } }, this.text));

  /** @param {(asked: Asked, text?: string) => void} readAgain without `text`, reads what is in the box */
  constructor(readAgain) {
    this.readAgain = readAgain;
  }

  /**
   * @param {Request} request
   * @param {Asked} asked
   * @param {AbortSignal} signal
   * @returns {Promise<PastedDeal[]>}
   */
  async read(request, asked, signal) {
    if (asked.isNew) this.#options = {};
    const game = asked.game ?? request.game;
    const options = { ...this.#options, ...asked.options };
    this.#sent = { game: game ?? "", options };
    const { deals, reading } = await ask("/ui/paste", { body: { ...request, game, options }, signal });
    this.text = request.text;
    this.#deals = deals;
    this.#options = options;
    this.#view.load(reading);
    return deals;
  }

  /**
   * Follows the deal on the table.
   * @param {string} cards the deal, as its link writes it
   * @param {string} game
   * @param {PastedDeal|null} chosen its row, since a paste may hold one deal twice
   * @returns {boolean} whether it is one of the paste's
   */
  follow(cards, game, chosen) {
    const deal = chosen ?? this.#deals.find(({ link, result }) => link.deal === cards && result.game === game) ?? null;
    this.#view.show(deal);
    this.#offer(this.#games().filter(([, asked]) => asked.game === deal?.otherGame));
    return deal !== null;
  }

  /**
   * @param {import("../shared/server.js").Refusal} refusal
   * @param {string} game the page's
   * @returns {boolean} whether the open reading has shown it
   */
  showRefusal(refusal, game) {
    if (this.#view.isOpen) {
      this.#view.showRefusal(refusal);
      return true;
    }
    byId("show-reading").hidden = true;
    const others = this.#games().filter(([, asked]) => asked.game !== (this.#sent.game || game));
    this.#offer(refusal.option === "game" ? others : this.#choices(refusal.option ?? ""));
    return false;
  }

  /** @returns {[string, Asked][]} */
  #games() {
    const games = [...byId("rules").querySelectorAll("div")].filter(({ dataset }) => dataset.rulesOf);
    return games.map(({ dataset }) => [`Play it as ${dataset.title}`, { game: dataset.rulesOf }]);
  }

  /**
   * @param {string} option
   * @returns {[string, Asked][]}
   */
  #choices(option) {
    const game = this.#sent.game || undefined;
    const withChoice = (/** @type {string} */ value) => ({ ...this.#sent.options, [option]: value });
    return this.#view.choicesOf(option).map(({ words, value }) => [words, { game, options: withChoice(value) }]);
  }

  /** @param {[string, Asked][]} offers */
  #offer(offers) {
    const buttons = offers.map(([words, asked]) =>
      element("button", { type: "button", onclick: () => this.readAgain(asked) }, words),
    );
    byId("paste-offers").replaceChildren(...buttons);
    byId("paste-offers").hidden = !buttons.length;
  }
}
