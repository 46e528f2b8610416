// The Lab's questions. Each is some set-ups and a picture, so a link's own set-ups also say which one it asks.

/** @typedef {Record<string, string|number>} Setup */
/** @typedef {{setups: Setup[], show: string}} Asked `show` names the picture */

/** The first is the one that a link without `show` gets. */
export const PICTURES = ["lengths", "at-least", "longest", "winning", "published", "minutes", "savings"];

/** @param {Asked} asked */
export function questionOf({ setups, show }) {
  if (show === "winning") return "aces";
  if (show === "published") return "study";
  if (show === "minutes" || show === "savings") return "time";
  return setups.length > 1 ? "rules" : "length";
}

/**
 * Keeps as much of the viewer's set-ups as the question allows.
 * @param {"length"|"time"|"aces"|"rules"} question
 * @param {Setup[]} setups
 * @returns {Asked}
 */
export function askedBy(question, [first, second]) {
  const war = first.game === "war" ? first : { game: "war" };
  if (question === "length") return { setups: [first], show: "lengths" };
  if (question === "time") return { setups: [first], show: "minutes" };
  if (question === "aces") return { setups: [war], show: "winning" };
  const otherWar = { ...war, down: String(war.down) === "3" ? "1" : "3" };
  return { setups: second ? [first, second] : [war, otherWar], show: "lengths" };
}
