import { announce } from "#js/shell/announce.js";
import { format, ngettext } from "#js/shell/i18n.js";
import { appendPagesInPlace } from "./more.js";
import { addressOf, fetchPage, isPlainClick, replaceRegions, showState } from "./regions.js";

const TYPING_PAUSE_MS = 180;
const ARRIVAL_CHECK_MS = 2500;

/** @param {Element} finder */
function searchInPlace(finder) {
  const form = /** @type {HTMLFormElement} */ (finder.querySelector("form"));
  const box = /** @type {HTMLInputElement} */ (form.elements.namedItem("q"));
  const results = /** @type {Element} */ (finder.querySelector('[data-region="results"]'));
  let timer = 0;

  /** @param {string} url */
  async function show(url) {
    clearTimeout(timer);
    if (!(await showState(url, results))) return;
    const count = results.querySelectorAll("[data-cards] > *").length;
    announce(format(ngettext("%(count)s work shown", "%(count)s works shown", count), { count }));
  }

  /** @param {Event} event */
  function typed(event) {
    clearTimeout(timer);
    // Do not search while an input method, such as pinyin, is composing.
    if (event instanceof InputEvent && event.isComposing) return;
    timer = setTimeout(() => show(addressOf(form)), TYPING_PAUSE_MS);
  }

  box.addEventListener("input", typed);
  box.addEventListener("compositionend", typed);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // Hides a phone's keyboard, since it covers the results.
    if (matchMedia("(pointer: coarse)").matches) box.blur();
    show(addressOf(form));
  });
  finder.addEventListener("click", async (event) => {
    const link = /** @type {Element} */ (event.target).closest("[data-refine]");
    if (!(link instanceof HTMLAnchorElement && isPlainClick(/** @type {MouseEvent} */ (event))))
      return;
    event.preventDefault();
    const url = new URL(link.href);
    if (box.value) url.searchParams.set("q", box.value);
    else url.searchParams.delete("q");
    await show(url.href);
    if (document.activeElement !== document.body) return;
    for (const twin of finder.querySelectorAll("a")) {
      if (twin.dataset.refine === link.dataset.refine) twin.focus({ preventScroll: true });
    }
  });
}

/** On a new site, shows each work as soon as it is ready. */
async function awaitWorks() {
  /** @param {Document} page */
  const shown = (page) => page.querySelector("[data-cards]")?.textContent;
  /** @param {Document} page */
  const isWaiting = (page) => page.querySelector("[data-awaiting-works]") !== null;

  while (isWaiting(document)) {
    await new Promise((resolve) => setTimeout(resolve, ARRIVAL_CHECK_MS));
    if (document.hidden) continue;
    const url = location.href;
    const page = await fetchPage(url).catch(() => null);
    if (!page || url !== location.href) continue;
    if (isWaiting(page) && shown(page) === shown(document)) continue;
    if (!document.querySelector("[data-finder]")) return location.reload();
    replaceRegions(page);
  }
}

const finder = document.querySelector("[data-finder]");
if (finder) searchInPlace(finder);
appendPagesInPlace();
awaitWorks();
