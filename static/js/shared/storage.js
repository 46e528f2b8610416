// The browser's own storage. It can be full or refused, and nothing may depend on it.

/**
 * @param {"localStorage"|"sessionStorage"} place
 * @param {string} name
 * @param {string} value
 */
export function keep(place, name, value) {
  try {
    window[place].setItem(name, value);
  } catch {
    // Then it lasts only as long as the page.
  }
}

/**
 * @param {"localStorage"|"sessionStorage"} place
 * @param {string} name
 */
export function kept(place, name) {
  try {
    return window[place].getItem(name);
  } catch {
    return null;
  }
}
