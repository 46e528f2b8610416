// Reads an answer of rows on standard input, and prints the stacks and the receiver after every card of each deal.
import { json } from "node:stream/consumers";
import { receiverOf, stacksAfter } from "../../static/js/tag/rows.js";

const { rows, laps } = await json(process.stdin);
const movesOf = (row) =>
  Array.from({ length: row.moves }, (_, before) => [
    stacksAfter(row, laps[row.dealer], before + 1),
    receiverOf(laps[row.dealer], before + 1),
  ]);

console.log(JSON.stringify(rows.map(movesOf)));
