import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { mulberry32 } from "#js/shell/random.js";
import { Grid } from "../../../../modes/number_stroke/static/number_stroke/rules.js";

const file = new URL(
  "../../../../modes/number_stroke/static/number_stroke/levels.json",
  import.meta.url,
);
const { levels } = JSON.parse(readFileSync(file, "utf8"));

/** A 3 x 4 grid, whose cells are 0-3, 4-7 and 8-11 unless it has holes. */
function board(numbers, more = {}) {
  const places = numbers.map((cell) => [Math.floor(cell / 4), cell % 4]);
  return new Grid({ rows: 3, cols: 4, holes: [], numbers: places, solution: [], ...more });
}

function everyWin(grid, state = grid.start) {
  if (grid.solved(state)) return [state.path];
  return grid.exits(state).flatMap((cell) => everyWin(grid, grid.press(state, cell).state));
}

test("every shipped solution wins on its last step and no sooner", () => {
  for (const level of levels) {
    const grid = new Grid(level);
    let state = grid.start;
    for (const cell of grid.solution.slice(1)) {
      assert.equal(grid.solved(state), false);
      state = grid.drag(state, cell).state;
    }
    assert.ok(grid.solved(state), level.id);
    assert.equal(grid.colour(state.path.at(-1)), grid.endColour);
  }
});

test("the rules allow no other win on any board of up to 25 cells", () => {
  for (const level of levels.filter(({ solution }) => solution.length <= 25)) {
    const grid = new Grid(level);
    assert.deepEqual(everyWin(grid), [grid.solution], level.id);
  }
});

test("a finger that skips cells fills the straight run, but never a diagonal", () => {
  const grid = board([0, 11]);
  assert.deepEqual(grid.drag(grid.start, 3), { state: { path: [0, 1, 2, 3] } });
  assert.deepEqual(grid.drag(grid.start, 5), { state: grid.start, refusal: "far" });
});

test("a run stops before a number out of order, a hole and the path itself", () => {
  assert.deepEqual(board([0, 8, 2]).drag({ path: [0] }, 3), {
    state: { path: [0, 1] },
    refusal: "order",
  });
  const holed = board([0, 8], { holes: [[0, 2]] });
  assert.deepEqual(holed.drag(holed.start, 2), { state: { path: [0, 1] }, refusal: "hole" });
  assert.equal(board([5, 11]).drag({ path: [5, 1, 0, 4] }, 6).refusal, "visited");
});

test("the last number ends the path unless the level is open-ended", () => {
  assert.deepEqual(board([0, 1]).drag({ path: [0] }, 3), {
    state: { path: [0, 1] },
    refusal: "ended",
  });
  assert.deepEqual(
    board([0, 1], { openEnd: true }).drag({ path: [0] }, 3).state.path,
    [0, 1, 2, 3],
  );
});

test("dragging back undoes, but brushing an old part of the path does not", () => {
  const grid = board([0, 11]);
  const state = { path: [0, 1, 2, 3, 7, 6] };
  assert.deepEqual(grid.drag(state, 7).state.path, [0, 1, 2, 3, 7]);
  assert.deepEqual(grid.drag({ path: [0, 1, 2, 3] }, 0).state.path, [0]);
  assert.equal(grid.drag(state, 2).state, state);
  assert.deepEqual(grid.press(state, 2).state.path, [0, 1, 2]);
});

test("from any wandering, a hint keeps the correct prefix and adds one step", () => {
  const random = mulberry32(8);
  for (const level of levels) {
    const grid = new Grid(level);
    const correct = 1 + (random() % (grid.solution.length - 1));
    let state = { path: grid.solution.slice(0, correct) };
    const wrong = () =>
      grid.exits(state).filter((cell) => cell !== grid.solution[state.path.length]);
    while (wrong().length) state = grid.press(state, wrong()[random() % wrong().length]).state;
    assert.deepEqual(grid.hint(state).path, grid.solution.slice(0, correct + 1));
  }
});

test("a saved path is kept only as far as it is legal", () => {
  const grid = board([0, 11]);
  assert.deepEqual(grid.restore({ path: [0, 1, 5, 10, 9] }).path, [0, 1, 5]);
  for (const junk of [null, 7, {}, { path: "01" }, { path: [0, -1] }, { path: [0, "1"] }]) {
    assert.deepEqual(grid.restore(junk), grid.start);
  }
});
