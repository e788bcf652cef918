import assert from "node:assert/strict";
import { test } from "node:test";
import { parOf, starsFor } from "#js/tiles/rules/par.js";
import { shuffle } from "#js/tiles/rules/shuffle.js";

test("par is the hints' moves and a quarter more", () => {
  assert.equal(parOf([0, 1, 2, 3, 4, 5, 6, 8, 7]), 2);
  assert.equal(parOf([1, 0, 2, 3, 4, 5, 6, 8, 7]), 3);
});

test("every deal has a par, below a quarter more than its plain swaps", () => {
  for (let seed = 0; seed < 100; seed++) {
    const size = 3 + (seed % 5);
    const par = parOf(shuffle(size, seed));
    assert.ok(par >= 2 && par <= Math.ceil(size * size * 1.25), `seed ${seed}`);
  }
});

test("par earns three stars, half as much again two, and any clear one", () => {
  const stars = [1, 10, 11, 15, 16, 500].map((moves) => starsFor(moves, 10));
  assert.deepEqual(stars, [3, 3, 2, 2, 1, 1]);
});
