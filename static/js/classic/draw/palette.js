/** The table's colours, read from the CSS tokens. */

/** @typedef {ReturnType<typeof readPalette>} Palette */

/** @param {Element} element */
export function readPalette(element) {
  const style = getComputedStyle(element);
  const token = (/** @type {string} */ name) => style.getPropertyValue(name).trim();
  return {
    surface: token("--table-surface"),
    ink: token("--table-ink"),
    beyond: token("--surface-sunken"),
    cardboard: token("--piece-cardboard"),
    selection: token("--piece-selection"),
    cursor: token("--piece-cursor"),
    light: token("--piece-light"),
    shade: token("--piece-shade"),
    font: token("--font"),
  };
}
