/** A ranked run's calls to the server. */
import { ApiError, ensurePlayer, request } from "#js/shell/api.js";
import { gettext } from "#js/shell/i18n.js";
import { backOff } from "#js/shell/retry.js";
import { readStored, writeStored } from "./storage.js";

/**
 * @import {TimedMove} from "../rules/board.js"
 * @import {Referee, Snapshot} from "./types.js"
 * @typedef {{runId: string} | {workId: string, levelId: string}} RunTarget
 */

export const RUNTIME = "/api/runtime/puzzle";
const TIMEOUT_MS = 10_000;
const LONGEST_RECONNECT_MS = 15_000;
/** Browsers refuse keepalive bodies over 64 KiB, and a move is about 50 bytes. */
const KEEPALIVE_MOVES = 1000;

/** `crypto.randomUUID` is missing on plain http, which a site on a home network may well use. */
export const newKey = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");

/**
 * A request that treats a timeout as being offline.
 * @param {string} method
 * @param {string} path
 * @param {{body?: object, headers?: Record<string, string>, keepalive?: boolean}} [options]
 * @returns {Promise<any>}
 */
export async function call(method, path, options) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    return await request(method, path, { ...options, signal });
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new ApiError(0, "offline", gettext("No connection. Check your network and try again."));
  }
}

/** @implements {Referee} */
export class ServerReferee {
  /** @readonly */
  kind = "ranked";
  #target;
  #startKey = newKey();
  #seq = Number(readStored("seq", "sessionStorage")) || 0;

  /** @param {RunTarget} target */
  constructor(target) {
    this.#target = target;
    // The id is in storage only between two pages of one tab: a reload inherits it and carries on,
    // while a duplicated tab, which copies the storage of a live page, does not.
    /** @type {string} */
    this.clientId = readStored("client", "sessionStorage") ?? newKey();
    writeStored("client", null, "sessionStorage");
    addEventListener("pagehide", () => writeStored("client", this.clientId, "sessionStorage"));
    addEventListener("pageshow", () => writeStored("client", null, "sessionStorage"));
  }

  async open() {
    if ("runId" in this.#target) return this.fetch(this.#target);
    await ensurePlayer();
    return call("POST", `${RUNTIME}/runs`, {
      body: { ...this.#target, clientId: this.clientId },
      headers: { "Idempotency-Key": this.#startKey },
    });
  }

  /** @param {{runId: string}} run @returns {Promise<Snapshot>} */
  fetch({ runId }) {
    return call("GET", `${RUNTIME}/runs/${runId}`);
  }

  /** @type {Referee["watch"]} */
  async watch({ runId }, signal, onPush) {
    const address = `${location.origin.replace("http", "ws")}/ws/runs/${runId}`;
    for (let failures = 0; !signal.aborted; failures++) {
      const socket = new WebSocket(address);
      const close = () => socket.close();
      signal.addEventListener("abort", close);
      socket.onmessage = ({ data }) => {
        failures = 0;
        const message = JSON.parse(data);
        if (message.type === "run") onPush(message.run);
      };
      await new Promise((closed) => socket.addEventListener("close", closed));
      signal.removeEventListener("abort", close);
      await backOff(failures, LONGEST_RECONNECT_MS);
      // Where sockets are always blocked, this becomes a slow poll.
      if (!signal.aborted) onPush(null);
    }
  }

  /** @type {Referee["setPaused"]} */
  setPaused(run, paused, takeOver = false) {
    return this.#post(run, "pause", { paused, takeOver, ...this.#numbered() }, { keepalive: true });
  }

  /** @param {Snapshot} run @param {TimedMove[]} moves */
  saveMoves({ runId, currentLevelIndex }, moves) {
    return call("PUT", `${RUNTIME}/runs/${runId}/moves`, {
      body: { levelIndex: currentLevelIndex, moves, clientId: this.clientId },
      keepalive: moves.length < KEEPALIVE_MOVES,
    });
  }

  async balance() {
    return (await call("GET", "/api/wallet")).balance;
  }

  /** @type {Referee["buy"]} */
  buy(run, kind, key) {
    const headers = { "Idempotency-Key": key };
    return this.#post(run, "props", { kind, ...this.#numbered() }, { headers });
  }

  /** @type {Referee["clear"]} */
  clear(run, moves) {
    return this.#post(run, "clear", { moves });
  }

  /** @type {Referee["nextLevel"]} */
  nextLevel(run, workId) {
    return this.#post(run, "next-level", { workId, clientId: this.clientId });
  }

  /** @type {Referee["restart"]} */
  restart({ runId }) {
    return call("POST", `${RUNTIME}/runs/${runId}/restart`, { body: { clientId: this.clientId } });
  }

  #numbered() {
    writeStored("seq", ++this.#seq, "sessionStorage");
    return { clientId: this.clientId, seq: this.#seq };
  }

  /** @type {(run: Snapshot, action: string, fields: object, options?: object) => Promise<any>} */
  #post({ runId, currentLevelIndex }, action, fields, options) {
    const body = { levelIndex: currentLevelIndex, ...fields };
    return call("POST", `${RUNTIME}/runs/${runId}/${action}`, { ...options, body });
  }
}
