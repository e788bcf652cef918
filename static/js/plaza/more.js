import { fetchPage, isPlainClick, sayLoadFailed } from "./regions.js";

/** Makes the link to the next page of works add them to this one. */
export function appendPagesInPlace() {
  document.addEventListener("click", async (event) => {
    const link = /** @type {Element} */ (event.target).closest("[data-more] a");
    if (!(link instanceof HTMLAnchorElement) || !isPlainClick(event)) return;
    event.preventDefault();
    if (link.ariaBusy === "true") return;
    link.ariaBusy = "true";
    try {
      const page = await fetchPage(link.href);
      // A search may have replaced the list meanwhile.
      if (link.isConnected) append(page);
    } catch {
      sayLoadFailed();
    } finally {
      link.ariaBusy = "false";
    }
  });
}

/** @param {Document} page */
function append(page) {
  /** @param {Element} card */
  const address = (card) => card.querySelector("a")?.getAttribute("href");
  const list = /** @type {Element} */ (document.querySelector("[data-cards]"));
  // The server keeps a list's order for an hour. After that, a work can appear again.
  const shown = new Set([...list.children].map(address));
  const cards = [...page.querySelectorAll("[data-cards] > *")];
  const fresh = cards.filter((card) => !shown.has(address(card)));
  list.append(...fresh);
  document.querySelector("[data-more]")?.replaceChildren(...page.querySelectorAll("[data-more] a"));
  fresh[0]?.querySelector("a")?.focus({ preventScroll: true });
}
