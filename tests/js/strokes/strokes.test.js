import assert from "node:assert/strict";
import { test } from "node:test";
import { mulberry32 } from "#js/shell/random.js";
import { Attempt } from "#js/strokes/attempt.js";
import { Drag } from "#js/strokes/drag.js";
import {
  entryOf,
  isProgress,
  levelToResume,
  mergeProgress,
  noProgress,
  record,
  SOLVED,
  STARRED,
} from "#js/strokes/progress.js";
import { Grid } from "../../../modes/number_stroke/static/number_stroke/rules.js";

const IDS = ["a", "b", "c"];
const grid = new Grid({
  rows: 3,
  cols: 3,
  holes: [],
  numbers: [
    [0, 0],
    [2, 2],
  ],
  solution: [],
});
const layout = { centres: grid.cells.map(({ row, col }) => ({ x: col, y: row })), core: 0.46 };

/** Drags through points given as x, y, x, y... */
function trace(coordinates, press = { cell: 0, drawing: true }) {
  const finger = new Drag(grid, layout, press);
  let state = grid.start;
  for (let at = 0; at < coordinates.length; at += 2) {
    state = finger.move(state, { x: coordinates[at], y: coordinates[at + 1] }).state;
  }
  return state.path;
}

test("merging two devices keeps every level's best mark and latest draft", () => {
  const random = mulberry32(5);
  const play = (save, at) => record(save, IDS[random() % 3], { mark: random() % 3, draft: at }, at);
  for (let round = 0; round < 200; round++) {
    const phone = [10, 40].reduce(play, noProgress());
    const laptop = [20, 30].reduce(play, noProgress());
    const merged = mergeProgress(phone, laptop);
    assert.deepEqual(mergeProgress(laptop, phone), merged);
    assert.deepEqual(mergeProgress(merged, phone), merged);
    assert.deepEqual(mergeProgress(phone, phone), phone);
    for (const id of IDS) {
      const [a, b, both] = [phone, laptop, merged].map((save) => entryOf(save, id));
      assert.equal(both.mark, Math.max(a.mark, b.mark));
      assert.equal(both.draft ?? 0, Math.max(a.draft, b.draft));
    }
  }
});

test("solving again with a hint keeps the star", () => {
  const starred = record(noProgress(), "a", { mark: STARRED }, 1);
  assert.equal(entryOf(record(starred, "a", { mark: SOLVED }, 2), "a").mark, STARRED);
});

test("a move made now beats one from a device whose clock runs ahead", () => {
  const ahead = record(noProgress(), "a", { draft: "old" }, 9000);
  const now = record(ahead, "a", { draft: "new" }, 5);
  assert.equal(entryOf(mergeProgress(ahead, now), "a").draft, "new");
});

test("a visit resumes the last level played, or else the next unsolved one", () => {
  const solve = (save, id) => record(save, id, { mark: SOLVED }, 1);
  assert.equal(levelToResume(noProgress(), IDS), "a");
  assert.equal(levelToResume(record(noProgress(), "c", {}, 1), IDS), "c");
  assert.equal(levelToResume(["a", "c"].reduce(solve, noProgress()), IDS), "b");
  assert.equal(levelToResume(IDS.reduce(solve, noProgress()), IDS), null);
});

test("other shapes are not taken for a save", () => {
  assert.ok(isProgress(record(noProgress(), "a", {}, 1)));
  for (const levels of [
    undefined,
    [],
    3,
    { a: null },
    { a: { mark: 7, at: 1 } },
    { a: { mark: 1 } },
  ]) {
    assert.equal(isProgress({ levels }), false);
  }
  assert.equal(isProgress(null), false);
});

test("a finger that wobbles over a border enters nothing", () => {
  assert.deepEqual(trace([1, 0, 1.4, 0.55, 2, 0]), [0, 1, 2]);
});

test("a finger that cuts a corner goes by the cell it clipped", () => {
  assert.deepEqual(trace([0.55, 0.4, 1, 1]), [0, 1, 4]);
  assert.deepEqual(trace([0.4, 0.55, 1, 1]), [0, 3, 4]);
});

test("a finger that lands away from the path draws only once it has reached the head", () => {
  const away = { cell: 4, drawing: false };
  assert.deepEqual(trace([1, 0, 2, 0], away), [0]);
  assert.deepEqual(trace([1, 0, 0, 0, 0, 1], away), [0, 3]);
});

test("the line leans toward the finger, but only where the path may go", () => {
  const finger = new Drag(grid, layout, { cell: 1, drawing: true });
  const lean = (x, y) => finger.lean({ path: [0, 1] }, { x, y });
  assert.deepEqual(lean(1.25, 0.1), { toward: 2, by: 0.25 });
  assert.deepEqual(lean(0.75, 0), { toward: null, by: -0.25 });
  assert.deepEqual(lean(1, -0.4), { toward: null, by: 0 });
});

test("undo takes back a whole move, a reset too, and then a restored draft step by step", () => {
  const attempt = new Attempt(grid, { draft: { path: [0, 1, 2] }, hinted: false });
  for (const state of [{ path: [0, 1, 2, 5, 4] }, grid.start]) {
    attempt.state = state;
    attempt.commit();
  }
  const seen = [];
  while (attempt.canUndo) {
    attempt.undo();
    seen.push(attempt.state.path.join(""));
  }
  assert.deepEqual(seen, ["01254", "012", "01", "0"]);
});
