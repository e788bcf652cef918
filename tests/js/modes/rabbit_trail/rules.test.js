import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CLUES,
  forkAt,
  PLACE_OF,
} from "../../../../modes/rabbit_trail/static/rabbit_trail/rules/clues.js";
import {
  emptyCourse,
  seedTotal,
} from "../../../../modes/rabbit_trail/static/rabbit_trail/rules/course.js";
import {
  finishX,
  Journey,
} from "../../../../modes/rabbit_trail/static/rabbit_trail/rules/journey.js";
import {
  newBody,
  RELEASED,
  STEPS_PER_SECOND,
  stepBody,
} from "../../../../modes/rabbit_trail/static/rabbit_trail/rules/physics.js";
import { randomFor } from "../../../../modes/rabbit_trail/static/rabbit_trail/rules/random.js";
import {
  emptySave,
  isSave,
  mergeSaves,
  record,
  seedCount,
  seedsFound,
} from "../../../../modes/rabbit_trail/static/rabbit_trail/rules/saves.js";
import { StepClock } from "../../../../modes/rabbit_trail/static/rabbit_trail/rules/steps.js";
import {
  newToy,
  pressToy,
  stepToy,
  TOY_STEPS,
  TOYS,
  touchToy,
} from "../../../../modes/rabbit_trail/static/rabbit_trail/rules/toys.js";
import { bot, LEVELS, play, wrongWay } from "./levels.js";

const inPhase = (phase) => (journey) => journey.phase === phase;

function hopHeight(heldSteps) {
  const body = newBody(0);
  let top = 0;
  for (let step = 0; step < 200; step++) {
    stepBody(body, emptyCourse(), { pressed: step === 0, held: step < heldSteps });
    top = Math.max(top, body.y);
  }
  return top;
}

test("any quick tap gives the same hop, and a held one goes higher", () => {
  assert.equal(hopHeight(0), hopHeight(15));
  assert.ok(hopHeight(15) < hopHeight(35) && hopHeight(35) < hopHeight(200));
});

test("a tap just before landing hops again, and holding on does not", () => {
  const hops = (button) => {
    const body = newBody(0);
    const moves = Array.from({ length: 400 }, (_, step) =>
      stepBody(body, emptyCourse(), button(step)),
    );
    return moves.filter((move) => move === "hop").length;
  };
  assert.equal(
    hops((step) => ({ pressed: step === 0 || step === 65, held: false })),
    2,
  );
  assert.equal(
    hops((step) => ({ pressed: step === 0, held: true })),
    1,
  );
});

test("a player who never hops stumbles, and still covers 300 px a second to the finish", () => {
  const mishaps = new Set();
  for (const level of LEVELS) {
    const journey = new Journey(level);
    for (const happening of play(journey)) mishaps.add(happening);
    const seconds = (journey.steps - (level.toy ? TOY_STEPS : 0)) / STEPS_PER_SECOND;
    assert.equal(seconds, finishX(level) / 300, level.id);
    assert.ok(journey.seeds.size > 30, level.id);
  }
  assert.ok(mishaps.has("tumble") && mishaps.has("splash"));
});

test("wild tapping finishes every level, and stands the rabbit on the ground at each stop", () => {
  for (const level of LEVELS) {
    const random = randomFor(level.id);
    const journey = new Journey(level);
    const choose = ({ exits }) => {
      assert.equal(journey.body.y, 0);
      return random.pick(exits);
    };
    play(journey, {
      button: () => ({ pressed: random.chance(0.1), held: random.chance(0.99) }),
      choose,
    });
    assert.equal(journey.body.x, finishX(level));
  }
});

test("a wrong exit costs 8 seconds and nothing else", () => {
  for (const level of LEVELS) {
    const [right, wrong] = [new Journey(level), new Journey(level)];
    const onTrail = (happened) =>
      happened.filter((each) => each !== "detour" && each !== "keepsake");
    const direct = play(right, { button: bot(level) });
    const roundabout = play(wrong, { button: bot(level), choose: wrongWay });
    assert.equal(wrong.steps - right.steps, level.branches.length * 8 * STEPS_PER_SECOND);
    assert.deepEqual(wrong.seeds, right.seeds);
    assert.equal(wrong.seeds.size, seedTotal(level));
    assert.deepEqual(onTrail(roundabout), direct);
    assert.equal(roundabout.filter((each) => each === "keepsake").length, level.branches.length);
  }
});

test("a fork has no clock, and takes one of its own exits once", () => {
  const journey = new Journey(LEVELS[0]);
  play(journey, { until: inPhase("fork") });
  const { steps } = journey;
  assert.deepEqual(
    [journey.step(RELEASED), journey.choose("ahead"), journey.steps],
    [[], [], steps],
  );
  assert.deepEqual(journey.choose(wrongWay(journey.fork)), ["detour"]);
  assert.deepEqual(journey.choose(journey.fork.way), []);
});

test("a clue points as its level says, unless it pointed there last time", () => {
  for (const branch of LEVELS.flatMap(({ branches }) => branches)) {
    const { way, exits } = forkAt(branch);
    assert.equal(way, branch.options.find(({ correct }) => correct).label);
    for (const last of exits) assert.notEqual(forkAt(branch, last).way, last);
  }
});

test("each detour has a place and a keepsake of its own", () => {
  for (const part of ["place", "keepsake"]) {
    assert.equal(new Set(Object.values(CLUES).map((clue) => clue[part])).size, 10);
  }
});

test("each wrong exit of a level leads to another place, wherever the clues point", () => {
  for (const level of LEVELS) {
    for (const way of ["left", "ahead", "right"]) {
      const places = level.branches.flatMap((_, index) => {
        const atFork = () => new Journey(level, {}, { index, way });
        const { exits, way: correct } = atFork().fork;
        return exits
          .filter((exit) => exit !== correct)
          .map((exit) => {
            const journey = atFork();
            journey.choose(exit);
            const { keepsakes } = record(emptySave(), journey, { nowMs: 1, open: true });
            return PLACE_OF[keepsakes[0]];
          });
      });
      assert.equal(new Set(places.filter(Boolean)).size, places.length, level.id);
    }
  }
});

test("a level plays the same at 30, 60 and 120 frames a second", () => {
  const runs = [30, 60, 120].map((rate) => {
    const [journey, clock, button] = [new Journey(LEVELS[2]), new StepClock(), bot(LEVELS[2])];
    const everyTenth = [];
    for (let frame = 0; journey.phase !== "finished"; frame++) {
      for (let due = clock.advance((frame * 1000) / rate); due > 0; due--) {
        journey.choose(journey.fork?.way);
        journey.step(button(journey));
      }
      if (frame % (rate / 10) === 0 && journey.phase !== "finished") {
        everyTenth.push([journey.steps, journey.body.x, journey.body.y, journey.seeds.size]);
      }
    }
    return everyTenth;
  });
  assert.equal(runs[0][10][0], STEPS_PER_SECOND);
  assert.deepEqual(runs[0], runs[1]);
  assert.deepEqual(runs[0], runs[2]);
});

test("a long stall moves the rabbit on by a quarter of a second at most", () => {
  const clock = new StepClock();
  assert.deepEqual([clock.advance(0), clock.advance(60_000)], [0, STEPS_PER_SECOND / 4]);
});

test("every toy can be played by touch and by keys, and ends with the rabbit on the trail", () => {
  const byTouch = (toy) => {
    const thing = toy.things.find(({ wonAt }) => wonAt === null);
    if (thing) touchToy(toy, thing);
  };
  for (const kind of TOYS) {
    for (const act of [byTouch, (toy) => pressToy(toy, null)]) {
      const toy = newToy(kind, "test");
      while (toy.steps < TOY_STEPS) {
        stepToy(toy);
        if (toy.steps % 30 === 0) act(toy);
      }
      assert.ok(toy.won >= 10, kind);
      assert.ok(Math.abs(toy.rabbitX) < 1, kind);
    }
  }
});

test("skipping a play spot loses no seed", () => {
  const journey = new Journey(LEVELS[0]);
  const button = bot(LEVELS[0]);
  play(journey, { button, until: inPhase("toy") });
  journey.leaveToy();
  assert.ok(!play(journey, { button }).includes("toy"));
  assert.equal(journey.seeds.size, seedTotal(LEVELS[0]));
});

test("a save resumes at the last fork as it was shown, with the detour's keepsake kept", () => {
  const journey = new Journey(LEVELS[0]);
  play(journey, { choose: wrongWay, until: inPhase("detour") });
  const save = record(emptySave(), journey, { nowMs: 5, open: true });
  assert.deepEqual(save.keepsakes, LEVELS[0].branches[0].detour);
  assert.deepEqual(seedsFound(save, LEVELS[0].id), journey.seeds);
  const resumed = new Journey(LEVELS[0], save.clues, save.place.fork);
  assert.deepEqual(
    [resumed.phase, resumed.fork, resumed.body.x],
    ["fork", journey.fork, journey.body.x],
  );
  assert.equal(new Journey(LEVELS[0], {}, { index: 9, way: "left" }).body.x, 0);
});

test("merging two devices loses nothing, in either order", () => {
  const [a, b] = ["phone", "tablet"].map((name, device) => {
    const random = randomFor(name);
    return [LEVELS[0], LEVELS[5 + device]].reduce((save, level) => {
      const journey = new Journey(level);
      const button = () => ({ pressed: random.chance(0.01), held: true });
      play(journey, { button, choose: ({ exits }) => random.pick(exits) });
      const done = record(save, journey, { nowMs: 100 * device, open: true });
      return { ...done, keepsakes: [name] };
    }, emptySave());
  });
  const merged = mergeSaves(a, b);
  assert.ok(isSave(merged));
  assert.deepEqual(merged, mergeSaves(b, a));
  assert.deepEqual(merged, mergeSaves(merged, a));
  for (const { id } of LEVELS) {
    assert.deepEqual(seedsFound(merged, id), new Set([...seedsFound(a, id), ...seedsFound(b, id)]));
  }
  assert.ok(seedCount(merged) < seedCount(a) + seedCount(b));
  assert.deepEqual(merged.keepsakes, ["phone", "tablet"]);
  assert.deepEqual(merged.finished, ["trail-01", "trail-06", "trail-07"]);
});

test("a damaged save is not taken for a save", () => {
  assert.ok(isSave(emptySave()));
  const damage = [
    { seeds: { a: "xyz" } },
    { seeds: [] },
    { finished: [1] },
    { keepsakes: null },
    { clues: { a: "up" } },
    { place: { level: "a", open: true, fork: { index: -1, way: "left" } } },
    { playedAtMs: "now" },
  ];
  for (const data of [null, 3, ...damage.map((part) => ({ ...emptySave(), ...part }))]) {
    assert.equal(isSave(data), false, JSON.stringify(data));
  }
});
