// Paints rows pixel by pixel, so that every edge is crisp and a thousand players cost no more than two.
import { colour, scaleColour } from "../shared/theme.js";
import { peaksOf } from "./rows.js";

const SHADES = 64;

/** @param {string} style as in "rgb(1, 2, 3)" */
function pixel(style) {
  return new Uint32Array(Uint8Array.of(...style.match(/\d+/g).slice(0, 3).map(Number), 255).buffer)[0];
}

/**
 * The stack that gets the strongest colour. With many players, none comes near holding everything.
 * @param {{players: number, cards: number}} run
 */
export const colourCeiling = ({ players, cards }) => Math.min(cards, Math.ceil((4 * cards) / players));

/**
 * @param {import("./run.js").Run} run
 * @param {(import("./rows.js").Row|null)[]} rows
 * @param {{width: number, height: number, rowHeight: number, asColour: boolean, ceiling: number}} look in device pixels
 */
export function paintRows(run, rows, { width, height, rowHeight, asColour, ceiling }) {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const names = ["surface", "page", "bar", "line", "player-1", "player-1-wash", "player-2"];
  const ink = Object.fromEntries(names.map((name) => [name, pixel(colour(name))]));
  const shades = Array.from({ length: SHADES }, (_, shade) => pixel(scaleColour(shade / (SHADES - 1))));
  const line = new Uint32Array(width);
  const column = width / run.players;
  const edge = (seat) => Math.round(seat * column);
  // The dealer's mark has a lane of its own at the left of each column.
  const lane = column >= 12 ? Math.min(Math.round(column / 6), Math.round(7 * devicePixelRatio)) : 0;

  const paintBars = (row) =>
    row.stacks.forEach((stack, seat) => {
      const left = edge(seat) + lane;
      const room = edge(seat + 1) - left - (lane ? 2 : 0);
      const reach = (cards) => left + (cards && Math.max(1, Math.round((cards / run.cards) * room)));
      const isStarter = seat === run.table.starter;
      line.fill(ink.page, left, left + room);
      if (row.peaks) line.fill(isStarter ? ink["player-1-wash"] : ink.line, left, reach(row.peaks[seat]));
      line.fill(isStarter ? ink["player-1"] : ink.bar, left, reach(stack));
    });
  const paintColours = (row) => {
    let largest = 0;
    peaksOf(row).forEach((stack, seat) => {
      // Players who share a pixel show their largest stack.
      largest = Math.max(largest, stack);
      if (edge(seat + 1) === edge(seat)) return;
      line.fill(shades[Math.round(Math.min(1, largest / ceiling) * (SHADES - 1))], edge(seat), edge(seat + 1));
      largest = 0;
    });
  };

  pixels.fill(ink.surface);
  rows.forEach((row, index) => {
    if (!row) return;
    line.fill(ink.surface);
    (asColour ? paintColours : paintBars)(row);
    if (!row.peaks) line.fill(ink["player-2"], edge(row.dealer), edge(row.dealer) + Math.max(1, lane - 1));
    const bottom = Math.min(height, Math.round((index + 1) * rowHeight) - (rowHeight >= 6 && !asColour ? 1 : 0));
    for (let y = Math.round(index * rowHeight); y < bottom; y += 1) pixels.set(line, y * width);
  });
  return image;
}
