import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError } from "#js/shell/api.js";
import { Bucket } from "#js/shell/modes/bucket.js";
import { sendBeforeClose, syncBucket } from "#js/shell/modes/sync.js";
import { mulberry32 } from "#js/shell/random.js";
import * as idle from "../../tilelight/shell/idle/static/idle/mode.js";

const text = (version, data) => JSON.stringify({ version, data });

function device(entries = {}, format = idle) {
  const problems = [];
  const store = {
    full: false,
    getItem: (key) => entries[key] ?? null,
    removeItem: (key) => delete entries[key],
    setItem(key, value) {
      if (store.full) throw new Error("quota");
      entries[key] = value;
    },
  };
  const report = (problem) => problems.push(problem);
  return { bucket: new Bucket(format, () => store, report), entries, problems, store };
}

/** Keeps the server's one promise: a write needs the current revision. */
function account(userId = "first", saves = []) {
  const player = { userId, isGuest: false };
  const server = {
    saves,
    revision: 0,
    async request(method, path, { body } = {}) {
      if (path === "/api/me") return { user: player };
      if (method === "PUT") {
        if (body.revision !== server.revision) throw new ApiError(409, "stale_revision", "");
        server.saves = structuredClone(body.saves);
        server.revision++;
      }
      return structuredClone({ player, revision: server.revision, saves: server.saves });
    },
  };
  return server;
}

test("two tabs that save in turn lose nothing", () => {
  const first = device();
  first.bucket.save({ solved: [1], at: 1 });
  device(first.entries).bucket.save({ solved: [2], at: 2 });
  assert.deepEqual(first.bucket.load(), { solved: [1, 2], at: 2 });
});

test("an older save is upgraded", () => {
  assert.deepEqual(device({ "mode:idle": text(1, [4]) }).bucket.load(), { solved: [4] });
});

for (const damaged of ["", "{", "null", "[]", text(2, null), text(2, {}), text("2", {})]) {
  test(`the damaged save '${damaged}' is reported once and outlives the next save`, () => {
    const { bucket, entries, problems } = device({ "mode:idle": damaged });
    assert.equal(bucket.load(), null);
    bucket.save({ solved: [1] });
    assert.deepEqual(bucket.load(), { solved: [1] });
    assert.deepEqual(JSON.parse(entries["mode:idle:kept"]), [damaged]);
    assert.deepEqual(problems, ["damaged"]);
  });
}

test("a newer save comes back once the mode is updated", () => {
  const old = device({ "mode:idle": text(3, { solved: [9] }) });
  old.bucket.save({ solved: [1] });
  assert.deepEqual(old.problems, ["newer"]);
  const updated = device(old.entries, { ...idle, saveVersion: 3, upgradeSave: (data) => data });
  updated.bucket.recover();
  assert.deepEqual(updated.bucket.load(), { solved: [1, 9] });
});

test("with storage full, progress lasts for the page and reaches the account", async () => {
  const { bucket, store, entries, problems } = device({ "mode:idle": "{" });
  const server = account();
  store.full = true;
  bucket.save({ solved: [1] });
  await syncBucket(bucket, server);
  assert.deepEqual(server.saves[0].data, { solved: [1] });
  assert.equal(entries["mode:idle"], "{");
  assert.ok(problems.includes("unstored"));
});

test("devices that play and sync at the same time end with every solved level", async () => {
  const draw = mulberry32(7);
  const server = account();
  const buckets = [device().bucket, device().bucket, device().bucket];
  const solved = [];
  for (let level = 10; level < 70; level++) {
    buckets[draw() % 3].save({ solved: [level] });
    solved.push(level);
    await Promise.all(buckets.filter(() => draw() % 2).map((b) => syncBucket(b, server)));
  }
  const outcomes = await Promise.all(buckets.map((bucket) => syncBucket(bucket, server)));
  assert.deepEqual(outcomes, ["synced", "synced", "synced"]);
  assert.deepEqual(server.saves, [{ version: 2, data: { solved } }]);
});

test("a sync merges a guest's save and leaves unreadable ones in the account", async () => {
  const unreadable = [
    { version: 3, data: "later" },
    { version: 2, data: "junk" },
  ];
  const readable = [1, 2].map((level) => ({ version: 2, data: { solved: [level] } }));
  const server = account("first", [...unreadable, ...readable]);
  await syncBucket(device().bucket, server);
  assert.deepEqual(server.saves, [{ version: 2, data: { solved: [1, 2] } }, ...unreadable]);
});

test("on a shared browser, each account keeps its own progress", async () => {
  const { bucket } = device();
  const [first, second] = [account("first"), account("second")];
  await syncBucket(bucket, first);
  bucket.save({ solved: [1] });
  await syncBucket(bucket, second);
  assert.deepEqual([bucket.load(), second.saves], [null, []]);
  await syncBucket(bucket, first);
  assert.deepEqual(first.saves[0].data, { solved: [1] });
});

test("after a sign-out, what is played belongs to the next player and not the last", async () => {
  const { bucket } = device();
  const [first, second] = [account("first"), account("second")];
  await syncBucket(bucket, first);
  bucket.save({ solved: [1] });
  assert.equal(await syncBucket(bucket, { request: async () => ({ user: null }) }), "local");
  assert.equal(bucket.load(), null);
  bucket.save({ solved: [2] });
  await syncBucket(bucket, second);
  await syncBucket(bucket, first);
  assert.deepEqual([first.saves[0].data, second.saves[0].data], [{ solved: [1] }, { solved: [2] }]);
});

test("a mode left open cannot save into the account that another tab signed in to", async () => {
  const { bucket, entries } = device();
  const lease = bucket.lease();
  await syncBucket(bucket, account("first"));
  lease.save({ solved: [1] });
  assert.deepEqual(bucket.load(), { solved: [1] });
  await syncBucket(device(entries).bucket, account("second"));
  lease.save({ solved: [1, 2] });
  assert.deepEqual([lease.isRevoked(), bucket.load()], [true, null]);
});

test("a mode is behind only when a sync brings something new", async () => {
  const { bucket } = device();
  const server = account();
  const lease = bucket.lease();
  lease.save({ solved: [1] });
  await syncBucket(bucket, server);
  await syncBucket(bucket, server);
  assert.equal(lease.isBehind(), false);
  await syncBucket(device({ "mode:idle": text(2, { solved: [2] }) }).bucket, server);
  await syncBucket(bucket, server);
  assert.equal(lease.isBehind(), true);
});

test("a parting write adds to the account, and never replaces what it has not seen", async () => {
  const { bucket, entries } = device();
  const server = account("first", [{ version: 2, data: { solved: [1] } }]);
  await syncBucket(bucket, server);
  delete entries["mode:idle"];
  bucket.save({ solved: [2] });
  await sendBeforeClose(bucket, server);
  assert.deepEqual(server.saves[0].data, { solved: [1, 2] });

  await syncBucket(bucket, server);
  await syncBucket(device({ "mode:idle": text(2, { solved: [3] }) }).bucket, server);
  bucket.save({ solved: [4] });
  await sendBeforeClose(bucket, server);
  assert.deepEqual(server.saves[0].data, { solved: [1, 2, 3] });
});
