import assert from "node:assert/strict";
import { test } from "node:test";
import { Pages } from "../../static/js/tag/pages.js";

/** Pages of four rows, on a run of 50 deals whose source gives at most `most` rows in an answer. */
function pagesOf(most) {
  const asked = [];
  const ask = async (from, { first, end, stride }) => {
    const start = Math.max(first, from?.round ?? 0);
    const stop = Math.min(end, start + most * stride, 51);
    asked.push([start, end]);
    const rows = Array.from({ length: Math.ceil((stop - start) / stride) }, (_, row) => ({
      round: start + row * stride,
    }));
    return { rows, reached: { round: stop }, result: { outcome: stop > 50 ? "win" : "unfinished" } };
  };
  return { pages: new Pages(4, ask, () => {}, assert.fail), asked };
}

async function roundsOf(pages, rounds, stride = 1) {
  rounds.forEach((round) => pages.rowAt(round, stride));
  await new Promise((resolve) => setTimeout(resolve));
  return rounds.map((round) => pages.rowAt(round, stride)?.round);
}

const range = (first, end, step = 1) => Array.from({ length: (end - first) / step }, (_, row) => first + row * step);

test("neighbouring pages come in one answer, and are then kept", async () => {
  const { pages, asked } = pagesOf(100);
  assert.deepEqual(await roundsOf(pages, range(6, 23)), range(6, 23));
  assert.deepEqual(await roundsOf(pages, range(10, 26)), range(10, 26));
  assert.equal(asked.join(" "), "4,24 24,28");
});

test("short answers are followed up, to the end of the run and at any stride", async () => {
  const { pages } = pagesOf(3);
  assert.deepEqual(await roundsOf(pages, range(30, 51)), range(30, 51));
  assert.deepEqual(await roundsOf(pages, range(0, 40, 2), 2), range(0, 40, 2));
});
