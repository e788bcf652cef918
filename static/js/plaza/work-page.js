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
      // Most of a level's times are on the grid that the ladder gives it.
      const grids = /** @type {RadioNodeList} */ (form.elements.namedItem("grid"));
      grids.value = target.selectedOptions[0].dataset.grid ?? grids.value;
    }
    if (await showState(addressOf(form), region)) announce(gettext("Leaderboard updated"));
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
