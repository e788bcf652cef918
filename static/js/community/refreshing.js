/** After a change, the parts of the page marked `data-refreshed` are drawn again by the server. */
import { guardScreen } from "#js/shell/guard.js";
import { keepDrafts } from "./drafts.js";

/** @param {ParentNode} root The server knows only UTC. */
export function showLocalTimes(root) {
  const { lang } = document.documentElement;
  const style = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });
  for (const time of root.querySelectorAll("time")) {
    if (time.hasAttribute("data-local")) time.textContent = style.format(new Date(time.dateTime));
  }
}

/** @param {Element} control What was pressed. The one that takes its place gets the focus. */
export async function refresh(control) {
  const response = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => null) : null;
  if (html === null) return location.reload();
  const page = new DOMParser().parseFromString(html, "text/html");
  const home = control.closest("[data-refreshed]");
  for (const old of document.querySelectorAll("[data-refreshed]")) {
    const fresh = page.querySelector(`[data-refreshed="${old.getAttribute("data-refreshed")}"]`);
    old.replaceChildren(...(fresh?.childNodes ?? []));
    keepDrafts(old);
    showLocalTimes(old);
  }
  guardScreen();
  document.getElementById(control.id)?.focus({ preventScroll: true });
  if (document.activeElement === document.body && home instanceof HTMLElement) {
    home.tabIndex = -1;
    home.focus({ preventScroll: true });
  }
}
