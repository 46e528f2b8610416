// For those who wrote their own program: every round's cards, and the first round where their log differs.
import { byId, element, showError } from "../shared/dom.js";
import { address, Latest } from "../shared/server.js";
import { server } from "../shared/source.js";
import { keep, kept } from "../shared/storage.js";

/**
 * @typedef {object} Wishes
 * @property {(round: number) => void} goTo
 * @property {(match: import("../shared/answers").Match) => Promise<boolean>} adopt
 */

export class Homework {
  /** @type {{game: string, link: object, claim: object}|null} */
  #question = null;
  /** A log that was checked, or was left from before. The next paste replaces it. */
  #finished = "";
  #checking = new Latest((refusal) => this.#showRefusal(refusal), byId("log-verdict"));

  /** @param {Wishes} wishes */
  constructor(wishes) {
    this.wishes = wishes;
    this.box = byId("log-text");
    this.box.value = kept("sessionStorage", "log") ?? "";
    this.#finished = this.box.value;
    this.box.addEventListener("paste", () => this.box.value === this.#finished && this.box.select());
    this.box.addEventListener("input", (/** @type {InputEvent} */ { inputType }) => {
      keep("sessionStorage", "log", this.box.value);
      if (inputType === "insertFromPaste") this.#check();
      else this.#clear();
    });
    byId("check-log").addEventListener("click", () => byId("log-check").showModal());
    byId("log-form").addEventListener("submit", (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#check();
    });
    byId("open-log").addEventListener("click", () => byId("log-file").click());
    byId("log-file").addEventListener("change", () => this.#open(byId("log-file").files[0]));
    // Anywhere else on the page, these bring a deal.
    byId("log-check").addEventListener("paste", (/** @type {Event} */ event) => event.stopPropagation());
    byId("log-check").addEventListener("drop", (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      byId("paste").classList.remove("dropping");
      this.#open(event.dataTransfer.files[0]);
    });
  }

  /** @param {import("./board.js").Game} game */
  load({ trace: { game, link }, pasted }) {
    this.#question = { game: game.name, link, claim: pasted?.result.claim };
    for (const kind of ["txt", "csv"]) byId(`rounds-${kind}`).href = address(`/ui/rounds/${game.name}.${kind}`, link);
    this.#clear();
  }

  #clear() {
    this.#checking.abandon();
    showError(byId("log-error"), null);
    byId("log-verdict").replaceChildren();
  }

  /** @param {File} [file] */
  async #open(file) {
    if (!file) return;
    const isRead = await this.#checking.run(async (signal) => {
      const body = file.slice(0, Number(byId("paste").dataset.maxBytes) + 1);
      this.box.value = (await server.text(body, signal)).text;
      keep("sessionStorage", "log", this.box.value);
    });
    byId("log-file").value = "";
    if (isRead) this.#check();
  }

  #check() {
    if (!this.#question) return;
    this.#finished = this.box.value;
    showError(byId("log-error"), null);
    this.#checking.run(async (signal) =>
      this.#show(await server.check({ ...this.#question, log: this.box.value }, signal)),
    );
  }

  /** @param {import("../shared/server.js").Refusal} refusal */
  #showRefusal(refusal) {
    byId("log-verdict").replaceChildren();
    showError(byId("log-error"), refusal);
    if (refusal.place) byId("log-error").append(` Line ${refusal.place.line}, column ${refusal.place.column}.`);
  }

  /** @param {import("../shared/answers").Checked} checked */
  #show({ departsAt, headline, remarks, hands, matches }) {
    const adopt = async (/** @type {import("../shared/answers").Match} */ match) =>
      (await this.wishes.adopt(match)) && this.#check();
    const close = () => {
      byId("log-check").close();
      byId("table").scrollIntoView({ block: "nearest" });
    };
    const buttons = [
      Boolean(departsAt) &&
        element("button", { class: "primary", type: "button", onclick: close }, "See it on the table"),
      ...matches.map((match) => element("button", { type: "button", onclick: () => adopt(match) }, match.words)),
    ];
    byId("log-verdict").replaceChildren(
      element("h3", { class: hands.length ? "warning" : "" }, headline),
      ...hands.map(handsOf),
      ...remarks.map((words) => element("p", {}, words)),
      element("div", { class: "row" }, ...buttons),
    );
    if (departsAt) this.wishes.goTo(departsAt);
  }
}

/**
 * @param {string[]} hands before the round, theirs after it, and ours
 * @param {number} seat
 */
function handsOf([before, theirs, ours], seat) {
  /** @type {(name: string, cards: HTMLElement) => HTMLElement[]} */
  const row = (name, cards) => [element("dt", {}, name), element("dd", {}, cards)];
  return element(
    "section",
    { class: "log-hands" },
    element("h4", { class: `player-${seat + 1}` }, `Player ${seat + 1}`),
    element(
      "dl",
      {},
      ...row("Before", marked(before, before)),
      ...row("Yours", marked(theirs, ours)),
      ...row("Ours", marked(ours, theirs)),
    ),
  );
}

/**
 * A hand, marked from where it differs from another.
 * @param {string} hand
 * @param {string} other
 */
function marked(hand, other) {
  if (!hand) return element("i", {}, "no cards");
  const [cards, others] = [hand, other].map(
    (each) => each.match(`${hand}${other}`.includes(",") ? /[^,]+,?/g : /./g) ?? [],
  );
  const differs = cards.findIndex((card, place) => card.replace(",", "") !== others[place]?.replace(",", ""));
  const same = differs < 0 ? cards.length : differs;
  return element(
    "code",
    {},
    cards.slice(0, same).join(""),
    differs >= 0 && element("mark", {}, cards.slice(same).join("")),
  );
}
