// The theme's colours, for canvases and charts, which cannot use CSS variables.
import { element } from "./dom.js";
import { keep } from "./storage.js";

const SYSTEM_IS_DARK = matchMedia("(prefers-color-scheme: dark)");
const colours = new Map();
const listeners = [];

/** @param {string} name a variable of theme.css, without its dashes */
export function colour(name) {
  if (!colours.has(name)) {
    const probe = document.body.appendChild(element("i", { style: `color: var(--${name})` }));
    colours.set(name, getComputedStyle(probe).color);
    probe.remove();
  }
  return colours.get(name);
}

/** @param {string} text with the theme's variables in it, as in "var(--ink)" */
export const withColours = (text) => text.replace(/var\(--([\w-]+)\)/g, (_, name) => colour(name));

/**
 * A colour on the scale from `--scale-0` to `--scale-4`.
 * @param {number} share from 0 to 1
 */
export function scaleColour(share) {
  const step = Math.min(3, Math.floor(share * 4));
  const [low, high] = [step, step + 1].map((stop) => colour(`scale-${stop}`).match(/\d+/g).map(Number));
  return `rgb(${low.map((part, channel) => Math.round(part + (high[channel] - part) * (share * 4 - step)))})`;
}

/** @param {() => void} listener */
export function onThemeChange(listener) {
  listeners.push(listener);
}

export function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : SYSTEM_IS_DARK.matches;
  dataset.theme = isDark ? "light" : "dark";
  keep("localStorage", "theme", dataset.theme);
  themeChanged();
}

function themeChanged() {
  colours.clear();
  for (const listener of listeners) listener();
}

SYSTEM_IS_DARK.addEventListener("change", themeChanged);
