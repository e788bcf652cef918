import { offerSharing } from "#js/rooms/table.js";
import { pageData } from "#js/shell/dom.js";
import { part } from "#js/shell/parts.js";
import { loadArt } from "./loading.js";
import { leave, TablePage } from "./table-page.js";

// A page that comes back from the browser's cache has lost its socket and may be far behind.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

loadArt(pageData("table-data"), () => part("offline").removeAttribute("hidden"))
  .then((art) => offerSharing(new TablePage(art)))
  .catch(leave);
