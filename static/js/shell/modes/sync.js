/** Brings a bucket and its copy in the account to the same, merged save. */

import { ApiError, ensurePlayer, request } from "../api.js";

/** @typedef {import("./bucket.js").Bucket} Bucket */

const MAX_BYTES = 64 * 1024;
const ATTEMPTS = 4;

/**
 * What the account held at the end of a bucket's last sync.
 * @type {WeakMap<Bucket, { owner: string | null, revision: string, saves: any[] }>}
 */
const lastSynced = new WeakMap();

/** @param {Bucket} bucket */
const pathOf = (bucket) => `/api/saves/${bucket.name}`;

/**
 * Merges the account's saves into the bucket, and writes the result back unless another device
 * wrote in between, in which case it starts again.
 * @param {Bucket} bucket
 * @param {{ request: typeof request, ensurePlayer: typeof ensurePlayer }} [api]
 * @returns {Promise<"synced" | "local" | "oversized" | "failed">} "failed" is worth a retry.
 */
export async function syncBucket(bucket, api = { request, ensurePlayer }) {
  const path = pathOf(bucket);
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    try {
      if (!(await api.request("GET", "/api/me")).user) {
        // A signed-out account's progress stays here. A visitor becomes a guest to sync theirs.
        if (!bucket.setOwner(null) || bucket.load() === null) return "local";
        await api.ensurePlayer();
      }
      const remote = await api.request("GET", path);
      if (!bucket.setOwner(remote.player)) return "local";

      const unreadable = [];
      for (const save of remote.saves) {
        const data = bucket.read(JSON.stringify(save));
        if (data === null) unreadable.push(save);
        else bucket.mergeIn(data);
      }
      const [data, stored] = [bucket.load(), bucket.text];
      if (data === null) return "synced";

      const saves = [{ version: bucket.version, data }, ...unreadable];
      const text = JSON.stringify(saves);
      const { owner } = bucket;
      let { revision } = remote;
      if (text !== JSON.stringify(remote.saves)) {
        if (new TextEncoder().encode(text).length > MAX_BYTES) return "oversized";
        ({ revision } = await api.request("PUT", path, { body: { revision, saves } }));
      }
      lastSynced.set(bucket, { owner, revision, saves });
      bucket.markSynced(stored);
      return "synced";
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 413) return "oversized";
      if (error.code !== "stale_revision") break;
    }
  }
  return "failed";
}

/**
 * A closing page has no time to read before it writes, so it sends one keepalive write, based
 * on the last sync. If anyone has written since, the server refuses it and nothing is lost.
 * @param {Bucket} bucket
 * @param {{ request: typeof request }} [api]
 */
export async function sendBeforeClose(bucket, api = { request }) {
  const last = lastSynced.get(bucket);
  if (!last || last.owner !== bucket.owner) return;
  const [synced, ...unreadable] = last.saves;
  const data = bucket.merge(bucket.load(), synced.data);
  if (JSON.stringify(data) === JSON.stringify(synced.data)) return;
  const body = { revision: last.revision, saves: [{ ...synced, data }, ...unreadable] };
  try {
    await api.request("PUT", pathOf(bucket), { body, keepalive: true });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}
