/** The result's leaderboard, with its filters. */
import { h, icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { reducedMotion } from "#js/shell/settings.js";
import { formatElapsed } from "#js/shell/time.js";
import { countMoves } from "../play/header.js";
import { call, RUNTIME } from "../run/server-referee.js";

/** @import {Leaderboard, LeaderboardEntry, Snapshot} from "../run/types.js" */

/** A small screen has no room for both, so a finale is shown this long before the player's row. */
const FINALE_MS = 2000;

/** @type {(entry: LeaderboardEntry, mine: boolean, run: Snapshot) => HTMLElement} */
function row({ rank, attemptId, player, elapsedMs, moveCount, assisted }, mine, run) {
  // Only the server's rows have a player's id, and a replay.
  const ranked = Boolean(player.userId);
  const watchable = ranked && (mine || run.replaysOpen);
  const replay = { href: `/replays/${attemptId}`, title: gettext("Watch the replay") };
  const props = gettext("Used props");
  return h(
    "li",
    { class: mine ? "leaderboard__row leaderboard__row--me" : "leaderboard__row" },
    h("span", { class: "rank", "data-rank": rank }, rank),
    h(
      watchable ? "a" : "span",
      { class: "leaderboard__name", ...(watchable && replay) },
      player.name,
    ),
    mine && ranked && h("span", { class: "badge badge--amber" }, gettext("you")),
    assisted &&
      h("span", { class: "muted", role: "img", "aria-label": props, title: props }, icon("hint")),
    h("span", { class: "leaderboard__meta" }, countMoves(moveCount)),
    elapsedMs !== null && h("span", { class: "leaderboard__time" }, formatElapsed(elapsedMs)),
  );
}

/** @type {(leaderboard: Leaderboard, run: Snapshot) => HTMLElement} */
function list({ entries, me }, run) {
  if (!entries.length) {
    return h("div", { class: "empty empty--small" }, h("p", null, gettext("No times here yet.")));
  }
  const isMine = (/** @type {LeaderboardEntry} */ entry) => entry.attemptId === me?.attemptId;
  const shown = me && !entries.some(isMine) ? [...entries, me] : entries;
  const rows = shown.map((entry) => row(entry, isMine(entry), run));
  return h("ol", { class: "leaderboard" }, rows);
}

/** @param {HTMLElement} holder It scrolls by itself, so that the stars above it stay in view. */
function showOwnRow(holder, afterMs = 0) {
  const own = holder.querySelector(".leaderboard__row--me");
  if (!(own instanceof HTMLElement)) return;
  holder.scrollTop = own.offsetTop - (holder.clientHeight - own.offsetHeight) / 2;
  const behavior = afterMs && !reducedMotion() ? "smooth" : "auto";
  setTimeout(() => own.scrollIntoView({ block: "nearest", behavior }), afterMs);
}

/** @type {(run: Snapshot, holder: HTMLElement) => HTMLElement} */
function filters(run, holder) {
  const { levelId, gridSize } = run.currentLevel;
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
    const content = await (query ? call("GET", path) : Promise.resolve(run.leaderboard)).then(
      (leaderboard) => list(leaderboard, run),
      (error) => h("p", { class: "notice notice--danger", role: "alert" }, error.message),
    );
    if (button.ariaPressed !== "true") return;
    holder.ariaBusy = null;
    holder.replaceChildren(content);
    showOwnRow(holder);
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
  const holder = h("div", { class: "result-scores" }, list(run.leaderboard, run));
  // The holder has no size until the result opens.
  const opening = new ResizeObserver(() => {
    if (!holder.clientHeight) return;
    opening.disconnect();
    showOwnRow(holder, run.finale ? FINALE_MS : 0);
  });
  opening.observe(holder);
  return h(
    "section",
    { class: "result-section" },
    h(
      "h3",
      { class: ranked && "visually-hidden" },
      ranked ? gettext("Leaderboard") : gettext("Your best on this device"),
    ),
    ranked && filters(run, holder),
    holder,
  );
}
