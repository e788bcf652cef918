import { gettext } from "../i18n.js";
import { toast } from "../toast.js";
import { isKeptOffline, keepOffline } from "./offline.js";

// The service worker sends here the player who opens, with no network, a mode never visited.
if (location.hash === "#not-offline") {
  history.replaceState(null, "", location.pathname);
  toast(gettext("Open that game once while online. After that it plays anywhere."), {
    icon: "offline",
  });
}

for (const badge of document.querySelectorAll("[data-offline-page]")) {
  isKeptOffline(badge.getAttribute("data-offline-page") ?? "").then((kept) => {
    badge.toggleAttribute("hidden", !kept);
  });
}

keepOffline();
