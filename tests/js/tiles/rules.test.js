import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fnv1a, mulberry32 } from "#js/shell/random.js";
import { outline } from "#js/tiles/board/outline.js";
import {
  applyMove,
  groupsOf,
  hint,
  isCleared,
  joinedSeams,
  mergesBetween,
} from "#js/tiles/rules/board.js";
import { freeze, read, setPaused, startClock } from "#js/tiles/rules/clock.js";
import { shuffle } from "#js/tiles/rules/shuffle.js";

const vectors = JSON.parse(readFileSync(new URL("../../vectors/jigsaw.json", import.meta.url)));
const ascending = (a, b) => a - b;

test("the seeds match the vectors", () => {
  for (const { text, fnv1a: hash, draws } of vectors.seeds) {
    assert.equal(fnv1a(text), hash);
    assert.deepEqual(draws.map(mulberry32(hash)), draws);
  }
});

test("the shuffles match the vectors", () => {
  for (const { gridSize, seed, tiles } of vectors.shuffles) {
    assert.deepEqual(shuffle(gridSize, seed), tiles);
  }
});

test("groups, hints and moves match the vectors", () => {
  for (const { tiles, groups, move, after, hint: expected } of vectors.moves) {
    const pieces = groupsOf(tiles)
      .filter((group) => group.length > 1)
      .map((group) => group.map((cell) => tiles[cell]))
      .sort((a, b) => a[0] - b[0]);
    assert.deepEqual(pieces, groups);
    assert.deepEqual(hint(tiles), expected);
    assert.deepEqual(applyMove(tiles, move), after);
  }
});

test("the clock matches the vectors", () => {
  for (const { name, timeLimitMs, events, reads } of vectors.clocks) {
    for (const expected of reads) {
      let clock = startClock(timeLimitMs, 0);
      for (const [atMs, event] of events.filter(([atMs]) => atMs <= expected.atMs)) {
        clock =
          event === "freeze" ? freeze(clock, atMs) : setPaused(clock, event === "pause", atMs);
      }
      const { atMs, remainingMs, freezeLeftMs } = read(clock, expected.atMs);
      const status = remainingMs === 0 ? "failed" : "playing";
      assert.deepEqual({ atMs, status, remainingMs, freezeLeftMs }, expected, name);
    }
  }
});

function* scrambledBoards() {
  for (let seed = 1; seed <= 100; seed++) {
    const size = 3 + (seed % 5);
    const draw = mulberry32(seed);
    let tiles = shuffle(size, seed);
    for (let step = 0; step < 40; step++) {
      const [from, to] = [draw() % size ** 2, draw() % size ** 2];
      const move = [{ kind: "swap", from, to }, { kind: "drag", from, to }, hint(tiles)][
        draw() % 3
      ];
      tiles = (move && applyMove(tiles, move)) ?? tiles;
      yield { size, tiles };
    }
  }
}

test("any moves keep a permutation", () => {
  for (const { tiles } of scrambledBoards()) assert.ok(isCleared(tiles.toSorted(ascending)));
});

test("following hints solves any board in fewer moves than it has pieces", () => {
  for (const board of [...scrambledBoards()].filter((_, index) => index % 20 === 0)) {
    let { tiles } = board;
    for (let moves = 1; moves < tiles.length && hint(tiles); moves++) {
      tiles = applyMove(tiles, hint(tiles));
    }
    assert.ok(isCleared(tiles));
  }
});

test("a shuffle leaves no piece at home and none joined", () => {
  for (let seed = 0; seed < 200; seed++) {
    const tiles = shuffle(3 + (seed % 5), seed);
    assert.ok(tiles.every((piece, cell) => piece !== cell));
    assert.equal(groupsOf(tiles).length, tiles.length);
  }
});

test("only a group that gained pieces is a merge", () => {
  const before = [0, 1, 5, 8, 6, 2, 7, 3, 4];
  assert.deepEqual(mergesBetween(before, [0, 1, 5, 8, 6, 2, 7, 4, 3]), []);
  assert.deepEqual(mergesBetween(before, [0, 1, 2, 8, 6, 5, 7, 3, 4]), [[0, 1, 2, 5]]);
});

test("each joined seam counts once", () => {
  assert.equal(joinedSeams([0, 1, 5, 8, 6, 2, 7, 3, 4]), 2);
  assert.equal(joinedSeams([0, 1, 2, 3, 4, 5, 6, 7, 8]), 12);
});

const cornersOf = (loop) => loop.map(({ convex }) => (convex ? "v" : "c")).join("");

test("an L has five outer corners and one concave, each inset towards the inside", () => {
  const [loop, ...others] = outline([0, 3, 4], 3);
  assert.deepEqual(others, []);
  assert.equal(cornersOf(loop), "vcvvvv");
  assert.deepEqual(loop[0], { x: 1, y: 0, inX: -1, inY: 1, convex: true });
  assert.deepEqual(loop[1], { x: 1, y: 1, inX: -1, inY: 1, convex: false });
});

test("a ring has a second outline around its hole", () => {
  assert.deepEqual(outline([0, 1, 2, 3, 5, 6, 7, 8], 3).map(cornersOf), ["vvvv", "cccc"]);
});

test("a group that touches itself diagonally keeps both corners round", () => {
  const loops = outline([0, 1, 2, 3, 5, 6, 7], 3);
  const touching = loops.flat().filter(({ x, y }) => x === 2 && y === 2);
  assert.equal(loops.length, 1);
  assert.equal(cornersOf(touching), "vv");
});

test("any group's outlines enclose exactly its cells", () => {
  for (const { size, tiles } of scrambledBoards()) {
    for (const group of groupsOf(tiles).filter((cells) => cells.length > 1)) {
      let twiceArea = 0;
      for (const loop of outline(group, size)) {
        loop.forEach(({ x, y }, index) => {
          const next = loop[(index + 1) % loop.length];
          twiceArea += x * next.y - next.x * y;
        });
      }
      assert.equal(twiceArea, 2 * group.length);
    }
  }
});
