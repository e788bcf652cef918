import assert from "node:assert/strict";
import { test } from "node:test";
import {
  scoreOf,
  streakOf,
  taskOf,
  weekOf,
} from "../../../../modes/star_echo/static/star_echo/rules/beacon.js";
import { blueprintsOf } from "../../../../modes/star_echo/static/star_echo/rules/bonuses.js";
import { DAY, HOUR } from "../../../../modes/star_echo/static/star_echo/rules/data.js";
import { energyOf } from "../../../../modes/star_echo/static/star_echo/rules/expeditions.js";
import {
  bestResults,
  isSave,
  mergeSaves,
} from "../../../../modes/star_echo/static/star_echo/rules/saves.js";
import { todayOf } from "../../../../modes/star_echo/static/star_echo/rules/state.js";
import { act, after, assertRefused, openGame } from "./games.js";

const DAYS = Array.from({ length: 4000 }, (_, index) => 20_000 + index);
const on = (game, day) => after(game, day * DAY + HOUR - game.at, { away: true });
const TODAY = todayOf(openGame());
const PULSE_DAY = DAYS.find((day) => day > TODAY && taskOf(day).kind === "pulse");

/** Finishes a day's task, whatever its kind. */
function finish(game, day, ms = 1000) {
  const lit = after(act(on(game, day), "lightBeacon"), ms);
  lit.beacon.lit.progress = taskOf(day).target;
  return act(lit, "pulse");
}

test("tasks come in five kinds, and in three tiers by their chances", () => {
  const tasks = DAYS.map(taskOf);
  assert.equal(new Set(tasks.map(({ kind }) => kind)).size, 5);
  for (const [tier, chance] of [
    [1, 0.55],
    [1.6, 0.33],
    [2.4, 0.12],
  ]) {
    assert.ok(
      Math.abs(tasks.filter((task) => task.tier === tier).length / DAYS.length - chance) < 0.02,
    );
  }
});

test("the score is completion x 1000 x tier, and up to 500 for speed", () => {
  assert.deepEqual(
    [scoreOf(1, 1, 0), scoreOf(1, 1.6, 200), scoreOf(0.5, 2.4, 5000)],
    [1500, 2000, 1200],
  );
});

test("only what is done after lighting counts, and the reward is claimed once", () => {
  let game = act(act(on(openGame(), PULSE_DAY), "pulse"), "lightBeacon");
  const { target, tier } = taskOf(PULSE_DAY);
  for (let pulse = 0; pulse < target; pulse++) {
    assertRefused(game, "claimBeacon");
    game = act(after(game, 200), "pulse");
  }
  assert.equal(game.beacon.results[0].score, scoreOf(1, tier, target / 5));
  game.run.chargeMs = 0;
  const claimed = act(game, "claimBeacon");
  assert.deepEqual([claimed.run.insight - game.run.insight, energyOf(claimed)], [20 * tier, 5]);
  assertRefused(claimed, "claimBeacon");
  assertRefused(claimed, "lightBeacon");
  assertRefused(mergeSaves({ ...game, effort: 1e6 }, claimed), "claimBeacon");
});

test("a task unfinished at midnight scores its share, and pays nothing", () => {
  const game = on(act(act(on(openGame(), PULSE_DAY), "lightBeacon"), "pulse"), PULSE_DAY + 1);
  assert.deepEqual([game.beacon.lit, game.beacon.results[0].score, streakOf(game)], [null, 7, 0]);
  assertRefused(game, "claimBeacon");
});

test("a streak outlasts the days kept, joins two devices, and ends with a missed day", () => {
  let game = openGame();
  for (let day = 1; day <= 100; day++) game = finish(game, TODAY + day);
  assert.deepEqual(
    [0, 1, 2].map((days) => streakOf(on(game, TODAY + 100 + days))),
    [100, 100, 0],
  );
  assert.ok(game.beacon.results.length <= 80);
  assert.equal(bestResults(game.beacon.results).length, 20);
  assert.equal(
    streakOf(mergeSaves(finish(openGame(), TODAY + 1), finish(openGame(), TODAY + 2))),
    2,
  );
});

test("four beacons from Monday to Sunday earn one blueprint", () => {
  const monday = TODAY + 5;
  assert.deepEqual(
    [-1, 0, 6, 7].map((day) => weekOf(monday + day) - weekOf(monday)),
    [-1, 0, 0, 1],
  );
  let game = openGame();
  const blueprints = [-1, 0, 2, 3, 5, 6].map((day) => {
    game = finish(game, monday + day);
    return blueprintsOf(game);
  });
  assert.deepEqual(blueprints, [0, 0, 0, 0, 1, 1]);
});

test("a beacon lit on a device whose clock is ahead still gives a sound save", () => {
  const game = act(on(openGame(), PULSE_DAY), "lightBeacon");
  Object.assign(game.beacon.lit, { since: game.at + HOUR, progress: 1000 });
  assert.ok(isSave(act(game, "pulse")));
});
