// What esbuild makes of the page's source, and the licences of the libraries that it takes in.

import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import project from "../../package.json" with { type: "json" };

const ROOT = join(import.meta.dirname, "../..");
const NOTE = "/* Generated from page/ by `python -m tools.build_page`. */";

/** @type {import("esbuild").BuildOptions[]} */
const BUNDLES = [
  // What these two have in common becomes shared.js, which the table's page loads beside main.js.
  { entryPoints: ["scripts/main.js", "scripts/extras.js"], splitting: true, chunkNames: "shared" },
  {
    entryPoints: [
      "scripts/today/home-page.js",
      "scripts/contact/contact-page.js",
      "workers/engine-worker.js",
    ],
  },
  { entryPoints: ["scripts/early.js", "workers/service-worker.js"], format: "iife" },
  { entryPoints: ["styles/site.css", "styles/game.css"], loader: { ".woff2": "file" }, assetNames: "[name]" },
];

/**
 * Every built file's bytes, by name.
 * @param {{readable?: boolean}} how Readable files are not minified, and hold their source maps.
 */
export async function bundles({ readable = false } = {}) {
  const results = await Promise.all(
    BUNDLES.map((own) =>
      build({
        absWorkingDir: join(ROOT, "page"),
        outdir: "built",
        entryNames: "[name]",
        bundle: true,
        format: "esm",
        charset: "utf8",
        target: project.browserslist.map((browser) => browser.replace(" >= ", "").toLowerCase()),
        minify: !readable,
        sourcemap: readable && "inline",
        banner: { js: NOTE, css: NOTE },
        write: false,
        metafile: true,
        ...own,
      }),
    ),
  );
  const outputs = results.flatMap(({ outputFiles = [] }) => outputFiles);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  const libraries = inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  return new Map([
    ...outputs.map(({ path, contents }) => /** @type {const} */ ([basename(path), Buffer.from(contents)])),
    ...libraries.map((name) => /** @type {const} */ ([`${basename(name)}.txt`, licenceOf(name)])),
  ]);
}

/** @param {string} library */
function licenceOf(library) {
  const [path] = globSync(join(ROOT, "node_modules", library, "LICEN[CS]E*"));
  if (!path) throw new Error(`${library} has no licence file to send with it.`);
  return readFileSync(path);
}
