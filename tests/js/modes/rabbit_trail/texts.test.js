import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CLUES,
  DECOYS,
  PLACE_OF,
  waysOf,
} from "../../../../modes/rabbit_trail/static/rabbit_trail/rules/clues.js";
import {
  CLUE_TEXTS,
  describeFork,
} from "../../../../modes/rabbit_trail/static/rabbit_trail/texts/clues.js";
import {
  KEEPSAKE_NAMES,
  LEVEL_NAMES,
  PLACE_NAMES,
  TOY_TIPS,
  WAY_NAMES,
} from "../../../../modes/rabbit_trail/static/rabbit_trail/texts/names.js";
import { LEVELS } from "./levels.js";

test("every key in the levels has its words", () => {
  for (const { name, toy, branches } of LEVELS) {
    assert.ok(LEVEL_NAMES[name] && (toy === null || TOY_TIPS[toy]), name);
    for (const { clue, options, detour } of branches) {
      assert.ok(
        detour.every((each) => PLACE_NAMES[PLACE_OF[each]] && KEEPSAKE_NAMES[each]),
        clue,
      );
      assert.ok(options.every(({ label }) => WAY_NAMES[label]));
      assert.equal(CLUE_TEXTS[clue].facts.length, 2);
    }
  }
});

test("a picture's description tells its ways apart, and no text on a card names an exit", () => {
  for (const [clue, { mostExits }] of Object.entries(CLUES)) {
    const exits = waysOf(mostExits);
    for (const decoy of [null, ...DECOYS.map((kind) => ({ kind, side: "left" }))]) {
      const descriptions = exits.map((way) => describeFork({ clue, exits, way, decoy }));
      assert.equal(new Set(descriptions).size, exits.length);
      const words = [...descriptions, CLUE_TEXTS[clue].observation].join(" ");
      assert.doesNotMatch(words, /\b(left|ahead|right|undefined)\b|%/i);
    }
  }
});
