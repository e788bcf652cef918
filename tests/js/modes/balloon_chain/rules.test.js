import assert from "node:assert/strict";
import { test } from "node:test";
import {
  findChains,
  numbersOf,
  outcomeOf,
  RAINBOW,
  touching,
} from "../../../../modes/balloon_chain/static/balloon_chain/rules/chains.js";
import {
  addBalloon,
  emptyGame,
  isIdle,
  newGame,
  stepGame,
} from "../../../../modes/balloon_chain/static/balloon_chain/rules/game.js";
import {
  drawTo,
  forecast,
  multiplierOf,
} from "../../../../modes/balloon_chain/static/balloon_chain/rules/moves.js";
import { fractions } from "../../../../modes/balloon_chain/static/balloon_chain/rules/random.js";
import {
  emptySave,
  isSave,
  mergeSaves,
  packGame,
  unpackGame,
} from "../../../../modes/balloon_chain/static/balloon_chain/rules/saves.js";
import {
  chooseHollow,
  shuffledBag,
} from "../../../../modes/balloon_chain/static/balloon_chain/rules/supply.js";
import {
  TUNING,
  toSteps,
} from "../../../../modes/balloon_chain/static/balloon_chain/rules/tuning.js";
import { play, runBot, settle, stepUntil } from "./bot.js";

/** Adds balloons that touch in a line. */
function row(game, numbers) {
  let edge = 0;
  return numbers.map((number) => {
    const radius = TUNING.radii[number];
    edge += 2 * radius;
    return addBalloon(game, number, { x: edge - radius, y: 5, radius });
  });
}

/** Repaints three touching balloons as 1s, the first of them being the given one. */
function plantChain(game, first) {
  const second = game.balloons.find((b) => b !== first && touching(first, b));
  const third = game.balloons.find((b) => b !== first && b !== second && touching(second, b));
  for (const balloon of [first, second, third]) balloon.number = 1;
  return [first, second, third];
}

test("each kind of chain becomes and scores what the rules say", () => {
  for (const [numbers, kind, becomes, points] of [
    [[1, 1, 1], "same", 2, 30],
    [[2, 2, 2, 2, 2], "same", 3, 100],
    [[3, 3, 3], "same", 4, 90],
    [[4, 4, 4], "same", null, 120],
    [[1, 2, 3], "run", 4, 60],
    [[1, 2, 3, 4], "run", null, 200],
    [[RAINBOW, 2, 2], "same", 3, 120],
    [[1, RAINBOW, 1], "same", 2, 60],
    [[RAINBOW, 2, 3], "run", 4, 120],
    [[1, 2, 3, RAINBOW], "run", null, 400],
  ]) {
    assert.deepEqual(outcomeOf(numbers), { kind, becomes, points }, String(numbers));
  }
});

test("short, falling, late-starting, mixed and two-rainbow lines are not chains", () => {
  for (const line of ["", "11", "234", "321", "1123", "124", "12340", "100", "034", "1233"]) {
    assert.equal(outcomeOf([...line].map(Number)), null, line);
  }
});

test("balloons touch up to a tenth of a radius apart", () => {
  const at = (x) => ({ x, y: 0, radius: 1 });
  assert.ok(touching(at(0), at(2.099)));
  assert.ok(!touching(at(0), at(2.101)));
});

test("drawing links, undoes, and says why it refuses", () => {
  const game = emptyGame(1);
  const [a, b, c, d, e] = row(game, [3, RAINBOW, RAINBOW, 2, 1]);
  const draw = (...balloons) => balloons.map((balloon) => drawTo(game, balloon));
  assert.deepEqual(draw(a, e, b, b), ["linked", "apart", "linked", "unchanged"]);
  assert.deepEqual(draw(c, a), ["secondRainbow", "unlinked"]);
  assert.equal(play(game, []), null);
  assert.deepEqual(draw(d, e), ["linked", "wrongNumber"]);
  assert.deepEqual([game.balloons.length, game.score], [5, 0]);
});

test("a merge lands where the chain ended", () => {
  const game = emptyGame(1);
  const chain = row(game, [1, 2, 3]);
  const { merged } = play(game, chain);
  assert.deepEqual(game.balloons, [merged]);
  assert.deepEqual([merged.number, merged.x, merged.y, game.score], [4, chain[2].x, 5, 60]);
});

test("a relay adds 0.5 a step up to x5 and drops a rainbow every fifth step", () => {
  const game = settle(newGame(3));
  let played = play(game, plantChain(game, game.balloons[0]));
  assert.deepEqual([played.relay, played.points], [0, 30]);
  const points = [];
  const rainbows = [];
  for (let step = 1; step <= 10; step++) {
    settle(game);
    if (game.balloons.slice(-2).some(({ number }) => number === RAINBOW)) rainbows.push(step - 1);
    played = play(game, plantChain(game, game.balloons.at(-1)));
    points.push(played.points);
  }
  assert.deepEqual(points, [45, 60, 75, 90, 105, 120, 135, 150, 150, 150]);
  assert.deepEqual(rainbows, [5]);
  assert.deepEqual([game.rainbowsOwed, multiplierOf(game.relay)], [1, 5]);
});

test("a merged balloon counts for a relay for exactly 3 s", () => {
  const game = settle(newGame(3));
  const { merged } = play(game, plantChain(game, game.balloons[0]));
  const mergedAt = game.step;
  stepUntil(game, () => game.step === mergedAt + toSteps(3) - 1);
  game.chain = [merged, ...[1, 2].map(() => ({ number: 2, glowsUntil: 0 }))];
  assert.equal(forecast(game).relay, 1);
  stepGame(game);
  assert.equal(forecast(game).relay, 0);
});

test("a relay ends on a chain with no glow, or when the last glow fades", () => {
  const game = settle(newGame(3));
  game.relay = 4;
  assert.equal(play(game, plantChain(game, game.balloons[0])).points, 30);
  assert.equal(game.relay, 0);
  game.relay = 4;
  const events = [];
  stepUntil(game, isIdle, () => events.push(...stepGame(game)));
  assert.deepEqual(events.at(-1), { type: "faded", relay: 4 });
});

test("every bag holds 8, 6, 4 and 2 of the numbers, in a new order", () => {
  const random = fractions(1);
  const bags = Array.from({ length: 20 }, () => shuffledBag(random));
  for (const bag of bags) assert.equal(bag.toSorted().join(""), "11111111222222333344");
  assert.equal(new Set(bags.map(String)).size, 20);
});

test("a balloon is dropped on the side where it opens a chain", () => {
  const pile = [4, 4, 1, 3, 3].map((number, i) => ({
    number,
    x: 1.4 + 2.2 * i,
    y: 9,
    radius: 1.1,
  }));
  for (let seed = 0; seed < 10; seed++) {
    const dropAt = (number) => chooseHollow(pile, number, fractions(seed)).x;
    assert.ok(dropAt(4) < 5.8 && dropAt(3) > 5.8);
  }
});

test("a pile with no chain is given one within 2 s, by repainting and without moving", () => {
  for (let seed = 0; seed < 5; seed++) {
    const game = settle(newGame(seed));
    game.balloons.forEach((balloon, index) => {
      const painted = game.balloons.slice(0, index);
      const opensNone = (number) => findChains([...painted, { ...balloon, number }]).length === 0;
      balloon.number = [4, 3, 2, 1].find(opensNone);
    });
    assert.deepEqual(findChains(game.balloons), []);
    game.motion.stepsStill--;
    settle(game);
    const before = structuredClone(game.balloons);
    assert.ok(stepUntil(game, () => findChains(game.balloons).length > 0) <= toSteps(2));
    const changed = game.balloons.filter((b, i) => b.number !== before[i].number);
    assert.equal(changed.length, 1);
    assert.ok(game.balloons.every((b, i) => b.x === before[i].x && b.y === before[i].y));
  }
});

test("a game saved at any moment comes back with its score, pile and bag, and plays on", () => {
  const game = newGame(4);
  for (let seed = 0; seed < 8; seed++) {
    runBot(game, { seed, chains: 2 });
    for (let i = 0; i < seed * 8; i++) stepGame(game);
    const save = JSON.parse(JSON.stringify({ ...emptySave(), game: packGame(game, 1) }));
    assert.ok(isSave(save));
    const back = unpackGame(save.game);
    assert.deepEqual(
      [back.score, back.bag, numbersOf(back.balloons)],
      [game.score, game.bag, numbersOf(game.balloons)],
    );
    assert.equal(settle(back).balloons.length, 36);
  }
});

test("damaged saves are recognised", () => {
  const game = packGame(newGame(1), 1);
  const damagedGames = [
    undefined,
    { ...game, score: -1 },
    { ...game, bag: [9] },
    { ...game, balloons: [[1, null, 2, 1]] },
    { ...game, balloons: [[5, 2, 2, 1]] },
    { ...game, balloons: [[1, 2, 2, 40]] },
    { ...game, balloons: [...game.balloons, ...game.balloons] },
  ].map((damaged) => ({ ...emptySave(), game: damaged }));
  for (const data of [null, 3, [], {}, { ...emptySave(), bestScore: "9" }, ...damagedGames]) {
    assert.equal(isSave(data), false, JSON.stringify(data));
  }
});

test("two devices' saves merge to both records and the pile played last", () => {
  const phone = { bestScore: 900, bestRelay: 2, learned: ["run"], game: packGame(newGame(1), 10) };
  const desk = { bestScore: 50, bestRelay: 7, learned: ["same"], game: packGame(newGame(2), 20) };
  const merged = { bestScore: 900, bestRelay: 7, learned: ["run", "same"], game: desk.game };
  assert.deepEqual(mergeSaves(phone, desk), merged);
  assert.deepEqual(mergeSaves(desk, phone), merged);
  assert.deepEqual(mergeSaves(phone, emptySave()), phone);
});
