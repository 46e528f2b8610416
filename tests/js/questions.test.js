import assert from "node:assert/strict";
import { test } from "node:test";
import { askedBy, questionOf } from "../../static/js/lab/questions.js";

const BEGGAR = { game: "beggar", ending: "turn" };
const WAR = { game: "war", down: "3", pickup: "shuffled" };

test("whatever is set up, a question leads to set-ups that ask it", () => {
  for (const question of ["length", "aces", "rules"]) {
    for (const setups of [[BEGGAR], [WAR], [BEGGAR, WAR]])
      assert.equal(questionOf(askedBy(question, setups)), question);
  }
});

test("a viewer's own War is kept, and is compared with one that differs in one rule", () => {
  assert.deepEqual(askedBy("aces", [WAR]).setups, [WAR]);
  assert.deepEqual(askedBy("rules", [WAR]).setups, [WAR, { ...WAR, down: "1" }]);
  assert.deepEqual(askedBy("aces", [BEGGAR]).setups, [{ game: "war" }]);
});
