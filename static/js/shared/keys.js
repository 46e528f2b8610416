// Keyboard shortcuts, and the list of them under "?".
import { byId, element } from "./dom.js";

const SHOWN_AS = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", PageUp: "Page Up", PageDown: "Page Down" };
const actions = new Map();

/**
 * @param {string[]} keys values of `KeyboardEvent.key`, letters in lower case; named keys may have "Shift+"
 * @param {string} description
 * @param {(key: string) => void} action
 */
export function bindKeys(keys, description, action) {
  if (!actions.size) listen();
  for (const key of keys) actions.set(key, action);
  const names = keys.map((key) =>
    key.replace(/^.$|\w+$/, (name) => SHOWN_AS[name] ?? (name.length > 1 ? name : name.toUpperCase())),
  );
  byId("key-list").append(
    element("dt", {}, ...names.map((name) => element("kbd", {}, name))),
    element("dd", {}, description),
  );
}

/**
 * Whether the event comes from a field that takes text.
 * @param {Event} event
 */
export const isTyping = (event) => Boolean(event.target.matches?.("textarea, input:not([type=checkbox])"));

function listen() {
  actions.set("?", () => byId("keys").showModal());
  byId("show-keys").addEventListener("click", actions.get("?"));
  // A control that was clicked keeps the focus, and would take Space or the arrows for itself.
  let clicked = null;
  addEventListener("pointerdown", (event) => (clicked = event.target.closest?.("button, label, select")));
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") clicked = null;
    const isCharacter = event.key?.length === 1;
    const key = isCharacter ? event.key.toLowerCase() : (event.shiftKey ? "Shift+" : "") + event.key;
    if (!actions.has(key) || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(event) || document.querySelector("dialog[open]")) return;
    if (isCharacter && key !== " " && !byId("letter-keys").checked) return;
    const ownsKey = event.target.matches?.(key === " " ? "button, input, select, summary" : "select");
    if (ownsKey && !clicked?.contains(event.target)) return;
    event.preventDefault();
    actions.get(key)(key);
  });
  // Firefox clicks a focused button when Space comes up, even if its going down was prevented.
  addEventListener("keyup", (event) => event.key === " " && clicked?.contains(event.target) && event.preventDefault());
}
