/** The browser's copy of each unfinished run's moves. */
import { replay } from "../rules/board.js";
import { readStored, writeStored } from "./storage.js";

/**
 * @import {TimedMove} from "../rules/board.js"
 * @import {Snapshot} from "./types.js"
 */

const KEPT_RUNS = 20;

/** @param {string} runId A local run's id starts with its kind and a dot. */
const hasServerCopy = (runId) => !`${runId}`.includes(".");

/** @type {(longer: TimedMove[], shorter: TimedMove[]) => boolean} */
export const extendsList = (longer, shorter) =>
  shorter.every(({ kind, from, to }, index) => {
    const move = longer[index];
    return move?.kind === kind && move.from === from && move.to === to;
  });

/**
 * The first candidate that legally extends the server's list, or else the server's.
 * @param {Snapshot} run
 * @param {TimedMove[]} [inMemory] This page's own list, for when storage is blocked.
 * @returns {TimedMove[]}
 */
export function movesToResume({ runId, currentLevel: level }, inMemory) {
  if (level.status === "cleared") return level.moves;
  const saved = readStored(`moves.${runId}`);
  const usable = [saved?.attemptId === level.attemptId && saved.moves, inMemory].find(
    (moves) =>
      Array.isArray(moves) &&
      moves.every((move) => Number.isInteger(move?.atMs)) &&
      extendsList(moves, level.moves) &&
      replay(level.initialTiles, moves),
  );
  return usable ?? level.moves;
}

/** @type {(run: Snapshot, moves: TimedMove[]) => void} */
export function saveInBrowser({ runId, currentLevel }, moves) {
  writeStored(`moves.${runId}`, { attemptId: currentLevel.attemptId, moves });
  const stored = readStored("runs");
  const runs = Array.isArray(stored) ? stored : [];
  if (runs[0] === runId) return;
  const recent = [...new Set([runId, ...runs])];
  recent.splice(KEPT_RUNS).filter(hasServerCopy).forEach(forgetRun);
  writeStored("runs", recent);
}

/** @param {string} runId */
export function forgetRun(runId) {
  writeStored(`moves.${runId}`, null);
}
