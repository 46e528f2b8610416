// Too few signs of a deal are in nearly every deal.
const FEWEST_SIGNS_OF_A_DEAL = 6;

/** @param {string} text */
const wordsIn = (text) =>
  text
    .toLowerCase()
    .replace(/(\d),(?=\d)/g, "$1")
    .match(/[\p{L}\d]+/gu) ?? [];

/**
 * Whether every word that was asked for begins a word that is shown; or else, whether it is a piece of the deal.
 * @param {string} search
 * @param {string} shown
 * @param {string} deal
 */
export function matches(search, shown, deal) {
  const piece = search.trim().toUpperCase();
  if (piece.length >= FEWEST_SIGNS_OF_A_DEAL && deal.includes(piece)) return true;
  if (/--|\//.test(piece)) return false;
  const words = wordsIn(shown);
  return wordsIn(search).every((wanted) => words.some((word) => word.startsWith(wanted)));
}
