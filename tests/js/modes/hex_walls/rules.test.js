import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { mulberry32 } from "#js/shell/random.js";
import { Maze } from "../../../../modes/hex_walls/static/hex_walls/rules.js";
import { steer } from "../../../../modes/hex_walls/static/hex_walls/steering.js";

const source = readFileSync(
  new URL("../../../../modes/hex_walls/static/hex_walls/levels.json", import.meta.url),
);
const shipped = JSON.parse(source).levels.map((level) => ({ ...level, maze: new Maze(level) }));

//  0 1
// 2 3 4
//  5 6
const FLOWER = JSON.parse("[[0,-1],[1,-1],[-1,0],[0,0],[1,0],[-1,1],[0,1]]");

function flower({ numbers, walls = [], turners = [] }) {
  const places = (cells) => cells.map((cell) => FLOWER[cell]);
  return new Maze({
    cells: FLOWER,
    numbers: places(numbers),
    walls: walls.map(places),
    turners: places(turners),
    solution: [],
  });
}

function* wins(maze, state) {
  if (maze.solved(state)) yield String(state.path);
  for (const cell of maze.exits(state)) yield* wins(maze, maze.press(state, cell).state);
}

test("on boards of up to 22 cells, trying every turn and every step finds only the solution", () => {
  for (const { id, maze } of shipped.filter(({ cells }) => cells.length <= 22)) {
    const found = new Set();
    for (let taps = 0; taps < 6 ** maze.turners.length; taps++) {
      const turns = maze.turners.map((_, index) => Math.floor(taps / 6 ** index) % 6);
      for (const path of wins(maze, { ...maze.start, turns })) found.add(path);
    }
    assert.deepEqual([...found], [String(maze.solution)], id);
  }
});

test("a wall blocks the step from both sides, and stops a straight run", () => {
  const walls = [[3, 4]];
  const eastward = flower({ numbers: [2, 0], walls });
  assert.deepEqual(eastward.drag(eastward.start, 4), {
    state: { path: [2, 3], turns: [] },
    refusal: "wall",
  });
  const westward = flower({ numbers: [4, 0], walls });
  assert.deepEqual(westward.drag(westward.start, 3), { state: westward.start, refusal: "wall" });
});

test("numbers come in order, and the last one ends the path", () => {
  const maze = flower({ numbers: [0, 1, 3] });
  assert.equal(maze.press(maze.start, 3).refusal, "order");
  assert.deepEqual(maze.exits({ path: [0, 1, 3], turns: [] }), []);
});

test("dragging back undoes, but brushing an old part of the path does not", () => {
  const maze = flower({ numbers: [0, 5] });
  const state = { path: [0, 1, 4, 6, 3], turns: [] };
  assert.deepEqual(maze.drag(state, 6).state.path, [0, 1, 4, 6]);
  assert.equal(maze.drag(state, 0).state, state);
  assert.deepEqual(maze.press(state, 0).state.path, [0]);
});

test("a tap turns a turner's walls clockwise, and six bring them back", () => {
  const maze = flower({ numbers: [2, 4], walls: [[2, 3]], turners: [3] });
  assert.equal(maze.press(maze.start, 3).refusal, "turner");
  let state = maze.start;
  const facing = FLOWER.slice(1).map(() => {
    state = maze.turn(state, 3).state;
    return maze.around[3][maze.wallsOf(state, 3)[0]];
  });
  assert.deepEqual(facing, [0, 1, 4, 6, 5, 2]);
  assert.deepEqual(state, maze.start);
});

test("a turner that the path has touched does not turn", () => {
  const maze = flower({ numbers: [2, 4], walls: [[3, 4]], turners: [3] });
  const { state } = maze.press(maze.start, 3);
  assert.deepEqual(maze.turn(state, 3), { state, refusal: "touched" });
});

test("hints finish every level by legal steps, whatever was turned and drawn before", () => {
  const random = mulberry32(3);
  for (const { id, maze } of shipped.flatMap((level) => Array(10).fill(level))) {
    let state = { ...maze.start, turns: maze.turners.map(() => random() % 6) };
    for (let open = maze.exits(state); open.length; open = maze.exits(state)) {
      const right = maze.solution[state.path.length];
      state = maze.press(state, open.includes(right) ? right : open[random() % open.length]).state;
    }
    let length = maze.hint(state).path.length;
    while (!maze.solved(state)) {
      state = maze.hint(state);
      assert.deepEqual(state.path, maze.solution.slice(0, length++), id);
      assert.deepEqual(maze.restore(state), state, id);
    }
  }
});

test("a hint keeps the correct prefix", () => {
  const { maze } = shipped[8];
  const state = { path: maze.solution.slice(0, 12), turns: [] };
  const astray = maze.exits(state).find((cell) => cell !== maze.solution[12]);
  const path = astray === undefined ? state.path : [...state.path, astray];
  assert.deepEqual(maze.hint({ path, turns: [] }).path, maze.solution.slice(0, 13));
});

test("a damaged draft gives the level as dealt", () => {
  const { maze } = shipped.at(-1);
  for (const junk of [null, "x", { path: 3, turns: 3 }, { path: [0, -1], turns: [9, -1, 0.5] }]) {
    assert.deepEqual(maze.restore(junk), maze.start);
  }
});

test("Down leans the way the path last moved, unless only the other side is open", () => {
  const down = (maze, path) => steer(maze, { path, turns: [] }, { x: 0, y: 1 }).state.path;
  assert.deepEqual(down(flower({ numbers: [2, 0] }), [2, 3]), [2, 3, 6]);
  assert.deepEqual(down(flower({ numbers: [4, 0] }), [4, 3]), [4, 3, 5]);
  assert.deepEqual(down(flower({ numbers: [2, 0], walls: [[3, 6]] }), [2, 3]), [2, 3, 5]);
  assert.deepEqual(down(flower({ numbers: [2, 1], walls: [[0, 3]] }), [2, 0]), [2]);
});
