/** What every page does on loading. */

import { gettext } from "./i18n.js";
import { openSettings } from "./settings.js";
import { showWaitingToasts, toast } from "./toast.js";

showWaitingToasts();

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-open-settings]"))) return;
  openSettings().catch(() => {
    toast(gettext("The settings did not load. Check your network and reload."), { kind: "error" });
  });
});
