/** What comes after a clear: the next level, or similar works. */
import { h, icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { part, whileBusy } from "#js/shell/parts.js";
import { toast } from "#js/shell/toast.js";
import { call, RUNTIME } from "../run/server-referee.js";

/**
 * @import {Attempt} from "../run/attempt.js"
 * @import {SimilarWork} from "../run/types.js"
 * @import {PlayPage} from "./page.js"
 */

const MAIN = "button button--primary button--large";

/**
 * A button that leads to another board, and says so if it cannot.
 * @param {Attempt} attempt
 * @param {string} look
 * @param {(Node | string)[]} label
 * @param {() => Promise<void>} go
 */
function advanceButton(attempt, look, label, go) {
  const button = h("button", { class: look }, label);
  button.onclick = () =>
    whileBusy(button, () =>
      go().catch((error) => {
        toast(error.message, { kind: "error" });
        // The level or the work may have been removed meanwhile.
        attempt.refetch();
      }),
    );
  return button;
}

/** @type {(page: PlayPage, attempt: Attempt) => (HTMLElement | false)[]} */
export function mainActions(page, attempt) {
  const { run, verdict } = attempt;
  const { referee } = page;
  const hasNext = run.nextLevelMode === "sameWork";
  const next = [gettext("Next level"), icon("forward")];
  const again =
    referee.kind !== "ranked" &&
    advanceButton(attempt, "button button--large", [gettext("Play again")], () => page.restart());

  if (!verdict) {
    return [h("button", { class: MAIN, "aria-busy": true, disabled: true }, gettext("Saving"))];
  }
  if (!hasNext) {
    const href = part("back").getAttribute("href");
    return [again, h("a", { class: "button button--large", href }, gettext("Done"))];
  }
  if (verdict !== "accepted") {
    const href = `/works/${run.workId}/play?level=${run.nextLevelId}`;
    return [h("a", { class: MAIN, href }, next)];
  }
  const go = () => page.advance((cleared) => referee.nextLevel(cleared), run.nextSheetUrl);
  return [again, advanceButton(attempt, MAIN, next, go)];
}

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
    { class: "result-section" },
    h("h3", null, gettext("Play something similar")),
    h("ul", { class: "stack" }, cards),
  );
}
