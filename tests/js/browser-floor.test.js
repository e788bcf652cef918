import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { FLOOR } from "../../scripts/browser-floor/support.js";

const FILES = {
  "static/new.js": `
    export const count = new URLSearchParams().size;
    export const fine = new Map().size + [1].toSorted().length;
    h("dialog", { closedby: "none" });
    AbortSignal.any([]);
    URL.canParse("/"); // newer-browsers: only an example.`,
  "static/new.css": `
    .a { .b { color: red } }
    .c { &:hover { color: red } }
    .d { color: light-dark(red, blue) }
    .e:has(a) { -webkit-user-select: none; user-select: none }
    @supports (field-sizing: content) { .f { field-sizing: content } }`,
  "templates/new.html": `<dialog class="{{ a }}" closedby="any"></dialog>`,
};

test("the check names each feature that is too new, and nothing else", (context) => {
  const root = mkdtempSync(join(tmpdir(), "browser-floor-"));
  context.after(() => rmSync(root, { recursive: true }));
  for (const folder of ["static", "modes", "templates"]) mkdirSync(join(root, folder));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(root, name), text);
  copyFileSync("tsconfig.json", join(root, "tsconfig.json"));

  const { status, stderr } = spawnSync("node", ["scripts/browser-floor/check.js", root]);
  assert.equal(status, 1);
  assert.deepEqual(`${stderr}`.match(/^\S+:\d+: \S+/gm).sort(), [
    "static/new.css:2: css.selectors.nesting",
    "static/new.css:3: css.selectors.nesting",
    "static/new.css:4: css.types.color.light-dark",
    "static/new.js:2: api.URLSearchParams.size",
    "static/new.js:4: html.elements.dialog.closedby",
    "static/new.js:5: api.AbortSignal.any_static",
    "templates/new.html:1: html.elements.dialog.closedby",
  ]);
});

test("the notice and the docs state the versions that are checked", () => {
  const versions = `Safari ${FLOOR.safari}, Chrome ${FLOOR.chrome}, Firefox ${FLOOR.firefox}`;
  for (const path of ["templates/base.html", "docs/operating.md"]) {
    assert.ok(readFileSync(path, "utf8").includes(versions), path);
  }
});
