/** A picture's caption and credits, as templates/works/credits.html shows them. */
import { h } from "./dom.js";
import { format, gettext } from "./i18n.js";

/**
 * @typedef {object} Credits
 * @property {string} credit
 * @property {string} [creator]
 * @property {string} [sourceUrl] The server takes only http and https.
 * @property {string} [licenceName]
 * @property {string} [licenceUrl]
 * @property {string} [caption]
 */

/** @param {Credits} credits */
export function pictureCredits({ credit, creator, sourceUrl, licenceName, licenceUrl, caption }) {
  /** @type {(href: string, text?: string) => HTMLElement} */
  const link = (href, text) => h("a", { href, target: "_blank", rel: "noopener" }, text);
  const names = [creator, credit].filter(Boolean).join(" · ");
  const parts = [
    names && format(gettext("Picture: %(credit)s"), { credit: names }),
    licenceUrl ? link(licenceUrl, licenceName) : licenceName,
    sourceUrl && link(sourceUrl, gettext("Source")),
  ].flatMap((part) => (part ? [" · ", part] : []));
  if (!caption && !parts.length) return null;
  return h(
    "div",
    { class: "small", "data-credits": true },
    caption && h("p", { dir: "auto" }, caption),
    h("p", { class: "muted" }, parts.slice(1)),
  );
}
