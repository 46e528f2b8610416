// Files that the viewer saves.
import { element } from "./dom.js";

/**
 * @param {string} name made of our own words and numbers, never of a user's text
 * @param {Blob|string} content or a data: address
 */
export function save(name, content) {
  const href = content instanceof Blob ? URL.createObjectURL(content) : content;
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Saves the canvas as it is drawn.
 * @param {string} name
 * @param {HTMLCanvasElement} canvas
 */
export const savePng = (name, canvas) => canvas.toBlob((picture) => save(`${name}.png`, picture));

/**
 * @param {string} name
 * @param {(string|number)[][]} rows our own headings and numbers, which need no quoting
 */
export function saveCsv(name, rows) {
  save(`${name}.csv`, new Blob([rows.map((row) => `${row.join(",")}\r\n`).join("")], { type: "text/csv" }));
}
