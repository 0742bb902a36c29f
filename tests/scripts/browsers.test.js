// The lint refuses what the oldest browsers in package.json lack, and fixed sleeps in tests.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint();

/** Each sample is linted as if it were this file. A script's must exist, for TypeScript to find its settings. */
const STYLES = "static/css/sample.css";
const SCRIPT = "static/js/grundy-board.js";
const SPEC = "tests/browser/sample.spec.js";

/** A file, its code, and the rules that the code breaks. */
const SAMPLES = [
  [STYLES, "a { color: light-dark(red, blue) }", ["css/use-baseline"]],
  [STYLES, "a:popover-open { color: red }", ["css/use-baseline"]],
  [STYLES, "@supports selector(:popover-open) { a:popover-open { color: red } }", []],
  [SCRIPT, "Promise.withResolvers();", ["baseline/use-baseline"]],
  [SCRIPT, "const seen = new Set([1]); seen.union(seen);", ["baseline/use-baseline"]],
  [SCRIPT, 'document.querySelector("a")?.showPopover();', ["baseline/use-baseline"]],
  [SCRIPT, "const own = { union() {} }; own.union(); [1].at(-1);", []],
  [SPEC, "export const pause = (page) => page.waitForTimeout(100);", ["no-restricted-properties"]],
];

for (const [filePath, code, rules] of SAMPLES) {
  test(`${rules.length ? "refuses" : "allows"} ${code}`, async () => {
    const [{ messages }] = await eslint.lintText(code, { filePath });
    const broken = messages.map(({ ruleId }) => ruleId);
    assert.deepEqual(broken, rules);
  });
}

test("the README names the same browsers", () => {
  const readme = readFileSync("README.md", "utf8").toLowerCase();
  for (const entry of JSON.parse(readFileSync("package.json", "utf8")).browserslist)
    assert.ok(readme.includes(entry.replace(" >=", "")), entry);
});
