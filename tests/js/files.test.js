import assert from "node:assert/strict";
import { test } from "node:test";
import { fileName } from "../../static/js/shared/files.js";

test("a name begins with the title's words, and holds nothing that a file system minds", () => {
  const name = fileName({ title: "Collins's best: 6,913 cards", about: `../<b>${"-K/ ".repeat(600)}` });
  assert.match(name, /^cardsim-collinss-best-6913-cards-[a-z0-9-]{1,80}$/);
});

test("deals that differ only in where their plain cards lie get different names", () => {
  const names = ["J--/-J-", "-J-/-J-", "J-/--J-"].map((about) => fileName({ title: "Who holds the cards", about }));
  assert.equal(new Set(names).size, 3);
});
