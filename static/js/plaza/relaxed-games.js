/** Adds this browser's Relaxed games to the plaza's Continue, since the server knows none. */
import { h } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import { dropPlace, relaxedPlaces } from "#js/tiles/run/relaxed-places.js";

const OFFERED = 3;

/** @param {import("#js/tiles/run/relaxed-places.js").Place} place */
function entry(place) {
  const { workId, workTitle, levelId, levelIndex, gridSize, coverUrl } = place;
  const level = format(gettext("Level %(level)s"), { level: levelIndex });
  const detail = `${gettext("Relaxed")} · ${level} · ${gridSize}×${gridSize}`;
  // A picture that has gone answers 404. The moves stay saved, in case it comes back.
  const onerror = async () => {
    if ((await fetch(coverUrl ?? "").catch(() => null))?.status !== 404) return;
    dropPlace(place);
    item.remove();
  };
  const item = h(
    "li",
    null,
    h(
      "a",
      {
        class: "unfinished__run",
        href: `/works/${workId}/relaxed?level=${levelId}&grid=${gridSize}`,
      },
      h("img", { src: coverUrl, alt: "", width: 72, height: 72, onerror }),
      h(
        "span",
        { class: "unfinished__text" },
        h("b", { class: "truncate", dir: "auto" }, workTitle),
        h("span", { class: "muted small" }, detail),
      ),
      h("span", { class: "button button--small" }, gettext("Continue")),
    ),
  );
  return item;
}

const entries = relaxedPlaces().slice(0, OFFERED).map(entry);
if (entries.length) {
  const template = document.querySelector("template[data-unfinished]");
  if (template instanceof HTMLTemplateElement) {
    document.querySelector(".welcome")?.replaceWith(template.content);
  }
  document.querySelector(".unfinished__runs")?.append(...entries);
}
