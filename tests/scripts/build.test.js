import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { bundles } from "../../page/tools/bundles.js";

const inProject = (path) => join(import.meta.dirname, "../..", path);

test("the check names each built file that is changed, missing or left over", (context) => {
  const copy = mkdtempSync(join(tmpdir(), "demilune-"));
  context.after(() => rmSync(copy, { recursive: true }));
  cpSync(inProject("src/demilune/site/built"), copy, { recursive: true });
  appendFileSync(join(copy, "main.js"), " ");
  rmSync(join(copy, "site.css"));
  writeFileSync(join(copy, "old.js"), "");
  const { status, stdout } = spawnSync(process.execPath, [inProject("page/tools/build.js"), "check", copy]);
  assert.equal(status, 1);
  assert.match(String(stdout), /^Stale: main\.js, site\.css, old\.js\./);
});

test("a readable build has the same files, with source maps", async () => {
  const [usual, readable] = [await bundles(), await bundles({ readable: true })];
  assert.deepEqual([...readable.keys()], [...usual.keys()]);
  assert.match(String(readable.get("main.js")), /sourceMappingURL=data:/);
  assert.doesNotMatch(String(usual.get("main.js")), /sourceMappingURL/);
});
