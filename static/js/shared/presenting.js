// One key fills the screen for a class, and hides the result until it is revealed.
import { byId } from "./dom.js";
import { bindKeys } from "./keys.js";
import { linkParameters } from "./server.js";

const { classList } = document.documentElement;

export const isEmbedded = classList.contains("embedded");
export const isPresenting = () => !isEmbedded && classList.contains("bare");

/** Whether the page's link asks for the result to be hidden. */
export function linkHidesResult() {
  const { hide, present } = linkParameters();
  return hide ? hide === "1" : present === "1";
}

/**
 * Opens one of our pages. Most refuse to be framed, so an embed opens it in a new tab.
 * @param {string} link
 */
export const visit = (link) => (isEmbedded ? open(link) : location.assign(link));

/** An embed that shows one picture alone has to show the table, once a click has put something on it. */
export function leaveThePictureAlone() {
  classList.remove("one-picture");
  document.querySelector(".alone")?.classList.remove("alone");
}

/** @param {import("./link.js").Link} link */
export function connectPresenting(link) {
  const present = (on) => {
    classList.toggle("bare", on || isEmbedded);
    if (on && !isEmbedded && byId("hide")?.checked === false) byId("hide").click();
    // Some phones and frames allow no full screen; the page then fills what it has.
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    scrollTo({ top: 0 });
    link.update();
  };
  const toggle = () => present(isEmbedded ? !document.fullscreenElement : !isPresenting());
  byId("present").addEventListener("click", toggle);
  bindKeys(["f"], "Present full screen", toggle);
  bindKeys(["Escape"], "Stop presenting", () => isPresenting() && present(false));
  document.addEventListener("fullscreenchange", () => !document.fullscreenElement && present(false));
}

/** The `hide` of a link. Presenting hides by default, so there a revealed result has to be spelled out. */
export const hideInLink = () => byId("hide").checked || (isPresenting() && 0);
