/** Rabbit Trail's entry point: what the shell needs from a mode. */
import { gettext } from "#js/shell/i18n.js";

export { isSave, mergeSaves } from "./rules/saves.js";
export const id = "05-rabbit-trail";
export const title = gettext("Rabbit Trail");
export const saveVersion = 1;

/** @type {AbortController | undefined} */
let mounted;

async function loadLevels() {
  const response = await fetch(new URL("./levels.json", import.meta.url));
  if (!response.ok) throw new Error(`The levels did not load: ${response.status}`);
  return (await response.json()).levels;
}

/** @param {HTMLElement} root @param {import("#js/shell/modes/contract.js").ModeContext} ctx */
export async function mount(root, ctx) {
  mounted = new AbortController();
  const { signal } = mounted;
  // Other pages import this file to sync a save, and need none of the game.
  const [{ startGame }, levels] = await Promise.all([import("./view/game.js"), loadLevels()]);
  if (!signal.aborted) startGame(levels, { root, ctx, signal });
}

export function unmount() {
  mounted?.abort();
}
