/** @param {string} name A colour of tokens.css, which a canvas cannot read by itself. */
export const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(name);
