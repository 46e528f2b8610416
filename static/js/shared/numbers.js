const GROUPED = new Intl.NumberFormat("en");

/** @param {number} value */
export const grouped = (value) => GROUPED.format(value);

/**
 * @param {number} count
 * @param {string} noun
 */
export const plural = (count, noun) => (count === 1 ? noun : `${noun}s`);

/**
 * As in "1 trick" or "1,164 tricks".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${plural(count, noun)}`;

/** @param {string} word */
export const capitalized = (word) => word[0].toUpperCase() + word.slice(1);

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * The whole number in typed text, with or without grouped thousands; null if there is none.
 * @param {string|null|undefined} text
 */
export function wholeNumber(text) {
  const digits = (text ?? "").trim().replace(/[,_ ](?=\d{3})/g, "");
  return /^\d{1,15}$/.test(digits) ? Number(digits) : null;
}

/** A seed that is short enough to read out to a class. */
export const newSeed = () => 1 + Math.floor(Math.random() * 999999);
