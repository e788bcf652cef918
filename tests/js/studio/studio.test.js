import assert from "node:assert/strict";
import { test } from "node:test";
import { mulberry32 } from "#js/shell/random.js";
import { titleFromFileName } from "#js/studio/choose-files.js";
import * as frames from "#js/studio/crop-frame.js";

const picture = { width: 1200, height: 600 };
const frame = { x: 300, y: 100, width: 400, ratio: 1 };

test("a dragged corner leaves the opposite one in place and stops at the edge", () => {
  assert.deepEqual(frames.cornerDragged(frame, picture, "se", -100, -100), {
    ...frame,
    width: 300,
  });
  const grown = { x: 200, y: 0, width: 500, ratio: 1 };
  assert.deepEqual(frames.cornerDragged(frame, picture, "nw", -900, -900), grown);
});

test("another shape keeps the centre and the zoom", () => {
  const whole = frames.fromCrop([0.25, 0, 0.5], picture, 1);
  const tall = frames.reshaped(whole, picture, frames.ratioOf("3:4"));
  assert.equal(frames.toCrop(tall, picture), "0.312500,0.000000,0.375000");
});

test("no gesture takes the frame outside the picture or under the server's least size", () => {
  const source = mulberry32(7);
  const draw = (most) => (source() / 2 ** 32) * most;
  for (let round = 0; round < 200; round++) {
    const size = { width: 200 + draw(3000), height: 200 + draw(3000) };
    let now = frames.fromCrop([0, 0, 1], size, 1);
    for (const corner of ["nw", "ne", "sw", "se"]) {
      now = frames.reshaped(now, size, [1, 4 / 3, 3 / 4][source() % 3]);
      now = frames.resized(now, size, draw(2000));
      now = frames.cornerDragged(now, size, corner, draw(4000) - 2000, draw(4000) - 2000);
      const height = now.width / now.ratio;
      assert.ok(now.x >= 0 && now.x + now.width <= size.width + 1e-6);
      assert.ok(now.y >= 0 && now.y + height <= size.height + 1e-6);
      assert.ok(Math.min(now.width, height) >= 100);
    }
  }
});

test("a file's name becomes a title unless a camera made it up", () => {
  assert.equal(titleFromFileName("old_harbour-at dusk.JPEG"), "old harbour at dusk");
  assert.equal(titleFromFileName("西湖.heic"), "西湖");
  for (const name of ["IMG_0042.HEIC", "image.png", "PXL_20240301_1.MP.jpg", "07.jpg"]) {
    assert.equal(titleFromFileName(name), "");
  }
});
