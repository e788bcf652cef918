import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Layout, sidesOf } from "#js/classic/rules/layout.js";
import { frameOf, holds, TAB_REACH } from "#js/classic/rules/surface.js";
import { FreePlaces, gather, overlapping, sortByColour } from "#js/classic/rules/tidying.js";
import { Shapes } from "#js/classic/shape/shapes.js";

const { cases } = JSON.parse(readFileSync(new URL("../../vectors/classic.json", import.meta.url)));

for (const { name, table, start, steps } of cases) {
  test(`vector: ${name}`, () => {
    const layout = new Layout(table, start);
    for (const { move, after, solved } of steps) {
      layout.apply(move);
      assert.deepEqual([layout.pieces(), layout.solved], [after, solved]);
    }
  });
}

for (const style of ["classic", "wavy", "square"]) {
  for (const cellHeight of [70, 100, 140]) {
    const cut = { cols: 30, rows: 20, cellWidth: 100, cellHeight };
    test(`${style} pieces of height ${cellHeight} share their edges, and stay in reach`, () => {
      const shapes = new Shapes(cut, style, cellHeight);
      const reach = TAB_REACH * Math.min(100, cellHeight);
      const shifts = [
        [0, cellHeight],
        [-100, 0],
        [0, -cellHeight],
        [100, 0],
      ];
      for (let piece = 0; piece < 600; piece++) {
        shapes.outline(piece).forEach((points, side) => {
          const other = sidesOf(cut, piece)[side];
          for (const [x, y] of points) {
            assert.ok(Math.abs(x) <= 50 + reach && Math.abs(y) <= cellHeight / 2 + reach);
            // A point off the outline would mean that two of the piece's edges cross.
            assert.ok(Math.abs(shapes.distance(piece, x, y)) < 0.01);
            if (other < 0) continue;
            const [dx, dy] = shifts[side];
            assert.ok(Math.abs(shapes.distance(other, x + dx, y + dy)) < 0.01);
          }
        });
      }
    });
  }
}

test("every inner edge differs, and a seed always gives the same ones", () => {
  const cut = { cols: 20, rows: 20, cellWidth: 100, cellHeight: 100 };
  const shapes = new Shapes(cut, "classic", 7);
  const tops = Array.from({ length: 380 }, (_, piece) => `${shapes.outline(piece + 20)[0]}`);
  assert.equal(new Set(tops).size, 380);
  assert.deepEqual(new Shapes(cut, "classic", 7).numbers, shapes.numbers);
});

const surface = { cols: 4, rows: 3, cellWidth: 100, cellHeight: 100, width: 2400, height: 2000 };
const all = [...Array(12).keys()];

test("hidden pieces are spread out beside each other, outside the frame, with no join", () => {
  const layout = new Layout(
    surface,
    all.map((p) => [1200 + p, 1000, 0, p]),
  );
  const hidden = overlapping(layout, all);
  assert.equal(hidden.length, 11);
  const places = new FreePlaces(surface, layout, [0], [frameOf(surface)]);
  for (const move of gather(layout, hidden, places, { x: 1200, y: 1000 })) {
    assert.ok(!move.snap && !holds(frameOf(surface), move.x, move.y));
    layout.apply(move);
  }
  assert.deepEqual([overlapping(layout, all), layout.groupCount], [[], 12]);
});

test("sorting by colour exchanges places, and leaves the frame and trays alone", () => {
  const layout = new Layout(
    surface,
    all.map((p) => (p ? [180 * p, 200, 0, p] : [1200, 1000, 0, 0])),
  );
  const trays = [{ name: "", x: 100, y: 100, width: 150, height: 200 }];
  const colourOrder = all.map((p) => -p);
  for (const move of sortByColour(surface, layout, all, { trays, colourOrder })) layout.apply(move);
  assert.deepEqual([...layout.x], [1200, 180, ...all.slice(2).map((p) => 180 * (13 - p))]);
});
