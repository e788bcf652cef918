/** Reads Django's JavaScript catalogue where the page has loaded it, and is English otherwise. */

const catalogue = () => /** @type {any} */ (globalThis).django;

/**
 * @param {string} text
 * @returns {string}
 */
export function gettext(text) {
  return catalogue()?.gettext?.(text) ?? text;
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @returns {string}
 */
export function ngettext(singular, plural, count) {
  return catalogue()?.ngettext?.(singular, plural, count) ?? (count === 1 ? singular : plural);
}

/**
 * For a word whose translation depends on its sense.
 * @param {string} context
 * @param {string} text
 * @returns {string}
 */
export function pgettext(context, text) {
  return catalogue()?.pgettext?.(context, text) ?? text;
}

/**
 * Fills `%(name)s` placeholders.
 * @param {string} text
 * @param {Record<string, unknown>} values
 */
export function format(text, values) {
  return text.replace(/%\((\w+)\)[sd]/g, (whole, name) => `${values[name] ?? whole}`);
}
