/** A race on the tiles' board. It has no props and no pauses, so it needs little of a run. */
import { request } from "#js/shell/api.js";
import { pageData } from "#js/shell/dom.js";
import { part } from "#js/shell/parts.js";
import { untilAnswered } from "#js/shell/retry.js";
import { playSound } from "#js/shell/sound.js";
import { loadPicture } from "../tiles/board/sheet.js";
import { BoardView } from "../tiles/board/view.js";
import { applyMove, isCleared, replay } from "../tiles/rules/board.js";
import { runRace } from "./racer.js";

/** @import {TimedMove} from "../tiles/rules/board.js" */

const KEY = "tilelight:race-moves";
const SAVE_EVERY_MS = 1000;
/** The most that the server accepts, about 25 days. Homework can stay open for longer. */
const LATEST_MOVE_MS = 2 ** 31 - 1;

const { sheet } = pageData("race-data");
// Loaded in the lobby, so that a slow line costs no time.
const picture = untilAnswered(() => loadPicture(sheet));

/** @type {(runId: string) => TimedMove[]} The moves that this browser made and may not have sent. */
function keptMoves(runId) {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}")[runId] ?? [];
  } catch {
    return [];
  }
}

/** @type {(runId: string, moves: TimedMove[]) => void} */
function keepMoves(runId, moves) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ [runId]: moves }));
  } catch {
    // They still go to the server within a second.
  }
}

runRace(async ({ runId = "" }, deal, feed) => {
  const url = `/api/runtime/puzzle/runs/${runId}`;
  const level = deal ?? (await untilAnswered(() => request("GET", url))).currentLevel;
  const [saved, kept] = [level.moves ?? [], keptMoves(runId)];
  /** @type {TimedMove[]} */
  const moves = kept.length > saved.length && replay(level.initialTiles, kept) ? kept : saved;
  let tiles = replay(level.initialTiles, moves) ?? level.initialTiles;
  let [sentCount, isSaving] = [saved.length, false];

  /** @type {(method: string, path: string) => Promise<unknown>} */
  const send = (method, path) =>
    untilAnswered(
      () => request(method, `${url}/${path}`, { body: { levelIndex: 1, moves } }),
      () => part("offline").removeAttribute("hidden"),
    )
      // A refusal means that the time is up, which the race's own message shows.
      .catch(() => {})
      .finally(() => part("offline").setAttribute("hidden", ""));

  async function save() {
    if (isCleared(tiles)) return send("POST", "clear");
    if (isSaving) return;
    isSaving = true;
    while (sentCount < moves.length && !isCleared(tiles)) {
      sentCount = moves.length;
      await send("PUT", "moves");
      await new Promise((resolve) => setTimeout(resolve, SAVE_EVERY_MS));
    }
    isSaving = false;
  }

  const view = new BoardView(part("stage"), {
    onMove(move) {
      const after = applyMove(tiles, move);
      if (!after) return;
      tiles = after;
      const atMs = Math.round(feed.nowMs - (feed.race?.myStartMs ?? 0));
      moves.push({ ...move, atMs: Math.min(LATEST_MOVE_MS, Math.max(0, atMs)) });
      keepMoves(runId, moves);
      show();
      if (isCleared(tiles)) playSound("clear");
    },
  });
  function show() {
    view.update({
      pieces: tiles,
      status: isCleared(tiles) ? "cleared" : "playing",
      playable: !isCleared(tiles),
    });
    save();
  }
  view.load({ picture: await picture, ...sheet }, tiles);
  show();
  view.focus();
});
