/** The daily's page: Start, Claim, Share and the countdown. */

import { ensurePlayer, request } from "#js/shell/api.js";
import { whileBusy } from "#js/shell/parts.js";
import { share } from "#js/shell/share.js";
import { toast } from "#js/shell/toast.js";
import { claimOnPress } from "./claim.js";

async function start() {
  try {
    await ensurePlayer();
    const { runId } = await request("POST", "/api/daily/start");
    location.assign(`/daily/runs/${runId}`);
  } catch (error) {
    toast(/** @type {Error} */ (error).message, { kind: "error" });
  }
}

/** @param {HTMLElement} timer Counts on the monotonic clock: the device's date plays no part. */
function countDown(timer) {
  let resetsAt = performance.now() + Number(timer.dataset.countdown);

  function draw() {
    const seconds = Math.max(0, Math.ceil((resetsAt - performance.now()) / 1000));
    const units = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    timer.textContent = units.map((unit) => `${unit}`.padStart(2, "0")).join(":");
    if (seconds) setTimeout(draw, 1000);
    else location.replace("/daily");
  }

  // The monotonic clock stops while a device sleeps, so ask the server again.
  document.addEventListener("visibilitychange", async () => {
    const today = !document.hidden && (await request("GET", "/api/daily").catch(() => null));
    if (today) resetsAt = performance.now() + Number(timer.dataset.resetsAt) - today.serverNowMs;
  });
  draw();
}

for (const button of document.querySelectorAll("button")) {
  const { dataset } = button;
  if ("start" in dataset) button.onclick = () => whileBusy(button, start);
  if (dataset.claim) claimOnPress(button);
  if (dataset.share)
    button.onclick = () => share({ text: dataset.share, url: `${location.origin}/daily` });
}

const timer = document.querySelector("[data-countdown]");
if (timer instanceof HTMLElement) countDown(timer);

// After Back from the board, a cached page would still offer Start.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
