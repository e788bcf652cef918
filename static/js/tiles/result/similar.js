/** The works that a result offers after a work's last level. */
import { h, icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { advanceButton } from "../play/next-steps.js";
import { call, RUNTIME } from "../run/server-referee.js";

/**
 * @import {PlayPage} from "../play/page.js"
 * @import {Attempt} from "../run/attempt.js"
 * @import {SimilarWork} from "../run/types.js"
 */

/** @type {(page: PlayPage, attempt: Attempt, work: SimilarWork) => HTMLElement} */
function similarCard(page, attempt, { workId, title, coverUrl, reason, firstLevel }) {
  async function climb() {
    const levelIndex = attempt.run.currentLevelIndex + 1;
    const { gridSize } = await call("GET", `${RUNTIME}/ladder?levelIndex=${levelIndex}`);
    const { sheetUrl } = firstLevel.grids[gridSize];
    await page.advance((run) => page.referee.nextLevel(run, workId), sheetUrl);
  }
  const look = "button button--small";
  const climbLabel = [icon("climb"), gettext("Keep climbing")];
  return h(
    "li",
    { class: "similar" },
    h("img", { src: coverUrl, alt: "" }),
    h("div", null, h("h4", { class: "truncate" }, title), h("p", { class: "muted small" }, reason)),
    h(
      "div",
      { class: "similar__actions", role: "group", "aria-label": title },
      h("a", { class: look, href: `/works/${workId}/play` }, gettext("Start from level 1")),
      attempt.verdict === "accepted" &&
        advanceButton(attempt, `${look} button--primary`, climbLabel, climb),
    ),
  );
}

/** @type {(page: PlayPage, attempt: Attempt) => HTMLElement | null} */
export function similarSection(page, attempt) {
  const works = attempt.run.recommendedNextWorks;
  if (!attempt.verdict || !works.length) return null;
  const cards = works.map((work) => similarCard(page, attempt, work));
  return h(
    "section",
    { class: "result-section result-similar" },
    h("h3", null, gettext("Play something similar")),
    h("ul", { class: "stack" }, cards),
  );
}
