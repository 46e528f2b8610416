// Draws the face of a card, 100 units wide and 140 high.
import { svgElement } from "../shared/dom.js";

const [LEFT, MIDDLE, RIGHT] = [34, 50, 66];
const pair = (y) => [
  [LEFT, y],
  [RIGHT, y],
];
const CORNERS = [...pair(28), ...pair(112)];
const SIX = [...CORNERS, ...pair(70)];
const EIGHT = [...CORNERS, ...pair(56), ...pair(84)];
const PIPS = {
  2: [
    [MIDDLE, 28],
    [MIDDLE, 112],
  ],
  3: [
    [MIDDLE, 28],
    [MIDDLE, 70],
    [MIDDLE, 112],
  ],
  4: CORNERS,
  5: [...CORNERS, [MIDDLE, 70]],
  6: SIX,
  7: [...SIX, [MIDDLE, 49]],
  8: [...SIX, [MIDDLE, 49], [MIDDLE, 91]],
  9: [...EIGHT, [MIDDLE, 70]],
  T: [...EIGHT, [MIDDLE, 42], [MIDDLE, 98]],
};
const UPSIDE_DOWN = "rotate(180 50 70)";

/** @param {string} rank */
export const rankLabel = (rank) => (rank === "T" ? "10" : rank);

/** @param {string} face a rank and a suit, as in "KS" */
export function cardFace(face) {
  const [rank, suit] = face;
  const attributes = { class: `card-face ${"HD".includes(suit) ? "red" : ""}`, viewBox: "0 0 100 140" };
  return svgElement("svg", attributes, ...centre(rank, suit), ...bothWays(() => corner(rank, suit)));
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function centre(rank, suit) {
  if (rank === "A") return [pip(suit, MIDDLE, 70, 48)];
  if (rank in PIPS) return PIPS[rank].map(([x, y]) => pip(suit, x, y, 19));
  const frame = { x: 23, y: 14, width: 54, height: 112, rx: 3, fill: "#fdf3d4", stroke: "#b99535" };
  return [svgElement("rect", frame), ...bothWays(() => [svgElement("use", { href: `#court-${rank}` })])];
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function corner(rank, suit) {
  const narrow = "TQ".includes(rank) ? { textLength: 18, lengthAdjust: "spacingAndGlyphs" } : {};
  const text = { x: 12, y: 22, "font-size": 22, "text-anchor": "middle", ...narrow };
  return [svgElement("text", text, rankLabel(rank)), pip(suit, 12, 34, 14)];
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function pip(suit, x, y, size) {
  const transform = y > 70 ? `rotate(180 ${x} ${y})` : null;
  return svgElement("use", {
    href: `#suit-${suit}`,
    x: x - size / 2,
    y: y - size / 2,
    width: size,
    height: size,
    transform,
  });
}

/** @param {() => Element[]} half */
const bothWays = (half) => [...half(), svgElement("g", { transform: UPSIDE_DOWN }, ...half())];
