/**
 * Fills the caches that the service worker reads. Each page has a cache of its own, and is stored
 * only after its files, so an update that is cut short leaves the previous version whole.
 */

import { pageData } from "../dom.js";

/** @param {string} page */
const cacheName = (page) => `tilelight:${page}`;

/** @param {{ page: string, files: string[] }} bundle */
async function keep({ page, files }) {
  const cache = await caches.open(cacheName(page));
  const held = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  await cache.addAll(files.filter((file) => !held.includes(file)));

  // Without cookies the server renders a visitor's page, so nothing private is ever stored.
  const headers = { "Accept-Language": document.documentElement.lang };
  const response = await fetch(page, { credentials: "omit", headers, redirect: "error" });
  const usesTheseFiles = response.ok && (await response.clone().text()).includes(files[0]);
  if (!usesTheseFiles) throw new Error("The site changed while it was being stored.");
  await cache.put(page, response);

  const outdated = held.filter((path) => path !== page && !files.includes(path));
  await Promise.all(outdated.map((path) => cache.delete(path, { ignoreVary: true })));
}

/** Marks <html> with `data-offline="ready"` once this page will open with no network. */
export async function keepOffline() {
  const { dataset } = document.documentElement;
  try {
    await navigator.serviceWorker.register("/service-worker.js", { scope: "/modes" });
    // Without a worker nothing would read the files, so they are not worth fetching.
    await navigator.serviceWorker.ready;
    await Promise.all(pageData("offline-bundles").map(keep));
    dataset.offline = "ready";
  } catch {
    // No HTTPS, no space or no network: the game still plays, and the next visit tries again.
    dataset.offline = "unavailable";
  }
}

/** @param {string} page */
export async function isKeptOffline(page) {
  try {
    return Boolean(await caches.match(page, { cacheName: cacheName(page), ignoreVary: true }));
  } catch {
    return false;
  }
}
