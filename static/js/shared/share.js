// The dialog that copies the link, the embedding snippet and whatever else a page offers.
import { byId, element } from "./dom.js";
import { address } from "./server.js";

/**
 * @param {import("./link.js").Link} link
 * @param {() => {texts?: Record<string, string>, buttons?: HTMLElement[]}} [more]
 */
export function connectShare(link, more = () => ({})) {
  byId("show-share").addEventListener("click", () => {
    const path = link.current(true);
    if (!path) return;
    const { texts = {}, buttons = [] } = more();
    const src = location.origin + address(`/embed${path.slice(address("").length)}`);
    const frame = element("iframe", { src, title: "Cardsim", width: "100%", height: 640, allowfullscreen: "" });
    const copies = { "Link to this moment": location.origin + path, "Embed in a page": frame.outerHTML, ...texts };
    byId("copies").replaceChildren(...Object.entries(copies).map(([name, text]) => copyRow(name, text)));
    byId("share-more").replaceChildren(...buttons);
    byId("share").showModal();
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
function copyRow(name, text) {
  const field = element("textarea", { readonly: "", rows: text.split("\n").length }, text);
  const onclick = async ({ target }) => {
    field.select();
    // The clipboard's own interface is missing on plain http, as on a classroom's network.
    await (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => document.execCommand("copy"));
    target.textContent = "Copied";
  };
  const button = element("button", { onclick, title: `Copy: ${name}`, "aria-live": "polite" }, "Copy");
  return element("div", { class: "row" }, element("label", { class: "field" }, name, field), button);
}
