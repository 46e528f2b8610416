// One SVG picture of the whole deck and the two backs. A card is 100 units wide and 140 high.
import { byId, svgElement } from "../shared/dom.js";
import { colour } from "../shared/theme.js";

const FACES = [...[..."SHDC"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit)), "back-1", "back-2"];
const CELL = 104;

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

/**
 * @param {string} face a rank and a suit, as in "KS"; or "back-1"
 * @returns {[number, number, number, number]} left, top, width and height
 */
export const placeOnSheet = (face) => [FACES.indexOf(face) * CELL, 0, 100, 140];

/** @returns {Promise<HTMLImageElement>} */
export async function cardSheet() {
  const cards = FACES.map((face, place) => svgElement("g", { transform: `translate(${place * CELL})` }, ...card(face)));
  const attributes = {
    width: FACES.length * CELL,
    height: 140,
    "font-family": "'Times New Roman', serif",
    "font-weight": 700,
  };
  const sheet = svgElement("svg", attributes, ...byId("card-art").cloneNode(true).children, ...cards);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(sheet)], { type: "image/svg+xml" }));
  await image.decode();
  return image;
}

/** @param {string} face */
function card(face) {
  const blank = svgElement("rect", {
    x: 0.4,
    y: 0.4,
    width: 99.2,
    height: 139.2,
    rx: 7,
    fill: "#fffefb",
    stroke: "#7d8582",
    "stroke-width": 0.8,
  });
  if (face.startsWith("back")) {
    const panel = (fill) => svgElement("rect", { x: 6, y: 6, width: 88, height: 128, rx: 3, fill });
    return [blank, panel(colour(face)), panel(`url(#${face})`)];
  }
  const [rank, suit] = face;
  const fill = "HD".includes(suit) ? "#c0222b" : "#1c222b";
  return [blank, svgElement("g", { fill }, ...centre(rank, suit), ...bothWays(() => corner(rank, suit)))];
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
