/** A mode's page: loads the mode, gives it its context, and mounts it. */

import { pageData } from "../dom.js";
import { guardEveryTap } from "../guard.js";
import { playSound } from "../sound.js";
import { vibrate } from "../vibration.js";
import { keepOffline } from "./offline.js";
import { openSaves } from "./saves.js";

/** The longest wait for a sync when opening or leaving a mode. The sync itself goes on. */
const SYNC_WAIT_MS = 1200;

const root = /** @type {HTMLElement} */ (document.querySelector("[data-mode-state]"));

/** @param {Promise<unknown>} work */
const briefly = (work) =>
  Promise.race([work, new Promise((resolve) => setTimeout(resolve, SYNC_WAIT_MS))]);

/** @type {ReturnType<import("./bucket.js").Bucket["lease"]> | null} */
let lease = null;
let mounting = Promise.resolve();
/** From opening the page or coming back to it, until the first touch, key or sync. */
let justArrived = true;

const opened = (async () => {
  /** @type {import("./contract.js").Mode} */
  const mode = await import(pageData("mode-url"));
  const saves = openSaves(mode, afterSync);
  await briefly(saves.sync());
  return { mode, saves };
})();

/** A mode reads its save as it mounts, so it is mounted again when the save is replaced. */
function afterSync() {
  const mayInterrupt = justArrived;
  justArrived = false;
  mounting = mounting.then(async () => {
    if (root.dataset.modeState !== "ready") return;
    if (!lease?.isRevoked() && !(mayInterrupt && lease?.isBehind())) return;
    await unmountMode();
    await mount();
  });
}

export function mountMode() {
  mounting = mount();
  return mounting;
}

async function mount() {
  try {
    const { mode, saves } = await opened;
    lease = saves.lease();
    const [{ load }, { save }] = [saves, lease];
    await mode.mount(root, Object.freeze({ load, save, playSound, vibrate, goHome }));
    root.dataset.modeState = "ready";
  } catch (error) {
    root.replaceChildren();
    root.dataset.modeState = "failed";
    console.error(error);
  }
}

export async function unmountMode() {
  const { mode } = await opened;
  if (root.dataset.modeState !== "ready") return;
  root.dataset.modeState = "loading";
  mode.unmount();
  root.replaceChildren();
}

async function goHome() {
  await unmountMode();
  await briefly((await opened).saves.flush());
  location.assign("/modes");
}

// The Back button can bring back the page as goHome left it.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && root.dataset.modeState === "loading") mountMode();
});

for (const type of ["pointerdown", "keydown"]) {
  const note = () => {
    justArrived = false;
  };
  addEventListener(type, note, { capture: true });
}
document.addEventListener("visibilitychange", () => {
  justArrived = !document.hidden;
});

guardEveryTap();
mountMode().then(keepOffline);
