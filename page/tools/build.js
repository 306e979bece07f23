// Writes the page's built files into the package. `python -m tools.build_page` runs this, and has its manual.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundles } from "./bundles.js";

const ROOT = join(import.meta.dirname, "../..");
const BUILT = join(ROOT, "src/demilune/site/built");
const SETTLING = 100; // Milliseconds. An editor's save is several changes.

/** @param {Map<string, Buffer>} files */
function write(files) {
  rmSync(BUILT, { recursive: true, force: true });
  mkdirSync(BUILT);
  for (const [name, bytes] of files) writeFileSync(join(BUILT, name), bytes);
}

/** Fail if what is in the package is not what the source gives. @param {string} folder */
async function check(folder = BUILT) {
  const [wanted, found] = [await bundles(), readdirSync(folder)];
  const stale = [...new Set([...wanted.keys(), ...found])].filter(
    (name) => !found.includes(name) || !wanted.get(name)?.equals(readFileSync(join(folder, name))),
  );
  console.log(stale.length ? `Stale: ${stale.join(", ")}. Run: python -m tools.build_page` : "Up to date.");
  process.exitCode = stale.length ? 1 : 0;
}

/** Build with source maps at every change, and restart the server. @param {string[]} command The server's. */
function develop(...command) {
  /** @type {import("node:child_process").ChildProcess | undefined} */
  let server;
  let turn = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let timer;

  async function rebuild() {
    // A build that fails has printed its faults, and the last sound one stays up.
    const files = await bundles({ readable: true }).catch(() => {});
    if (!files) return;
    if (server?.kill()) await once(server, "exit");
    write(files);
    server = spawn(command[0], command.slice(1), { stdio: "inherit" });
  }
  function soon() {
    clearTimeout(timer);
    timer = setTimeout(() => (turn = turn.then(rebuild)), SETTLING);
  }

  for (const folder of ["page", "src/demilune/site/templates"])
    watch(join(ROOT, folder), { recursive: true }, soon);
  soon();
}

const [mode, ...given] = process.argv.slice(2);
if (mode === "check") check(...given);
else if (mode === "watch") develop(...given);
else bundles().then(write, () => process.exit(1)); // The faults are printed already.
