// Rows of the raster, and how they are asked for and merged.
import { ask } from "../shared/server.js";

/** @typedef {{round: number, stacks: number[], dealer: number}} Mark the position after `round` deals */
/** @typedef {Mark & {peaks: number[]|null}} Row `peaks`: each player's largest stack until the next row */

/**
 * As many of the rows as the server gives in one answer.
 * @param {Record<string, any>} table
 * @param {Mark} from
 * @param {{first: number, end: number, stride: number}} wanted
 * @param {AbortSignal} signal
 */
export function askRows(table, from, { first, end, stride }, signal) {
  const step = Math.min(stride, table.longestStride);
  const body = {
    start: table.start,
    position: `${from.stacks}@${from.dealer + 1}`,
    round: from.round,
    skip: Math.max(0, first - from.round),
    stride: step,
    count: Math.ceil((end - Math.max(first, from.round)) / step),
  };
  return ask("/ui/tag/rows", { body, signal, isHeavy: true });
}

/**
 * Adds rows to a list that has one for each `stride` deals. Rows that share a place are merged.
 * @param {Row[]} list
 * @param {Row[]} rows in order
 * @param {number} stride
 */
export function addRows(list, rows, stride) {
  for (const row of rows) {
    const last = list.at(-1);
    if (!last || Math.floor(row.round / stride) > Math.floor(last.round / stride)) list.push(row);
    else
      list[list.length - 1] = {
        ...last,
        peaks: peaksOf(last).map((peak, seat) => Math.max(peak, peaksOf(row)[seat])),
      };
  }
  return list;
}

/** @param {Row} row */
export const peaksOf = (row) => row.peaks ?? row.stacks;
