/** A failed level's small dialog, which leaves the board in view. */
import { openDialog } from "#js/shell/dialog.js";
import { h, icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { part, whileBusy } from "#js/shell/parts.js";
import { statusOf } from "#js/shell/retry.js";
import { playSound } from "#js/shell/sound.js";
import { vibrate } from "#js/shell/vibration.js";

/**
 * @param {import("./page.js").PlayPage} page
 * @param {import("../run/attempt.js").Attempt} attempt
 */
export function showFailure(page, { level, run }) {
  const problem = h("p", { class: "notice notice--danger", role: "alert", hidden: true });
  const restart = h(
    "button",
    { class: "button button--primary" },
    icon("restart"),
    gettext("Restart"),
  );
  const canRestart = !run.singleLevel || page.referee.kind !== "ranked";
  const abandoned = level.failReason === "abandoned";
  const dialog = openDialog({
    title: abandoned ? gettext("This level was paused for too long") : gettext("Time is up"),
    className: "play-failure",
    dismissible: false,
    body: problem,
    actions: [
      h("a", { class: "button", href: part("back").getAttribute("href") }, gettext("Back")),
      canRestart && restart,
    ],
  });
  // The player may be about to press Space to put a piece down, so no button has the focus.
  dialog.element.focus();
  playSound("fail");
  vibrate("fail");

  restart.onclick = () =>
    whileBusy(restart, async () => {
      try {
        await page.restart();
        dialog.close();
        page.view.focus();
      } catch (error) {
        if (statusOf(error) === 404) return page.refused(error);
        problem.textContent = /** @type {Error} */ (error).message;
        problem.hidden = false;
      }
    });
}
