// Rows of a run, how they are merged, and the moves between one and the next. This knows nothing of the rules.

/** @typedef {import("../shared/answers").TagRow} Row */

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

/**
 * @param {number[]} lap the seats that a deal's moves go to, over and over
 * @param {number} move from 1
 */
export const receiverOf = (lap, move) => lap[(move - 1) % lap.length];

/**
 * The stacks once some of a row's moves are made. The cards still to move are in the middle of the table.
 * @param {Row} row
 * @param {number[]} lap
 * @param {number} made
 */
export function stacksAfter({ stacks, dealer, moves }, lap, made) {
  if (!made) return stacks;
  const after = stacks.with(dealer, stacks[dealer] - moves);
  lap.forEach((seat, place) => (after[seat] += Math.ceil((made - place) / lap.length)));
  return after;
}
