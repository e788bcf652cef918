import { announce } from "./announce.js";
import { h, icon } from "./dom.js";

/** @typedef {{ kind?: "info" | "success" | "error" | "reward", icon?: string }} ToastOptions */

const NEXT_PAGE_KEY = "tilelight:toast";
const ICONS = { info: "info", success: "check", error: "alert", reward: "light" };

const KEPT_CLEAR = "a, button, input, select, textarea, summary, [role=grid], [data-board]";
const STEP_PX = 8;

/** @param {HTMLElement} tray Goes to the place nearest its usual one that covers the least. */
function moveOffControls(tray) {
  tray.style.top = "";
  const own = tray.getBoundingClientRect();
  const boxes = [...document.querySelectorAll(KEPT_CLEAR)]
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.left < own.right && box.right > own.left);
  /** @param {number} top One covered control outweighs any distance. */
  const cost = (top) =>
    boxes.filter((box) => box.top < top + own.height && box.bottom > top).length * innerHeight +
    Math.abs(top - own.top);
  let best = own.top;
  for (let top = 0; top + own.height < innerHeight; top += STEP_PX) {
    if (cost(top) < cost(best)) best = top;
  }
  tray.style.top = `${best}px`;
}

/**
 * A short notice that closes by itself, or when tapped.
 * @param {string} text
 * @param {ToastOptions} [options]
 */
export function toast(text, { kind = "info", icon: name = ICONS[kind] } = {}) {
  // A page that has no free space names a slot, which shows one notice at a time.
  const slot = document.querySelector("[data-toast-slot]");
  const tray = /** @type {HTMLElement} */ (slot ?? document.querySelector(".toasts"));
  for (const old of tray.children) if (old.textContent === text) old.remove();
  if (tray.children.length > 2) tray.firstElementChild?.remove();
  const notice = h("div", { class: `toast toast--${kind}` }, icon(name), h("span", null, text));
  notice.onclick = () => notice.remove();
  tray.append(notice);
  if (!slot) {
    // Showing the popover again puts it above any dialog opened since.
    tray.togglePopover?.(false);
    tray.togglePopover?.(true);
    moveOffControls(tray);
  }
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
