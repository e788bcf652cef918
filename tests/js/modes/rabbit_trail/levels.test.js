import assert from "node:assert/strict";
import { test } from "node:test";
import {
  forkFaults,
  layoutFaults,
  seedFaults,
  setFaults,
} from "../../../../modes/rabbit_trail/generator/constraints.js";
import { renderLevels } from "../../../../modes/rabbit_trail/generator/levels.js";
import {
  seedTotal,
  segmentsOf,
} from "../../../../modes/rabbit_trail/static/rabbit_trail/rules/course.js";
import { Journey } from "../../../../modes/rabbit_trail/static/rabbit_trail/rules/journey.js";
import { TOYS } from "../../../../modes/rabbit_trail/static/rabbit_trail/rules/toys.js";
import { bot, LEVELS, LEVELS_TEXT, play } from "./levels.js";

test("the committed levels are what the generator writes", () => {
  assert.equal(renderLevels(), LEVELS_TEXT);
});

test("every level, and the set, keeps the constraints", () => {
  for (const level of LEVELS) {
    assert.deepEqual([...layoutFaults(level), ...forkFaults(level)], [], level.id);
  }
  assert.deepEqual(setFaults(LEVELS), []);
  assert.deepEqual(new Set(LEVELS.map(({ toy }) => toy)), new Set([...TOYS, null]));
});

test("the bot collects every seed of every level in the real game, with no stumble", () => {
  for (const level of LEVELS) {
    const journey = new Journey(level);
    const happened = play(journey, { button: bot(level) });
    assert.equal(journey.seeds.size, seedTotal(level), level.id);
    assert.ok(!happened.includes("tumble") && !happened.includes("splash"), level.id);
  }
});

test("blooms have the most seeds for their length", () => {
  const totals = {};
  for (const level of LEVELS) {
    for (const { kind, from, to } of segmentsOf(level)) {
      totals[kind] ??= { seeds: 0, length: 0 };
      totals[kind].seeds += level.course.seeds.filter(([x]) => x >= from && x < to).length;
      totals[kind].length += to - from;
    }
  }
  const richness = (kind) => totals[kind].seeds / totals[kind].length;
  assert.equal(Object.keys(totals).sort((a, b) => richness(b) - richness(a))[0], "bloom");
});

const setKinds =
  (...kinds) =>
  (level) =>
    level.paragraphs.splice(0, kinds.length, ...kinds);
const replaceKind = (old, kind) => (level) => {
  level.paragraphs = level.paragraphs.map((each) => (each === old ? kind : each));
};
const change = (part, values) => (level) => Object.assign(part(level), values);
const whole = (level) => level;
const firstFork = (level) => level.branches[0];
const exit = (label, correct) => ({ label, correct });

const BREAKS = {
  "segment lengths": (level) => level.paragraphLengths.fill(1000, 0, 1),
  "no kind three times running": setKinds("rocks", "rocks", "rocks"),
  "a bloom": replaceKind("bloom", "slope"),
  "at most one boardwalk": setKinds("boardwalk", "boardwalk"),
  "2 or 3 forks": (level) => level.branches.pop(),
  "forks start their segments": change(firstFork, { at: 10 }),
  "an early first fork": setKinds("slope", "bloom", "rocks", "gully", "slope"),
  "forks far apart": (level) =>
    Object.assign(level.branches[1], { at: firstFork(level).at + 3999 }),
  "play spot midway": change(whole, { playSpotAt: 8999 }),
  "play spot away from forks": (level) =>
    Object.assign(level, { playSpotAt: level.branches[1].at - 999 }),
  "finish last": setKinds("finish"),
  length: change(whole, { length: 18001 }),
  exits: (level) => firstFork(level).options.push(exit("ahead", false)),
  "one correct exit": change(firstFork, { options: [exit("left", true), exit("right", true)] }),
  "no clue twice": (level) => Object.assign(level.branches[1], { clue: firstFork(level).clue }),
  "clues in season": change(firstFork, { clue: "sunflower-east" }),
  "a place for each wrong exit": change(firstFork, { detour: [] }),
  "no place twice": (level) =>
    Object.assign(level.branches[1], { detour: firstFork(level).detour }),
  "decoys from band 3": change(firstFork, { decoy: { kind: "robin", side: "left" } }),
  "every seed can be reached": (level) => level.course.seeds.unshift([60, 400]),
};

for (const [rule, damage] of Object.entries(BREAKS)) {
  test(`the generator notices a level without: ${rule}`, () => {
    const level = structuredClone(LEVELS[0]);
    damage(level);
    assert.ok(
      [layoutFaults, forkFaults, seedFaults].some((faults) => faults(level).includes(rule)),
    );
  });
}

test("the generator notices a one-sided set", () => {
  const branch = { clue: "flag-tree", options: [exit("left", true), exit("right", false)] };
  const levels = LEVELS.map((level) => ({ ...level, playSpotAt: null, branches: [branch] }));
  assert.deepEqual(setFaults(levels.slice(1)), [
    "four bands of five",
    "play spots in half",
    "every clue three times",
    "another way next time",
    "no favourite exit",
  ]);
});
