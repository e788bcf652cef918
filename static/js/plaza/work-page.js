import { announce } from "#js/shell/announce.js";
import { ensurePlayer, request } from "#js/shell/api.js";
import { gettext } from "#js/shell/i18n.js";
import { share } from "#js/shell/share.js";
import { toast } from "#js/shell/toast.js";
import { connectLike } from "./like.js";
import { addressOf, showState } from "./regions.js";
import { openReportDialog } from "./report.js";

const workId = document.querySelector("[data-work]")?.getAttribute("data-work") ?? "";

/** @param {Event} event */
async function remix(event) {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    await ensurePlayer();
    const draft = await request("POST", `/api/works/${workId}/remix`);
    location.assign(`/studio/${draft.workId}`);
  } catch (error) {
    toast(/** @type {Error} */ (error).message, { kind: "error" });
  }
  button.ariaBusy = "false";
}

/** @param {HTMLFormElement} form */
function filterLeaderboardInPlace(form) {
  const region = /** @type {Element} */ (document.querySelector('[data-region="ranking"]'));
  form.addEventListener("change", async ({ target }) => {
    if (target instanceof HTMLSelectElement) {
      // Another level has other variants. With none checked, the server chooses one.
      for (const input of form.querySelectorAll("input")) {
        if (input.name === "variant") input.checked = false;
      }
    }
    if (!(await showState(addressOf(form), region))) return;
    announce(gettext("Leaderboard updated"));
    // The variants were replaced, and the focused one with them.
    const lostFocus = document.activeElement === document.body;
    const checked = form.querySelector('[name="variant"]:checked');
    if (lostFocus && checked instanceof HTMLElement) checked.focus({ preventScroll: true });
  });
}

const like = document.querySelector("[data-like]");
if (like instanceof HTMLElement) connectLike(like, workId);
const filters = document.querySelector("[data-ranking]");
if (filters instanceof HTMLFormElement) filterLeaderboardInPlace(filters);
document.querySelector("[data-share]")?.addEventListener("click", () => {
  share({ title: document.title, url: new URL(`/works/${workId}`, location.href).href });
});
document.querySelector("[data-remix]")?.addEventListener("click", remix);
document.querySelector("[data-report]")?.addEventListener("click", () => openReportDialog(workId));
