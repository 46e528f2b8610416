// The form for one set-up, to and from a link's parameters.

const ITALIAN = "italian";

export class SetupForm {
  /**
   * @param {HTMLFormElement} form
   * @param {() => void} changed
   */
  constructor(form, changed) {
    this.form = form;
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("change", ({ target }) => {
      // Whether every deal can be played depends on the rest, so the server decides it anew.
      const { dealing } = form.elements;
      if (target !== dealing && dealing.value === "every") dealing.value = "random";
      this.#showWhatApplies();
      changed();
    });
  }

  get parameters() {
    const { ranks, suits, ...rest } = Object.fromEntries(new FormData(this.form));
    return { ...rest, deck: ranks === ITALIAN ? ranks : `${ranks}x${suits}` };
  }

  /** @param {Record<string, string|number>} parameters */
  set parameters({ deck, ...rest }) {
    this.form.reset();
    const [ranks, suits] = deck?.split("x") ?? [];
    for (const [name, value] of Object.entries({ ...rest, ranks, suits })) {
      const field = this.form.elements.namedItem(name);
      if (field && value !== undefined) field.value = value;
    }
    this.#showWhatApplies();
  }

  /** @param {string} distinctDeals */
  showCount(distinctDeals) {
    this.form.querySelector(".distinct").textContent = `This deck has ${distinctDeals} distinct deals.`;
  }

  #showWhatApplies() {
    const { elements } = this.form;
    for (const group of this.form.querySelectorAll("[data-when]")) {
      const [name, value] = group.dataset.when.split("=");
      group.hidden = group.disabled = elements[name].value !== value;
    }
    elements.suits.disabled = elements.ranks.value === ITALIAN;
  }
}
