/** Builds elements without parsing markup, so that users' text always stays text. */

/** @typedef {Node | string | number | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, any> | null | undefined} attrs
 * @param {(Child | Child[])[]} children
 */
function fill(element, attrs, children) {
  for (const [name, value] of Object.entries(attrs ?? {})) {
    // ARIA states are strings: "false" differs from an absent attribute.
    const isWord = name.startsWith("aria-");
    if (value == null || (value === false && !isWord)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2).toLowerCase(), value);
    else element.setAttribute(name, value === true && !isWord ? "" : value);
  }
  for (const child of children.flat()) {
    if (child != null && child !== false)
      element.append(child instanceof Node ? child : `${child}`);
  }
  return element;
}

/**
 * `h("button", { class: "button", onclick: save, disabled: busy }, icon("check"), label)`
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, any> | null} [attrs]
 * @param {...(Child | Child[])} children
 */
export function h(tag, attrs, ...children) {
  return fill(document.createElement(tag), attrs, children);
}

/**
 * Like `h`, for SVG elements.
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, any> | null} [attrs]
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attrs, ...children) {
  return fill(document.createElementNS(SVG, tag), attrs, children);
}

/** @param {string} name A symbol of icons/shell.svg, or "area:name" for icons/area.svg. */
export function icon(name) {
  const [symbol, sprite = "shell"] = name.split(":").reverse();
  const href = new URL(`../../icons/${sprite}.svg#${symbol}`, import.meta.url);
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href }));
}

/**
 * The value that a template passed with `json_script`, or null.
 * @param {string} id
 * @returns {any}
 */
export function pageData(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}
