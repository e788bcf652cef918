import { announce } from "./announce.js";
import { h, icon } from "./dom.js";

/** @typedef {{ kind?: "info" | "success" | "error" | "reward", icon?: string }} ToastOptions */

const NEXT_PAGE_KEY = "tilelight:toast";
const ICONS = { info: "info", success: "check", error: "alert", reward: "light" };

/**
 * A short notice that closes by itself, or when tapped.
 * @param {string} text
 * @param {ToastOptions} [options]
 */
export function toast(text, { kind = "info", icon: name = ICONS[kind] } = {}) {
  const tray = /** @type {HTMLElement} */ (document.querySelector(".toasts"));
  for (const old of tray.children) if (old.textContent === text) old.remove();
  if (tray.children.length > 2) tray.firstElementChild?.remove();
  const notice = h("div", { class: `toast toast--${kind}` }, icon(name), h("span", null, text));
  notice.onclick = () => notice.remove();
  tray.append(notice);
  // Showing the popover again puts it above any dialog opened since.
  tray.togglePopover?.(false);
  tray.togglePopover?.(true);
  announce(text, { urgent: kind === "error" });
  setTimeout(() => notice.remove(), (kind === "error" ? 6000 : 3000) + text.length * 50);
}

/**
 * @param {string} text
 * @param {ToastOptions} [options]
 */
export function toastOnNextPage(text, options) {
  try {
    sessionStorage.setItem(NEXT_PAGE_KEY, JSON.stringify([text, options ?? {}]));
  } catch {
    toast(text, options);
  }
}

/** Shows the server's messages and what the previous page left. */
export function showWaitingToasts() {
  for (const message of document.querySelectorAll("[data-message]")) {
    const level = message.getAttribute("data-message");
    const kind = level === "success" || level === "error" || level === "reward" ? level : "info";
    message.remove();
    toast(message.textContent ?? "", { kind });
  }
  try {
    const waiting = JSON.parse(sessionStorage.getItem(NEXT_PAGE_KEY) ?? "null");
    sessionStorage.removeItem(NEXT_PAGE_KEY);
    if (waiting) toast(waiting[0], waiting[1]);
  } catch {
    // Storage is blocked, so nothing can be waiting in it.
  }
}
