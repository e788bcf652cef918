/** Plays a table's log from the deal to the end, in a few seconds. */
import { request } from "#js/shell/api.js";

/** @import {LoggedMove} from "../types.js" */
/** @import {TableView} from "../view/view.js" */

const MS_A_MOVE = 220;
const LONGEST_MS = 15_000;

/** @param {string} tableId @returns {Promise<LoggedMove[]>} */
export async function fetchLog(tableId) {
  const pages = [];
  for (let after = 0, more = true; more; ) {
    const { results, next } = await request("GET", `/api/tables/${tableId}/moves?after=${after}`);
    pages.push(results);
    [after, more] = [results.at(-1)?.seq, Boolean(next)];
  }
  return pages.flat();
}

/**
 * @param {TableView} view
 * @param {LoggedMove[]} log
 * @param {{signal: AbortSignal, onStep: (share: number, move: LoggedMove) => void}} options
 */
export async function playTimeLapse(view, log, { signal, onStep }) {
  const layout = view.scene.art.dealt.clone();
  view.update({ pieces: layout, status: "playing" });
  view.camera.set(view.camera.fitting(view.everything));
  const [startedAt, lengthMs] = [performance.now(), Math.min(LONGEST_MS, log.length * MS_A_MOVE)];
  for (let done = 0; done < log.length && !layout.solved; ) {
    await new Promise(requestAnimationFrame);
    if (signal.aborted) return;
    const due = Math.min(
      log.length,
      Math.floor(((performance.now() - startedAt) / lengthMs) * log.length),
    );
    if (due === done) continue;
    for (; done < due; done++) {
      layout.apply(log[done]);
      onStep((done + 1) / log.length, log[done]);
    }
    view.update({ pieces: layout });
  }
}
