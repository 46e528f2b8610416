// Keeps the address bar true to the page.
import { isEmbedded, isPresenting } from "./presenting.js";

// Browsers refuse a page that rewrites its address too often: Safari, past 100 times in 30 seconds.
const REWRITE_EVERY_MILLISECONDS = 350;

export class Link {
  #timer = null;
  #isStale = false;

  /**
   * @param {(isWanted?: boolean) => string|null} current the address of the page as it stands; null to leave it alone
   * @param {() => void} restore makes the page fit the address, after Back or Forward
   */
  constructor(current, restore) {
    this.current = current;
    addEventListener("popstate", () => {
      this.#isStale = false;
      restore();
    });
  }

  /** Rewrites the address now, or as soon as is allowed. */
  update() {
    this.#isStale = true;
    if (this.#timer) return;
    this.flush();
    this.#timer = setTimeout(() => {
      this.#timer = null;
      if (this.#isStale) this.update();
    }, REWRITE_EVERY_MILLISECONDS);
  }

  flush() {
    const own = this.#isStale && !isEmbedded && this.current();
    const address = own && own + (isPresenting() ? "&present=1" : "");
    this.#isStale = false;
    if (address && address !== location.pathname + location.search) history.replaceState(null, "", address);
  }

  /** Makes the page as it stands a step for Back. Call it just before the page changes. */
  push() {
    this.flush();
    if (!isEmbedded) history.pushState(null, "", location.href);
  }
}
