import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { asPercent, completion } from "#js/challenges/goal.js";
import { Playback } from "#js/challenges/playback.js";
import { boardsOf } from "#js/challenges/timeline.js";
import { isCleared } from "#js/tiles/rules/board.js";

const { initialTiles, timeLimitMs, swaps, cases } = JSON.parse(
  readFileSync(new URL("../../vectors/daily.json", import.meta.url), "utf8"),
);
const movesOf = (route) =>
  swaps[route].map(([from, to], index) => ({ kind: "swap", from, to, atMs: 1000 * (index + 1) }));
const playbackOf = (moves) => new Playback({ level: { initialTiles }, moves, elapsedMs: 8000 });

test("live progress agrees with the server's worked completions", () => {
  for (const { type, route, moveCount, completion: expected, ...play } of cases) {
    const boards = boardsOf(initialTiles, movesOf(route).slice(0, moveCount));
    const live = completion(type, { ...play, boards, timeLimitMs });
    assert.ok(Math.abs(live - expected[0] / expected[1]) < 1e-9, `${type} ${play.outcome}`);
  }
});

test("a near miss never reads 100 percent", () => {
  assert.deepEqual([0.9999, 0.29, 1].map(asPercent), [99, 29, 100]);
});

test("playback follows its speed, stops on the solved board and starts over", () => {
  const playback = playbackOf(movesOf("direct"));
  playback.advance(5000);
  assert.equal(playback.atMs, 0);
  playback.toggle();
  playback.speed = 4;
  playback.advance(600);
  assert.deepEqual([playback.atMs, playback.moveCount], [2400, 2]);
  playback.advance(5000);
  assert.deepEqual([isCleared(playback.tiles), playback.playing], [true, false]);
  playback.toggle();
  assert.deepEqual([playback.tiles, playback.playing], [initialTiles, true]);
});

test("stepping goes one move at a time even where moves share a millisecond", () => {
  const playback = playbackOf(movesOf("direct").map((move) => ({ ...move, atMs: 8000 })));
  const counts = [-1, 1, 1, -1].map((count) => {
    playback.step(count);
    return playback.moveCount;
  });
  assert.deepEqual(counts, [0, 1, 2, 1]);
});
