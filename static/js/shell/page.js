/** What every page does on loading. */

import { openSettings } from "./settings.js";
import { showWaitingToasts } from "./toast.js";

showWaitingToasts();

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-open-settings]")) openSettings();
});
