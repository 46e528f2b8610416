// Picks rows out of the deals that a file has kept, as the server would deal them.
import { addRows } from "../tag/rows.js";

/**
 * @param {import("../shared/answers").KeptDeals} kept
 * @param {{round: number, skip: number, stride: number, count: number}} wanted
 * @returns {import("../shared/answers").TagRows}
 */
export function rowsAmong({ rows: all, laps, result, headline }, { round, skip, stride, count }) {
  const last = all.length - 1;
  const first = Math.min(round + skip, last);
  const end = Math.min(first + stride * count, last);
  const rows = [];
  for (let start = first; start < end; start += stride) {
    rows.push(...addRows([], all.slice(start, Math.min(start + stride, last)), Infinity));
  }
  if (end < last) return { rows, laps, reached: all[end], result: { outcome: "unfinished" }, headline: "" };
  return { rows: [...rows, all[last]], laps, reached: all[last], result, headline };
}
