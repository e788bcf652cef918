/**
 * Both studio pages. Chosen files are lost on navigation, so when pictures are added on the list of
 * works the editor opens in place and the address is changed.
 */

import { ensurePlayer, request } from "#js/shell/api.js";
import { pageData } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { listenForFiles } from "./choose-files.js";
import { openEditor } from "./editor.js";
import { showError } from "./store.js";

const work = pageData("studio-work");
/** @type {Promise<(files: File[]) => void> | null} */
let editor = work ? Promise.resolve(openEditor(work)) : null;

async function startDraft() {
  await ensurePlayer();
  const draft = await request("POST", "/api/works", { body: { title: gettext("Untitled work") } });
  const address = `/studio/${draft.workId}`;
  history.pushState(null, "", address);
  addEventListener("popstate", () => location.pathname !== address && location.reload());
  const addPictures = openEditor(draft);
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true });
  return addPictures;
}

/** @param {File[]} files */
async function take(files) {
  const start = document.querySelector("[data-new-work]");
  start?.setAttribute("aria-busy", "true");
  editor ??= startDraft();
  try {
    (await editor)(files);
  } catch (error) {
    editor = null;
    start?.removeAttribute("aria-busy");
    showError(error);
  }
}

listenForFiles(take);
document.querySelector("[data-new-work]")?.addEventListener("click", () => take([]));
// Coming back must show the work as it is now, not as the browser remembers it.
addEventListener("pageshow", (event) => event.persisted && location.reload());
