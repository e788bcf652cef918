/**
 * Every state of these pages has an address that the server renders. Scripts only fetch such an
 * address and move parts of it in, so there is one set of templates and all works without them.
 */

import { gettext } from "#js/shell/i18n.js";
import { toast } from "#js/shell/toast.js";

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 */
export async function fetchPage(url, signal) {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

export function sayLoadFailed() {
  toast(gettext("That could not be loaded. Check your network and try again."), { kind: "error" });
}

/** @type {AbortController | undefined} */
let latest;

/**
 * Shows another state of this page. A newer call cancels an older one.
 * @param {string} url
 * @param {Element} waiting The region that is dimmed meanwhile.
 * @returns {Promise<boolean>} Whether it is now shown.
 */
export async function showState(url, waiting) {
  latest?.abort();
  latest = new AbortController();
  const { signal } = latest;
  waiting.setAttribute("aria-busy", "true");
  try {
    const page = await fetchPage(url, signal);
    if (!replaceRegions(page)) {
      location.assign(url);
      return false;
    }
    document.title = page.title;
    history.replaceState(null, "", url);
    return true;
  } catch {
    if (!signal.aborted) sayLoadFailed();
    return false;
  } finally {
    if (!signal.aborted) waiting.removeAttribute("aria-busy");
  }
}

/**
 * @param {Document} page
 * @returns {boolean} False if it is another kind of page, as when the work has gone.
 */
export function replaceRegions(page) {
  return [...document.querySelectorAll("[data-region]")].every((region) => {
    const fresh = page.querySelector(`[data-region="${region.getAttribute("data-region")}"]`);
    if (fresh) region.replaceChildren(...fresh.childNodes);
    return fresh;
  });
}

/**
 * Whether a click should stay in this tab.
 * @param {MouseEvent} event
 */
export const isPlainClick = (event) =>
  !(event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);

/** @param {HTMLFormElement} form */
export function addressOf(form) {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) if (value) query.set(name, `${value}`);
  return query.toString() ? `${location.pathname}?${query}` : location.pathname;
}
