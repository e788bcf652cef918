/** The result's leaderboard, with its filters. */
import { h, icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { formatElapsed } from "#js/shell/time.js";
import { call, RUNTIME } from "../run/server-referee.js";
import { countMoves } from "./header.js";

/** @import {Leaderboard, LeaderboardEntry, Snapshot} from "../run/types.js" */

/** @type {(entry: LeaderboardEntry, mine: boolean, ranked: boolean) => HTMLElement} */
function row({ rank, attemptId, player, elapsedMs, moveCount, assisted }, mine, ranked) {
  const replay = { href: `/replays/${attemptId}`, title: gettext("Watch the replay") };
  const props = gettext("Used props");
  return h(
    "li",
    { class: mine ? "leaderboard__row leaderboard__row--me" : "leaderboard__row" },
    h("span", { class: "rank", "data-rank": rank }, rank),
    h(ranked ? "a" : "span", { class: "leaderboard__name", ...(ranked && replay) }, player.name),
    assisted &&
      h("span", { class: "muted", role: "img", "aria-label": props, title: props }, icon("hint")),
    h("span", { class: "leaderboard__meta" }, countMoves(moveCount)),
    elapsedMs !== null && h("span", { class: "leaderboard__time" }, formatElapsed(elapsedMs)),
  );
}

/** @param {Leaderboard} leaderboard @param {boolean} [ranked] Only ranked rows have a replay. */
function list({ entries, me }, ranked = true) {
  if (!entries.length) {
    return h("div", { class: "empty empty--small" }, h("p", null, gettext("No times here yet.")));
  }
  const isMine = (/** @type {LeaderboardEntry} */ entry) => entry.attemptId === me?.attemptId;
  const shown = me && !entries.some(isMine) ? [...entries, me] : entries;
  const rows = shown.map((entry) => row(entry, isMine(entry), ranked));
  return h("ol", { class: "leaderboard" }, rows);
}

/** @type {(run: Snapshot, holder: HTMLElement) => HTMLElement} */
function filters({ currentLevel: { levelId, gridSize }, leaderboard }, holder) {
  const choices = [
    [gettext("All time"), ""],
    [gettext("This week"), "&period=week"],
    [gettext("Without props"), "&unaided=true"],
  ];

  /** @type {(button: HTMLElement, query: string) => Promise<void>} */
  async function choose(button, query) {
    for (const other of buttons) other.ariaPressed = `${other === button}`;
    holder.ariaBusy = "true";
    const path = `${RUNTIME}/leaderboards/${levelId}?gridSize=${gridSize}${query}`;
    const content = await (query ? call("GET", path) : Promise.resolve(leaderboard)).then(
      list,
      (error) => h("p", { class: "notice notice--danger", role: "alert" }, error.message),
    );
    if (button.ariaPressed !== "true") return;
    holder.ariaBusy = null;
    holder.replaceChildren(content);
  }

  const buttons = choices.map(([label, query]) => {
    const button = h("button", { "aria-pressed": !query }, label);
    button.onclick = () => choose(button, query);
    return button;
  });
  return h("div", { class: "segmented" }, buttons);
}

/** @type {(run: Snapshot, ranked: boolean) => HTMLElement | null} */
export function leaderboardSection(run, ranked) {
  if (!run.leaderboard) return null;
  const holder = h("div", { class: "result-scores" }, list(run.leaderboard, ranked));
  return h(
    "section",
    { class: "result-section" },
    h("h3", null, ranked ? gettext("Leaderboard") : gettext("Your best on this device")),
    ranked && filters(run, holder),
    holder,
  );
}
