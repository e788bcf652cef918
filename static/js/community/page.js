/** Connects the community's controls, on any page that has some. */
import { share } from "#js/shell/share.js";
import { connectActions } from "./actions.js";
import { openCollectDialog } from "./collect.js";
import { keepDrafts } from "./drafts.js";
import { showLocalTimes } from "./refreshing.js";

connectActions();
keepDrafts(document);
showLocalTimes(document);

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  const { collect, shareLink } = button?.dataset ?? {};
  if (button && collect) openCollectDialog(button, collect);
  if (shareLink) share({ url: new URL(shareLink, location.href).href });
});
