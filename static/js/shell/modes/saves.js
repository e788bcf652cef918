/** A mode's saves as the page uses them: stored at once, synced soon, with problems explained. */

import { gettext } from "../i18n.js";
import { toast } from "../toast.js";
import { Bucket } from "./bucket.js";
import { sendBeforeClose, syncBucket } from "./sync.js";

/** @typedef {import("./bucket.js").Problem} Problem */

const SYNC_DELAY_MS = 2000;
const RETRY_DELAY_MS = 30_000;

/** @param {Problem} problem */
const explain = (problem) =>
  ({
    damaged: gettext("A save of this game is damaged. It is kept aside, and you can play on."),
    newer: gettext(
      "A save of this game is from a newer version. It is kept: reload while online to use it.",
    ),
    oversized: gettext("This save is too large for your account. It is kept on this device."),
    unstored: gettext("This browser cannot store your progress. Free some space or allow storage."),
  })[problem];

/**
 * @param {import("./contract.js").SaveFormat} format
 * @param {() => void} afterSync
 */
export function openSaves(format, afterSync) {
  /** @type {Set<Problem>} */
  const told = new Set();
  /** @param {Problem} problem */
  const report = (problem) => {
    if (!told.has(problem)) toast(explain(problem), { kind: "error" });
    told.add(problem);
  };
  const bucket = new Bucket(format, () => localStorage, report);
  bucket.recover();

  let timer = 0;
  let last = Promise.resolve();

  /** Syncs run one after another, or they would conflict with each other. */
  function sync() {
    clearTimeout(timer);
    timer = 0;
    last = last
      .then(async () => {
        const outcome = await syncBucket(bucket);
        if (outcome === "oversized") report(outcome);
        if (outcome === "failed") timer ||= setTimeout(sync, RETRY_DELAY_MS);
        afterSync();
      })
      .catch(reportError);
    return last;
  }

  addEventListener("online", sync);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) sendBeforeClose(bucket);
    if (timer || !document.hidden) sync();
  });

  return {
    sync,
    /** Resolves when nothing is waiting to be sent. */
    flush: () => (timer ? sync() : last),
    load: () => bucket.load(),
    lease() {
      const lease = bucket.lease();
      return {
        ...lease,
        /** @param {unknown} data */
        save(data) {
          lease.save(data);
          timer ||= setTimeout(sync, SYNC_DELAY_MS);
        },
      };
    },
  };
}
