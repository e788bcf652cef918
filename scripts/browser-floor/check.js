/**
 * Fails if a script, style or template uses a feature that the oldest supported browsers lack.
 * Usage: node scripts/browser-floor/check.js [project folder]
 */
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { browsersWithout } from "./support.js";
import { usesInScripts, usesInStyles, usesInTemplate } from "./uses.js";

const OPTIONAL = JSON.parse(readFileSync(new URL("optional.json", import.meta.url), "utf8"));
/** Allows one use. It goes in a comment on the same line, or on the line above. */
const MARK = "newer-browsers:";

/** An entry also covers what is under it. @param {string} feature */
const isOptional = (feature) =>
  Object.keys(OPTIONAL).some((entry) => `${feature}.`.startsWith(`${entry}.`));

const root = resolve(process.argv[2] ?? ".");
const read = (path) => readFileSync(path, "utf8");
const uses = usesInScripts(join(root, "tsconfig.json"));
for (const folder of ["static", "modes", "templates"]) {
  for (const name of readdirSync(join(root, folder), { recursive: true })) {
    const path = join(root, folder, name);
    if (name.endsWith(".css")) uses.set(path, usesInStyles(read(path)));
    if (name.endsWith(".html")) uses.set(path, usesInTemplate(read(path)));
  }
}

const problems = new Set();
for (const [path, found] of uses) {
  const lines = read(path).split("\n");
  for (const { feature, line } of found) {
    const lacking = browsersWithout(feature);
    const isMarked = lines.slice(Math.max(line - 2, 0), line).some((text) => text.includes(MARK));
    if (lacking.length && !isOptional(feature) && !isMarked) {
      problems.add(`${relative(root, path)}:${line}: ${feature} is not in ${lacking.join(", ")}`);
    }
  }
}
if (problems.size) {
  console.error([...problems].join("\n"));
  console.error(
    `If the page works without it, say why: in a "${MARK}" comment, or in optional.json.`,
  );
  process.exitCode = 1;
}
