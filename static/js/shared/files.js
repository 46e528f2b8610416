// Files that the viewer saves.
import { element } from "./dom.js";

const CSV_FORMAT_VERSION = 1;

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
export function saveCsv(name, [headings, ...rows]) {
  const whole = (row) => [...headings.map((_, column) => row[column] ?? ""), CSV_FORMAT_VERSION];
  const lines = [[...headings, "format version"], ...rows.map(whole)].map((row) => `${row.join(",")}\r\n`);
  save(`${name}.csv`, new Blob(lines, { type: "text/csv" }));
}
