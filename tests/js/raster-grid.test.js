import assert from "node:assert/strict";
import { test } from "node:test";
import { gapOf, gridOf, headingOf, nextZoom, zoomForAll } from "../../static/js/tag/raster-grid.js";

const SCREENS = {
  projector: { width: 1860, height: 730, pixel: 1, type: 19 },
  laptop: { width: 1310, height: 460, pixel: 1, type: 16 },
  "coarse phone": { width: 356, height: 430, pixel: 1, type: 16 },
  phone: { width: 1068, height: 1290, pixel: 3, type: 48 },
};
const roomOn = (screen, players, rounds) => ({ ...SCREENS[screen], players, rounds, mostRows: 8000 });

for (const screen of Object.keys(SCREENS)) {
  test(`a ${screen} shows all 867 deals of three players, and fills its height with them`, () => {
    const room = roomOn(screen, 3, 868);
    const { span, stride, perColumn, rowHeight, columns } = gridOf(room, null);
    assert.ok(span >= 868 && stride === 1 && columns > 1);
    assert.equal(Math.round(perColumn * rowHeight), room.height - headingOf(room));
  });

  test(`a ${screen} shows over a thousand deals of a long run, in bars that are no hairlines`, () => {
    for (const players of [2, 7, 20]) {
      const room = roomOn(screen, players, Infinity);
      const { span, columns } = gridOf(room, null);
      assert.ok(span >= (screen === "coarse phone" ? 1500 : 2000) && span <= 8000, `${players}: ${span}`);
      assert.ok((room.width / columns - gapOf(room)) / players >= 4 * room.pixel);
    }
  });
}

test("a link's zoom keeps the rows and strides of the first release", () => {
  const room = roomOn("laptop", 7, 1_670_868);
  const shapes = [0, 1, 2, 3, 4, 5, 8].map((zoom) => gridOf(room, zoom)).map((grid) => [grid.rowHeight, grid.stride]);
  assert.equal(shapes.join(" "), "32,1 20,1 12,1 6,1 3,1 3,2 3,16");
});

test("zooming out shows more at each step, through the wall to the whole run, and zooming in comes back", () => {
  const room = roomOn("laptop", 7, 1_670_868);
  const zooms = [0];
  while (nextZoom(room, zooms.at(-1), true) !== zooms.at(-1)) zooms.push(nextZoom(room, zooms.at(-1), true));
  const spans = zooms.map((zoom) => gridOf(room, zoom).span);
  assert.ok(spans.every((span, step) => !step || span > spans[step - 1]) && zooms.includes(null));
  assert.equal(zooms.at(-1), zoomForAll(room));
  assert.deepEqual(
    zooms.slice(1).map((zoom) => nextZoom(room, zoom, false)),
    zooms.slice(0, -1),
  );
});

test("a run of a dozen deals is labelled even on the wall", () => {
  assert.deepEqual(
    [gridOf(roomOn("laptop", 2, 13), null).isLabelled, zoomForAll(roomOn("laptop", 2, 13))],
    [true, null],
  );
});
