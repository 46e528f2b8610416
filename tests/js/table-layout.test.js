import assert from "node:assert/strict";
import { test } from "node:test";
import { TableLayout } from "../../static/js/cards/table-layout.js";

const PHONE = { width: 344, height: 368, xray: false, inPairs: true, deck: 52 };

test("however long a war is, a finger can tell its three picks apart", () => {
  for (const xray of [false, true]) {
    for (let laid = 4; laid <= 24; laid += 4) {
      const layout = new TableLayout({ ...PHONE, xray });
      const pile = Array.from({ length: 2 * laid }, (_, card) => ({ card, seat: card % 2, up: false }));
      const choices = layout.spots({ hands: [[], []], pile }).filter(({ seat }) => seat === 0);
      let free = 0;
      for (const { x, width } of layout.spreadOut(choices.slice(-3))) {
        assert.ok(x >= free - 1e-9 && width >= 44, `${laid} cards`);
        free = x + width;
      }
      assert.ok(free <= PHONE.width);
    }
  }
});
