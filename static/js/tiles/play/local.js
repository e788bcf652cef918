/** The play page for a local run, with Relaxed play's own tools. */
import { announce } from "#js/shell/announce.js";
import { gettext } from "#js/shell/i18n.js";
import { part, whileBusy } from "#js/shell/parts.js";
import { playSound } from "#js/shell/sound.js";
import { LocalReferee } from "../run/local-referee.js";
import { PlayPage } from "./page.js";

/** @import {Snapshot} from "../run/types.js" */

/** @param {Snapshot} run The address keeps the level, so that a reload resumes it. */
function addressOf({ currentLevel }) {
  const address = new URL(location.href);
  address.searchParams.set("level", currentLevel.levelId);
  return address.href;
}

/** @param {import("../run/local-referee.js").LocalPlan} plan */
export function playLocally(plan) {
  const page = new PlayPage(new LocalReferee(plan), { addressOf });
  if (plan.kind === "relaxed") addRelaxedTools(page);
  page.open();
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
