/** A result's stars and light points. */
import { h, icon } from "#js/shell/dom.js";
import { format, gettext, ngettext } from "#js/shell/i18n.js";
import { parOf, starsFor } from "../rules/par.js";

/** @param {import("../run/attempt.js").Attempt} attempt */
export function rewardSection({ level, moves, run }) {
  const par = parOf(level.initialTiles);
  const stars = starsFor(moves.length, par);
  const count = run.pointsEarned ?? 0;
  const label = format(gettext("%(stars)s of 3 stars"), { stars });
  const earned = ngettext("+%(count)s light point", "+%(count)s light points", count);
  return h(
    "div",
    { class: "reward" },
    h(
      "span",
      { class: "reward__stars", role: "img", "aria-label": label },
      [1, 2, 3].map((star) => h("span", { "data-won": star <= stars }, icon("star-filled"))),
    ),
    h("span", { class: "muted small" }, format(gettext("Par: %(par)s moves"), { par })),
    count > 0 && h("span", { class: "points" }, icon("light"), format(earned, { count })),
  );
}
