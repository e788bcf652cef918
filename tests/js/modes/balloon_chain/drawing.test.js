import assert from "node:assert/strict";
import { test } from "node:test";
import { DragController } from "#js/input/controller.js";
import { findChains } from "../../../../modes/balloon_chain/static/balloon_chain/rules/chains.js";
import { newGame } from "../../../../modes/balloon_chain/static/balloon_chain/rules/game.js";
import { playChain } from "../../../../modes/balloon_chain/static/balloon_chain/rules/moves.js";
import {
  arrowTargets,
  neighbourToward,
} from "../../../../modes/balloon_chain/static/balloon_chain/view/arrows.js";
import { toInput } from "../../../../modes/balloon_chain/static/balloon_chain/view/coordinates.js";
import { Drawing } from "../../../../modes/balloon_chain/static/balloon_chain/view/drawing.js";
import {
  lessonsIn,
  nextLesson,
} from "../../../../modes/balloon_chain/static/balloon_chain/view/lessons.js";
import { play, settle } from "./bot.js";

const piles = [1, 2, 3, 4, 5, 6].map((seed) => settle(newGame(seed)));

function table(pile = piles[0]) {
  const game = structuredClone(pile);
  const quiet = () => {};
  const drawing = new Drawing(game, {
    letGo: () => playChain(game),
    drew: quiet,
    tapped: quiet,
    dropped: quiet,
    cursorMoved: quiet,
    changed: quiet,
  });
  const input = new DragController(drawing.gestures);
  const drag = (first, ...rest) => {
    input.press("touch", toInput(first), 0.02);
    for (const point of rest) input.move("touch", toInput(point));
  };
  const tap = (point) => {
    drag(point);
    input.release("touch");
  };
  return { game, input, drag, tap, chain: findChains(game.balloons)[0] };
}

test("a finger can draw every chain of a pile, however fast it moves", () => {
  for (const pile of piles) {
    const { game, input, drag } = table(pile);
    for (const chain of findChains(game.balloons)) {
      drag(...chain);
      assert.deepEqual(game.chain, chain);
      input.cancel();
    }
    assert.equal(game.score, 0);
  }
});

test("dragging back undoes, and letting go of two balloons plays nothing", () => {
  const { game, input, drag, chain } = table();
  drag(...chain, chain[1]);
  assert.deepEqual(game.chain, chain.slice(0, 2));
  input.release("touch");
  assert.deepEqual([game.chain, game.score, game.balloons.length], [[], 0, 36]);
});

test("taps build a chain, a second tap plays it and the empty trough drops it", () => {
  const { game, tap, chain } = table();
  chain.forEach(tap);
  tap({ x: 5, y: 20 });
  assert.deepEqual(game.chain, []);
  chain.forEach(tap);
  assert.deepEqual([game.chain, game.score], [chain, 0]);
  tap(chain.at(-1));
  assert.ok(game.score > 0);
});

test("a stray tap does not join the drag that follows it", () => {
  const { game, drag, tap } = table();
  const [stray, ...chain] = findChains(game.balloons).find(
    (found) => found.length === 4 && found[0].number === found[1].number,
  );
  tap(stray);
  drag(...chain);
  assert.deepEqual(game.chain, chain);
});

test("the arrow keys reach every balloon and up to four ways on from every link", () => {
  for (const game of piles) {
    const reached = new Set([game.balloons[0]]);
    for (const from of reached) {
      for (const arrow of ["left", "right", "up", "down"]) {
        reached.add(neighbourToward(game.balloons, from, arrow) ?? from);
      }
    }
    assert.equal(reached.size, 36);
    for (const chain of findChains(game.balloons)) {
      for (let drawn = 1; drawn < chain.length; drawn++) {
        const ways = arrowTargets({ ...game, chain: chain.slice(0, drawn) });
        const onward = [...ways.values()].filter((balloon) => balloon !== chain[drawn - 2]);
        assert.ok(onward.includes(chain[drawn]) || onward.length === 4);
      }
    }
  }
});

test("a player who follows the lessons learns merging first, and soon runs and relays", () => {
  for (const pile of piles) {
    const game = structuredClone(pile);
    const learned = [];
    assert.equal(nextLesson(game, learned).lesson, "same");
    for (let turn = 0; turn < 6; turn++) {
      const played = play(game, nextLesson(game, learned)?.chain ?? findChains(game.balloons)[0]);
      learned.push(...lessonsIn(played.chain, played.relay > 0));
      settle(game);
    }
    for (const lesson of ["same", "run", "relay"]) assert.ok(learned.includes(lesson), lesson);
  }
});
