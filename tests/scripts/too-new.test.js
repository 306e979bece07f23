import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import project from "../../package.json" with { type: "json" };
import { featuresOfStyles } from "../../page/tools/too-new/styles.js";

const inProject = (path) => join(import.meta.dirname, "../..", path);

const STYLES = `a { color: light-dark(red, blue); --ink: light-dark(red, blue); }
a { & b:has(i) { height: 2lh; grid-template: subgrid / auto; } }
@starting-style { a::before { content: "x" / ""; view-transition-name: a; } }
a { height: 2em; height: 2rlh; width: 1dvw; color: color-mix(in srgb, red, blue); }`;
const SCRIPT = `AbortSignal.any([AbortSignal.timeout(1)]);
URL.canParse("/") && document.body.showPopover();
document.body.ariaLabel = String(requestIdleCallback(() => {}));
export const mine = { any: [1].findLast(Boolean) }.any;
await (async () => await mine)();`;

test("the check fails on what is too new, and on nothing else", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "demilune-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const scripts = join(cwd, "page/scripts");
  mkdirSync(scripts, { recursive: true });
  copyFileSync(inProject("tsconfig.json"), join(cwd, "tsconfig.json"));
  mkdirSync(join(cwd, "page/styles"));
  writeFileSync(join(cwd, "page/styles/new.css"), STYLES);
  writeFileSync(join(scripts, "new.js"), SCRIPT);
  const { status, stdout } = spawnSync(process.execPath, [inProject("page/tools/too-new/check.js")], {
    cwd,
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stdout, /new\.css:2: :has is not in Firefox 117\./);
  assert.deepEqual(
    [...stdout.matchAll(/:\d+: (.+) is not in/g)].map(([, name]) => name),
    [
      ...["light-dark()", "light-dark()", ":has", "lh", "grid-template: subgrid"],
      ...["@starting-style", "content: … / …", "view-transition-name"],
      ...["AbortSignal.any", "URL.canParse", "HTMLElement.showPopover", "ariaLabel", "requestIdleCallback"],
      "top-level await", // Safari has it, but only in part.
    ],
  );
});

test("styles that Safari 16.5 drops or crashes on are refused", () => {
  assert.throws(() => featuresOfStyles("a { b { top: 0 } }", "a.css"), /a\.css:1: /);
  assert.throws(
    () => featuresOfStyles("a { color: color-mix(in srgb, currentColor, red) }", "a.css"),
    /crashes/,
  );
});

test("the pages and the manual name the browsers that are checked", () => {
  const pages = ["templates/base.html", "templates/privacy.html", "content/crescent/faq.md"];
  for (const path of ["docs/architecture.md", ...pages.map((page) => `src/demilune/site/${page}`)]) {
    const text = readFileSync(inProject(path), "utf8");
    for (const query of project.browserslist)
      assert.ok(text.includes(query.replace(">= ", "")), `${path}: ${query}`);
  }
});
