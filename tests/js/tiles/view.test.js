import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const SCRIPTS = new URL("../../../static/js/", import.meta.url);

test("pages reach the board only through its view and its picture loader", () => {
  const used = readdirSync(SCRIPTS, { recursive: true })
    .filter((path) => path.endsWith(".js") && !path.startsWith("tiles/board/"))
    .flatMap(
      (path) => readFileSync(new URL(path, SCRIPTS), "utf8").match(/\/board\/[\w-]+\.js/g) ?? [],
    );
  assert.deepEqual(new Set(used), new Set(["/board/view.js", "/board/sheet.js"]));
});
