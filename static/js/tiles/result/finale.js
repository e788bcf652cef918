/** Celebrates a work whose levels are all cleared, with its pictures side by side. */
import { h, icon } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";

/** @param {import("../run/types.js").Snapshot} run */
export function finaleSection({ finale, workTitle, leaderboard }) {
  if (!finale) return null;
  const playerId = leaderboard?.me?.player.userId;
  const title = format(gettext("You finished %(title)s"), { title: workTitle });
  const pictures = finale.coverUrls.map((src, index) => {
    const picture = h("img", { src, alt: "" });
    picture.style.setProperty("--order", `${index}`);
    return picture;
  });
  return h(
    "section",
    { class: "finale" },
    h("div", { class: "finale__pictures" }, pictures),
    h("h3", null, icon("crown"), " ", title),
    playerId && h("a", { href: `/players/${playerId}#album` }, gettext("See your album")),
  );
}
