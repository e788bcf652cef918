import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Attempt } from "#js/tiles/run/attempt.js";
import { LocalReferee } from "#js/tiles/run/local-referee.js";
import { movesToResume, saveInBrowser } from "#js/tiles/run/saved-moves.js";

const TILES = [1, 0, 2, 3, 4, 5, 6, 8, 7];
const FIRST = { kind: "swap", from: 0, to: 1 };
const LAST = { kind: "swap", from: 7, to: 8 };
const settle = () => new Promise(setImmediate);
let now;

beforeEach(() => {
  const items = new Map();
  globalThis.localStorage = {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  now = 0;
  mock.method(performance, "now", () => now);
  mock.timers.enable({ apis: ["setTimeout"] });
});
afterEach(() => mock.reset());

/** A real local referee behind a line that can be cut. */
async function begin() {
  const level = { levelId: "a", gridSize: 3, timeLimitMs: 60_000, sheetUrl: "/a" };
  const plan = { kind: "practice", levels: [{ ...level, initialTiles: TILES }] };
  const referee = new LocalReferee(plan);
  const line = { up: true, error: { status: 0 }, calls: [] };
  for (const name of ["setPaused", "saveMoves", "clear", "fetch"]) {
    const real = referee[name].bind(referee);
    referee[name] = async (run, value) => {
      line.calls.push(name === "setPaused" ? value : name);
      if (!line.up) throw line.error;
      return real(run, value);
    };
  }
  const attempt = new Attempt(referee, await referee.open(), now, { changed() {} });
  attempt.start();
  await settle();
  line.calls.length = 0;
  return { attempt, line };
}

async function pass(ms) {
  now += ms;
  mock.timers.tick(ms);
  await settle();
}

test("overlapping reasons resume only when the last one ends", async () => {
  const { attempt, line } = await begin();
  for (const [reason, holds] of [
    ["dialog", true],
    ["hidden", true],
    ["dialog", false],
  ]) {
    attempt.clock.set(reason, holds);
    await pass(1000);
    assert.ok(attempt.covered && !attempt.play(FIRST));
  }
  attempt.clock.set("hidden", false);
  assert.ok(attempt.covered, "the resume is not acknowledged yet");
  await settle();
  assert.ok(attempt.canMove);
  assert.deepEqual(line.calls, [true, false]);
});

test("a pause that may or may not have arrived is followed by a resume", async () => {
  const { attempt, line } = await begin();
  line.up = false;
  attempt.clock.set("settings", true);
  await settle();
  attempt.clock.set("settings", false);
  await pass(5000);
  assert.ok(attempt.covered && attempt.trouble === "offline");
  line.up = true;
  await pass(5000);
  assert.deepEqual(line.calls, [true, false, false]);
  assert.ok(attempt.canMove && !attempt.trouble);
});

test("moves are saved every 15 s and just before the deadline", async () => {
  const { attempt, line } = await begin();
  const savesAfter = async (ms) => {
    attempt.play(FIRST);
    await pass(ms);
    attempt.tick();
    await settle();
    return line.calls.filter((call) => call === "saveMoves").length;
  };
  assert.equal(await savesAfter(14_000), 0);
  assert.equal(await savesAfter(1000), 1);
  assert.equal(await savesAfter(35_000), 2);
  assert.equal(await savesAfter(5000), 2);
  assert.equal(await savesAfter(3000), 3);
  assert.equal(await savesAfter(0), 4);
});

test("a pause saves the moves", async () => {
  const { attempt, line } = await begin();
  attempt.play(FIRST);
  attempt.clock.set("player", true);
  await settle();
  assert.deepEqual(line.calls, [true, "saveMoves"]);
});

test("a save waits as long as the server asks, up to a minute, and then sends it all", async () => {
  for (const [retryAfterMs, waitMs] of [
    [10_000, 10_000],
    [3_600_000, 60_000],
  ]) {
    const { attempt, line } = await begin();
    const sent = mock.method(attempt.referee, "saveMoves");
    Object.assign(line, { up: false, error: { status: 503, retryAfterMs } });
    await pass(15_000);
    attempt.play(FIRST);
    await settle();
    attempt.play(FIRST);
    line.up = true;
    await pass(waitMs - 1);
    assert.deepEqual([attempt.trouble, sent.mock.callCount()], ["busy", 1]);
    await pass(1);
    assert.deepEqual([attempt.trouble, sent.mock.calls[1].arguments[1].length], [null, 2]);
    await attempt.referee.restart();
  }
});

test("a clear is final at once and is sent until it is answered", async () => {
  const { attempt, line } = await begin();
  line.up = false;
  attempt.play(FIRST);
  attempt.play(LAST);
  assert.deepEqual([attempt.status, attempt.verdict], ["cleared", null]);
  for (let second = 0; second < 30; second++) await pass(1000);
  line.up = true;
  await pass(4000);
  assert.deepEqual([attempt.status, attempt.verdict], ["cleared", "accepted"]);
});

test("no move is taken at zero, and the failure is fetched once", async () => {
  const { attempt, line } = await begin();
  await pass(60_000);
  assert.equal(attempt.play(FIRST), false);
  attempt.tick();
  attempt.tick();
  await settle();
  assert.deepEqual([attempt.status, line.calls], ["failed", ["fetch"]]);
});

test("a move's time leaves out pauses and freezes", async () => {
  const { attempt } = await begin();
  await pass(2000);
  attempt.clock.set("dialog", true);
  await settle();
  await pass(9000);
  await attempt.buy("freezeTime");
  await pass(11_000);
  attempt.play(FIRST);
  assert.equal(attempt.moves[0].atMs, 3000);
});

test("the browser's moves are used only if they legally extend the server's", () => {
  const [first, last] = [FIRST, LAST].map((move) => ({ ...move, atMs: 1 }));
  const level = { attemptId: "a", status: "playing", initialTiles: TILES, moves: [first] };
  const run = { runId: "r", currentLevel: level };
  const resumed = (moves, savedFor = run) => {
    saveInBrowser(savedFor, moves);
    return movesToResume(run);
  };
  assert.deepEqual(resumed([first, last]), [first, last]);
  for (const other of [[], [last, first], [first, { ...last, to: 99 }], [first, null], "moves"]) {
    assert.deepEqual(resumed(other), [first]);
  }
  assert.deepEqual(resumed([first, last], { runId: "r", currentLevel: { attemptId: "b" } }), [
    first,
  ]);
});
