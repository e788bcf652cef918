import assert from "node:assert/strict";
import { test } from "node:test";
import { DragController } from "#js/input/controller.js";
import { cellAt, cellCentre, stepOnGrid } from "#js/input/geometry.js";
import { Hand, parseFrame } from "#js/input/hand.js";

function record(extra = {}) {
  const calls = [];
  const game = { pick: (point) => cellAt(point, 4), ...extra };
  for (const name of ["press", "move", "tap", "drop", "cancel", "release"]) {
    game[name] = ({ point }) => calls.push([name, cellAt(point, 4)]);
  }
  const outcomes = () => calls.filter(([name]) => name !== "move" && name !== "release");
  return { calls, outcomes, controller: new DragController(game) };
}
const at = (cell) => cellCentre(cell, 4);

test("a press that stays inside the tap radius is a tap and never moves", () => {
  const { calls, controller } = record();
  controller.press("touch", at(0), 0.05);
  controller.release("touch", { x: 0.15, y: 0.14 });
  assert.deepEqual(calls.flat(), ["press", 0, "tap", 0, "release", 0]);
});

test("a drag that comes back to its start is a drop", () => {
  const { outcomes, controller } = record();
  controller.press("mouse", at(0), 0.05);
  controller.move("mouse", at(1));
  controller.release("mouse", at(0));
  assert.deepEqual(outcomes().flat(), ["press", 0, "drop", 0]);
});

test("a second device can neither press, move nor end the first one's gesture", () => {
  const { calls, controller } = record();
  controller.press("mouse", at(0));
  assert.equal(controller.press("motion", at(5)), false);
  controller.release("motion", at(6));
  controller.cancel("motion");
  assert.deepEqual(calls, [["press", 0]]);
});

test("a stride fills in the cells a fast stroke skipped, except for the keyboard", () => {
  const visited = (device) => {
    const { calls, controller } = record({ stride: 0.1 });
    controller.press(device, at(0));
    controller.move(device, at(3));
    return [...new Set(calls.map(([, cell]) => cell))];
  };
  assert.deepEqual(visited("touch"), [0, 1, 2, 3]);
  assert.deepEqual(visited("keyboard"), [0, 3]);
});

test("the grid cursor stops at the edges", () => {
  assert.equal(stepOnGrid(at(3), { x: 1, y: 0 }, 4), null);
  assert.deepEqual(stepOnGrid(at(3), { x: 0, y: 1 }, 4), at(7));
  assert.equal(cellAt({ x: 1, y: 1 }, 4), 15);
});

function wave(hand, cell, grabs) {
  for (const grab of grabs) hand.see({ ...at(cell), grab: grab === "x" });
}

test("a one-frame flicker of grab neither picks up nor drops", () => {
  const { outcomes, controller } = record();
  const hand = new Hand(controller);
  wave(hand, 0, "..x..");
  wave(hand, 1, "xxx");
  wave(hand, 6, "x.x");
  wave(hand, 11, "x..");
  assert.deepEqual(outcomes().flat(), ["press", 1, "drop", 11]);
});

test("a lost hand cancels, and must open before it grabs again", () => {
  const { outcomes, controller } = record();
  const hand = new Hand(controller);
  wave(hand, 1, "xx");
  hand.lose();
  wave(hand, 5, "xxx..");
  assert.deepEqual(outcomes().flat(), ["press", 1, "cancel", 1]);
});

test("a hand taps only in games that ask for it", () => {
  for (const handTaps of [false, true]) {
    const { outcomes, controller } = record({ handTaps });
    wave(new Hand(controller), 2, "xx..");
    assert.equal(outcomes()[1][0], handTaps ? "tap" : "drop");
  }
});

test("jitter is damped", () => {
  const hand = new Hand(record().controller);
  for (let frame = 0; frame < 20; frame++) {
    hand.see({ x: 0.5 + (frame % 2 ? 0.02 : -0.02), y: 0.5, grab: false });
  }
  assert.ok(Math.abs(hand.point.x - 0.5) < 0.005);
});

test("what is not a frame is ignored", () => {
  for (const text of ["", "null", "[]", '{"x":"1","y":0,"grab":true}', '{"x":1e999,"y":0}']) {
    assert.equal(parseFrame(text), null);
  }
  assert.deepEqual(parseFrame('{"x":2,"y":-1,"grab":true}'), { x: 1, y: 0, grab: true });
  assert.equal(parseFrame('{"x":null,"y":null}'), "lost");
});
