/** The buttons under a result. */
import { h, icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { part, whileBusy } from "#js/shell/parts.js";
import { toast } from "#js/shell/toast.js";

/**
 * @import {Attempt} from "../run/attempt.js"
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
export function advanceButton(attempt, look, label, go) {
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
    // The similar works may be below the edge of the result.
    const onclick = () => document.querySelector(".result-similar")?.scrollIntoView();
    const more =
      run.recommendedNextWorks.length > 0 &&
      h("button", { class: MAIN, onclick }, gettext("What next?"));
    return [again, h("a", { class: "button button--large", href }, gettext("Done")), more];
  }
  if (verdict !== "accepted") {
    const href = `/works/${run.workId}/play?level=${run.nextLevelId}`;
    return [h("a", { class: MAIN, href }, next)];
  }
  const go = () => page.advance((cleared) => referee.nextLevel(cleared), run.nextSheetUrl);
  return [again, advanceButton(attempt, MAIN, next, go)];
}
