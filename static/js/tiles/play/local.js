/** The play page for a local run, with Relaxed play's own tools. */
import { announce } from "#js/shell/announce.js";
import { gettext } from "#js/shell/i18n.js";
import { part, whileBusy } from "#js/shell/parts.js";
import { playSound } from "#js/shell/sound.js";
// Loaded now, so that a local game's result needs no network.
import "../result/details.js";
import { LocalReferee } from "../run/local-referee.js";
import { dropPlace, keepPlace, relaxedPlaces } from "../run/relaxed-places.js";
import { readStored, writeStored } from "../run/storage.js";
import { PlayPage } from "./page.js";

/**
 * @import {Attempt} from "../run/attempt.js"
 * @import {LocalPlan} from "../run/local-referee.js"
 * @import {Snapshot} from "../run/types.js"
 */

/** @param {Snapshot} run The address keeps the level, so that a reload resumes it. */
function addressOf({ currentLevel }) {
  const address = new URL(location.href);
  address.searchParams.set("level", currentLevel.levelId);
  if (currentLevel.timeLimitMs === null)
    address.searchParams.set("grid", `${currentLevel.gridSize}`);
  return address.href;
}

/** @param {LocalPlan} plan */
export async function playLocally(plan) {
  const isRelaxed = plan.kind === "relaxed";
  const stoppedAt = isRelaxed && addressToGoOn(plan);
  if (stoppedAt) return location.replace(stoppedAt);
  const page = new PlayPage(new LocalReferee(plan), { addressOf });
  if (isRelaxed) {
    addRelaxedTools(page);
    writeStored("relaxed-grid", plan.levels[0].gridSize);
    page.onChange((attempt) => notePlace(plan, attempt));
  }
  await page.teach();
  page.open();
}

/**
 * Fills in the level and the grid that the address leaves open, from where the player stopped.
 * @param {LocalPlan} plan
 * @returns {URL | null} Null if the plan is already that.
 */
function addressToGoOn({ workId, levels, levelId }) {
  const address = new URL(location.href);
  const query = address.searchParams;
  const places = relaxedPlaces().filter((each) => each.workId === workId);
  const place = places.find((each) => each.levelId === query.get("level")) ?? places[0];
  const level = levels.find((each) => each.levelId === place?.levelId);
  const grid = place?.gridSize ?? readStored("relaxed-grid") ?? levels[0].gridSize;
  if (!query.has("level") && level && level.levelId !== levelId) query.set("level", level.levelId);
  if (!query.has("grid") && grid !== levels[0].gridSize) query.set("grid", `${grid}`);
  return address.href === location.href ? null : address;
}

/** @param {LocalPlan} plan @param {Attempt} attempt A level that is only looked at is no place. */
function notePlace({ workId, workTitle, levels }, { level, moves, status }) {
  if (!moves.length) return;
  const index = levels.findIndex(({ levelId }) => levelId === level.levelId);
  const [here, next] = levels.slice(index).map(({ levelId, levelIndex, gridSize, coverUrl }) => {
    return { workId, workTitle, levelId, levelIndex, gridSize, coverUrl };
  });
  if (status !== "cleared") return keepPlace(here);
  dropPlace(here);
  if (next) keepPlace({ ...next, isNext: true });
}

/** @param {PlayPage} page */
function addRelaxedTools(page) {
  const [undo, redo, shuffle] = ["undo", "redo", "shuffle"].map(part);

  /** @param {"undo" | "redo"} way */
  function step(way) {
    const { attempt } = page;
    if (!attempt || part(way).ariaDisabled === "true") return;
    page.view.cancel();
    attempt[way]();
    playSound("undo");
    announce(way === "undo" ? gettext("Move undone.") : gettext("Move made again."));
  }

  undo.onclick = () => step("undo");
  redo.onclick = () => step("redo");
  shuffle.onclick = () => whileBusy(shuffle, () => page.startOver());
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    if (!page.attempt?.canMove) return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  part("grid").onchange = ({ target }) => {
    const address = new URL(location.href);
    address.searchParams.set("grid", /** @type {HTMLSelectElement} */ (target).value);
    location.replace(address);
  };
  page.onChange(({ canMove, moves, undone }) => {
    undo.ariaDisabled = `${!canMove || !moves.length}`;
    redo.ariaDisabled = `${!canMove || !undone.length}`;
  });
}
