import { announce } from "#js/shell/announce.js";
import { ensurePlayer, request } from "#js/shell/api.js";
import { openDialog } from "#js/shell/dialog.js";
import { h } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { toast } from "#js/shell/toast.js";
import { connectLike } from "./like.js";
import { addressOf, showState } from "./regions.js";
import { openReportDialog } from "./report.js";

const workId = document.querySelector("[data-work]")?.getAttribute("data-work") ?? "";

async function share() {
  const url = new URL(`/works/${workId}`, location.href).href;
  try {
    if (navigator.share) return await navigator.share({ title: document.title, url });
    await navigator.clipboard.writeText(url);
    toast(gettext("Link copied."), { kind: "success" });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    // A site on plain HTTP gets neither the share sheet nor the clipboard.
    const label = gettext("Copy this link");
    const box = h("input", { class: "input", readonly: true, value: url, "aria-label": label });
    const done = h("button", { class: "button", onclick: () => dialog.close() }, gettext("Done"));
    const dialog = openDialog({ title: label, body: box, actions: [done] });
    box.select();
  }
}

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
document.querySelector("[data-share]")?.addEventListener("click", share);
document.querySelector("[data-remix]")?.addEventListener("click", remix);
document.querySelector("[data-report]")?.addEventListener("click", () => openReportDialog(workId));
