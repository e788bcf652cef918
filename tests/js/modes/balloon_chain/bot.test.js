import assert from "node:assert/strict";
import { test } from "node:test";
import { findChains } from "../../../../modes/balloon_chain/static/balloon_chain/rules/chains.js";
import {
  isSettled,
  newGame,
  stepGame,
} from "../../../../modes/balloon_chain/static/balloon_chain/rules/game.js";
import {
  TUNING,
  toSteps,
} from "../../../../modes/balloon_chain/static/balloon_chain/rules/tuning.js";
import { runBot } from "./bot.js";

const { width, height, corner } = TUNING.trough;

/** Worked out afresh, so that a fault in the physics cannot vouch for itself. */
function isInsideTrough({ x, y, radius }) {
  const size = radius - 1e-6;
  const fromWall = Math.min(x, width - x);
  if (fromWall < corner && y < corner) {
    return Math.hypot(corner - fromWall, corner - y) + size <= corner;
  }
  return fromWall >= size && y >= size;
}

function worstOverlap(balloons) {
  const overlaps = balloons.flatMap((a, index) =>
    balloons.slice(0, index).map((b) => {
      const depth = a.radius + b.radius - Math.hypot(a.x - b.x, a.y - b.y);
      return depth / Math.min(a.radius, b.radius);
    }),
  );
  return Math.max(...overlaps);
}

test("a bot playing 2,000 chains meets no dead board, deep overlap or stray balloon", (t) => {
  const seen = { chains: 0, rests: 0, rescues: 0, rainbows: 0, overlap: 0, top: 0, wait: 0 };
  let deadSince = null;
  const step = (game) => {
    const events = stepGame(game).map((event) => event.type);
    assert.ok(game.balloons.every(isInsideTrough), "a balloon left the trough");
    if (events.includes("rescued")) seen.rescues++;
    if (events.includes("settled")) {
      seen.rests++;
      seen.overlap = Math.max(seen.overlap, worstOverlap(game.balloons));
      seen.top = Math.max(seen.top, ...game.balloons.map(({ y, radius }) => y + radius));
      assert.equal(game.balloons.length, 36);
    }
    const dead = isSettled(game) && findChains(game.balloons).length === 0;
    deadSince = dead ? (deadSince ?? game.step) : null;
    if (dead) seen.wait = Math.max(seen.wait, game.step - deadSince + 1);
  };
  const onPlayed = (played) => {
    assert.ok(played.points > 0);
    seen.chains++;
    if (played.earnedRainbow) seen.rainbows++;
  };
  runBot(newGame(1), { seed: 2, chains: 2000, step, onPlayed });

  t.diagnostic(JSON.stringify(seen));
  assert.equal(seen.chains, 2000);
  assert.ok(seen.rests > 1000 && seen.rainbows > 0);
  assert.ok(seen.wait <= toSteps(2), "a dead board lasted over 2 s");
  assert.ok(seen.overlap <= 0.05, "resting balloons overlap by over 5% of a radius");
  assert.ok(seen.top <= height, "the pile rests above the rim");
});

test("the same seed and inputs give the same game, and another seed gives another", () => {
  const played = (seed) => {
    const game = newGame(seed);
    runBot(game, { seed: 5, chains: 30 });
    return game;
  };
  assert.deepEqual(played(7), played(7));
  assert.notDeepEqual(played(7).balloons, played(8).balloons);
});
