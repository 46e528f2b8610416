// Files that the viewer saves.
import { element } from "./dom.js";

/** @typedef {{title: string, about: string}} Heading `about` has the rules and the size of the sample */

const CSV_FORMAT_VERSION = 1;
const LONGEST_NAME = 100;

/**
 * The heading's first clauses, and a mark made from all of it: two deals differ in signs that no name can hold.
 * @param {Heading} heading
 */
export function fileName({ title, about }) {
  const whole = `${title} ${about}`;
  let start = "";
  for (const clause of [title, ...about.split(/[.;] /)]) {
    const words =
      clause
        .toLowerCase()
        .replace(/[,'’]/g, "")
        .match(/[a-z0-9]+/g) ?? [];
    const longer = start + words.map((word) => `${word}-`).join("");
    if (start && longer.length > LONGEST_NAME) break;
    start = longer.slice(0, LONGEST_NAME);
  }
  const mark = [...whole].reduce((sum, sign) => Math.imul(sum ^ sign.codePointAt(0), 16777619) >>> 0, 2166136261);
  return `cardsim-${start}${mark.toString(36)}`;
}

/**
 * @param {Heading} heading
 * @param {string} extension
 * @param {Blob} content
 */
export function save(heading, extension, content) {
  saveAs(`${fileName(heading)}.${extension}`, content);
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function saveAs(name, content) {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The first row says what the file is about.
 * @param {Heading} heading
 * @param {(string|number)[][]} rows our own headings and numbers, which need no quoting
 */
export function saveCsv(heading, [headings, ...rows]) {
  const about = `"${`${heading.title}. ${heading.about}`.replaceAll('"', '""')}"`;
  /** @type {(row: (string|number)[], place: number) => string} */
  const line = (row, place) => {
    const cells = headings.map((_, column) => row[column] ?? "");
    return `${cells},${place ? "" : about},${CSV_FORMAT_VERSION}\r\n`;
  };
  const lines = [`${headings},about,format version\r\n`, ...rows.map(line)];
  // The byte-order mark makes spreadsheets read it as UTF-8.
  const mark = /[^ -~]/.test(about) ? "\ufeff" : "";
  save(heading, "csv", new Blob([mark + lines.join("")], { type: "text/csv" }));
}
