/** Sends what the small games saved while offline, from a page that is not theirs. */

import { pageData } from "../dom.js";

/** @param {string} id */
function isUnsent(id) {
  const text = localStorage.getItem(`mode:${id}`);
  return text !== null && text !== localStorage.getItem(`mode:${id}:synced`);
}

/** A mode's code is loaded only if it has something to send. */
async function sendUnsent() {
  /** @type {[string, string][]} */
  const modules = Object.entries(pageData("mode-modules"));
  // A mode's own page syncs that mode.
  const own = document.getElementById("mode-url") && pageData("mode-url");
  const unsent = modules.filter(([id, url]) => url !== own && isUnsent(id));
  if (unsent.length === 0) return;
  const [{ request }, { Bucket }, { syncBucket }] = await Promise.all([
    import("../api.js"),
    import("./bucket.js"),
    import("./sync.js"),
  ]);
  // Becoming a guest would replace the CSRF token of a sign-in form on this page.
  if (!(await request("GET", "/api/me")).user) return;
  for (const [, url] of unsent) {
    const bucket = new Bucket(
      await import(url),
      () => localStorage,
      () => {},
    );
    // The mode's own page tells the player about a save that it cannot read.
    if (bucket.isReadable) await syncBucket(bucket);
  }
}

// With no network or no storage, the next page tries again.
const catchUp = () => navigator.onLine && sendUnsent().catch(() => {});

addEventListener("online", catchUp);
catchUp();
