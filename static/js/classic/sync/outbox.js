/**
 * Keeps unsent moves and trays in the browser. Each page has its own `clientId` and its own key,
 * so two tabs never overwrite each other, and the next page to open sends what is left.
 */
import { request } from "#js/shell/api.js";
import { statusOf, untilAnswered } from "#js/shell/retry.js";
import { MOST_MOVES_A_CALL } from "./session.js";

/** @import {SentMove, Tray} from "../types.js" */

const PREFIX = "tilelight:table:";
const TRAYS = "trays";

/**
 * @param {string} tableId
 * @param {string} name A `clientId`, or `TRAYS`.
 * @param {unknown} value Null removes it.
 * @returns {boolean} False if storage is full or blocked.
 */
function write(tableId, name, value) {
  try {
    const key = `${PREFIX}${tableId}:${name}`;
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** @type {(tableId: string, clientId: string, moves: SentMove[]) => boolean} */
export const storeMoves = (tableId, clientId, moves) =>
  write(tableId, clientId, moves.length ? { moves, savedAtMs: Date.now() } : null);

/** @type {(tableId: string, trays: {put: Tray[], remove: string[]} | null) => boolean} */
export const storeTrays = (tableId, trays) => write(tableId, TRAYS, trays && { trays });

/** @param {string} prefix The oldest first. A damaged entry is left alone. */
function entries(prefix) {
  const found = [];
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      try {
        if (key.startsWith(prefix)) found.push({ ...JSON.parse(text), key, text });
      } catch {}
    }
  } catch {
    // Storage is blocked, so nothing can be waiting in it.
  }
  return found.sort((a, b) => (a.savedAtMs ?? 0) - (b.savedAtMs ?? 0));
}

/** @param {string} tableId */
export function forgetUnsent(tableId) {
  for (const { key } of entries(`${PREFIX}${tableId}:`)) localStorage.removeItem(key);
}

/**
 * Sends what earlier pages left. The server passes over the moves that it already has.
 * @param {string} [tableId] By default, of every table.
 * @param {() => void} [onFailure]
 * @returns {Promise<boolean>} Whether anything was sent.
 */
export async function sendUnsent(tableId, onFailure) {
  let sent = false;
  for (const { key, text, moves = [], trays } of entries(
    tableId ? `${PREFIX}${tableId}:` : PREFIX,
  )) {
    const [id, clientId] = key.slice(PREFIX.length).split(":");
    /** @type {(method: string, path: string, body: unknown) => Promise<unknown>} */
    const call = (method, path, body) =>
      untilAnswered(() => request(method, `/api/tables/${id}/${path}`, { body }), onFailure);
    try {
      if (trays) await call("PATCH", "trays", trays);
      for (let start = 0; start < moves.length; start += MOST_MOVES_A_CALL) {
        await call("POST", "moves", {
          clientId,
          moves: moves.slice(start, start + MOST_MOVES_A_CALL),
        });
      }
      sent = true;
    } catch (error) {
      // These may be another account's, or wait for a sign-in or for a restored work.
      if ([401, 403, 404].includes(statusOf(error) ?? 0)) continue;
    }
    // A page that is still open may have added to its list meanwhile.
    if (localStorage.getItem(key) === text) localStorage.removeItem(key);
  }
  return sent;
}
