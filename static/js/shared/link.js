// The address bar and the history. The page's value is its link: each thing that the viewer does is one step.
import { here, inTheBar } from "./location.js";
import { isEmbedded, isPresenting, presentAsLinkSays } from "./presenting.js";

// Browsers refuse a page that rewrites its address too often: Safari, past 100 times in 30 seconds.
const REWRITE_EVERY_MILLISECONDS = 350;
const PAUSE_THAT_ENDS_A_GESTURE_MILLISECONDS = 1500;

/** @param {string} address */
const withoutCursor = (address) => address.replace(/&(round|move|top)=\d+/g, "");

export class Link {
  #timer = 0;
  #isStale = false;
  /** Whether the page shows the address's value. Until it does, it must not write its own over it. */
  #hasArrived = false;
  #gesture = { name: "", until: 0 };

  /**
   * @param {(isWanted?: boolean) => string|null} current the address of the page as it stands; null to leave it alone
   * @param {() => void} open asks for the address's value, after Back or Forward
   * @param {() => boolean} [isPlaying] a cursor that moves by itself is not written
   */
  constructor(current, open, isPlaying = () => false) {
    this.current = current;
    this.isPlaying = isPlaying;
    addEventListener("popstate", () => {
      this.#hasArrived = false;
      presentAsLinkSays();
      open();
    });
  }

  /**
   * Shows a value.
   * @param {() => void} draw
   * @param {{isStep: boolean, state?: object}} how a step is one that Back undoes; `state` is what no link can hold
   */
  show(draw, { isStep, state }) {
    if (isStep) this.#write();
    this.#hasArrived = false;
    draw();
    this.#hasArrived = true;
    this.#gesture.until = 0;
    const address = this.#address();
    if (isStep && address) history.pushState({ ...history.state, ...state }, "", inTheBar(address));
    else this.update();
  }

  /**
   * Makes a step of a change that waits for no answer.
   * @param {() => void} draw
   * @param {string} [gesture] changes of one name in quick succession are one step, as in typing a word
   */
  step(draw, gesture) {
    const goesOn = gesture && gesture === this.#gesture.name && performance.now() < this.#gesture.until;
    // A value that is on its way will bring this change into the address.
    if (this.#hasArrived) this.show(draw, { isStep: !goesOn });
    else draw();
    this.#gesture = { name: gesture, until: performance.now() + PAUSE_THAT_ENDS_A_GESTURE_MILLISECONDS };
  }

  /** Rewrites the address after the cursor has moved, now or as soon as is allowed. */
  update() {
    this.#isStale = true;
    if (this.#timer) return;
    this.#isStale = false;
    const hasOnlyPlayed = this.isPlaying() && withoutCursor(this.#address() ?? "") === withoutCursor(here());
    if (!hasOnlyPlayed) this.#write();
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      if (this.#isStale) this.update();
    }, REWRITE_EVERY_MILLISECONDS);
  }

  #address() {
    const own = this.#hasArrived && !isEmbedded && this.current();
    return own ? own + (isPresenting() ? "&present=1" : "") : null;
  }

  #write() {
    const address = this.#address();
    if (address && address !== here()) history.replaceState(history.state, "", inTheBar(address));
  }
}

/**
 * Keeps something with this step of history, so that it is there after Back or a reload.
 * @param {object} state
 */
export const remember = (state) => history.replaceState({ ...history.state, ...state }, "");
