// The page's folders import one way.

import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const SCRIPTS = join(import.meta.dirname, "../../page/scripts");
const MANUAL = readFileSync(join(SCRIPTS, "../../docs/page.md"), "utf8");
const ORDER = [...[...MANUAL.matchAll(/^\| `(\w+)\/` \|/gm)].map(([, folder]) => folder), "."];

test("each folder imports only from those above it in the manual's table", () => {
  const upward = globSync("**/*.js", { cwd: SCRIPTS }).flatMap((path) => {
    assert.ok(ORDER.includes(dirname(path)), `docs/page.md does not list ${dirname(path)}/.`);
    const imported = readFileSync(join(SCRIPTS, path), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g);
    return [...imported]
      .filter(
        ([, other]) => ORDER.indexOf(dirname(join(dirname(path), other))) > ORDER.indexOf(dirname(path)),
      )
      .map(([, other]) => `${path} imports ${other}`);
  });
  assert.deepEqual(upward, []);
});
