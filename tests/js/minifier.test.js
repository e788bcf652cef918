import assert from "node:assert/strict";

import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

// The minifier takes an inner template for code, and strips the spaces from its text.
const NESTED_TEMPLATE = /\$\{(?:[^{}`]|\{[^{}`]*\})*`/;

test("the check knows a nested template from two in a row", () => {
  assert.match(["`a $", "{b.map((c) => `d e`)}`"].join(""), NESTED_TEMPLATE);
  assert.doesNotMatch(["`a $", "{b({ c })}` + `d`"].join(""), NESTED_TEMPLATE);
});

test("no served script nests one template literal in another", () => {
  const scripts = ["static", "modes"]
    .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => `${root}/${name}`))
    .filter((path) => path.endsWith(".js"));
  assert.deepEqual(
    scripts.filter((path) => NESTED_TEMPLATE.test(readFileSync(path, "utf8"))),
    [],
  );
});
