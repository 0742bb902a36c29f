/** Turns what Trunk has staged, and static/, into the files of dist/. */

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { shortenImports } from "./imports.js";

const stage = process.env.TRUNK_STAGING_DIR ?? "dist";
const isRelease = process.env.TRUNK_PROFILE === "release";

/** The oldest browsers that have all that the board needs. */
const target = ["safari16.4", "chrome111", "firefox121"];

/**
 * Moves one of Trunk's outputs to where `#wasm/…` imports find it, and gives its wasm.
 * @param {string} name
 */
function takeBindings(name) {
  mkdirSync("target/bindings", { recursive: true });
  const { wasm, glue } = shortenImports(
    readFileSync(join(stage, `${name}_bg.wasm`)),
    readFileSync(join(stage, `${name}.js`), "utf8"),
  );
  // The code is always handed its module. Left in, the default address would mislead bundlers.
  writeFileSync(`target/bindings/${name}.js`, glue.replace(/new URL\([^)]*import\.meta\.url\)/, "undefined"));
  copyFileSync(join(stage, `${name}.d.ts`), `target/bindings/${name}.d.ts`);
  for (const file of [`${name}.js`, `${name}.d.ts`, `${name}_bg.wasm`, `${name}_bg.wasm.d.ts`]) {
    rmSync(join(stage, file), { force: true });
  }
  return wasm;
}

/** @param {Buffer} wasm */
const pack = (wasm) => JSON.stringify(gzipSync(wasm, { level: isRelease ? 9 : 1 }).toString("base64"));

/** Imports a style sheet as its bundled text. @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false, target });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/**
 * @param {string[]} sources Paths in static/.
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(sources, options = {}) {
  const entryPoints = sources.map((source) => `static/${source}`);
  return build({
    entryPoints,
    outdir: stage,
    entryNames: "[name]",
    bundle: true,
    minify: isRelease,
    target,
    ...options,
  });
}

const [board, solver, site] = ["board", "solver", "site"].map(takeBindings);
writeFileSync(join(stage, "grundy-board.wasm"), board);
writeFileSync(join(stage, "grundy-solver.wasm"), solver);

const plugins = [cssAsText];
await bundle(["js/grundy-board.js", "js/grundy-solver.js"], {
  format: "esm",
  external: ["./grundy-solver.js"],
  plugins,
});
// All the rest are classic scripts, which also run from file:// and in a sandboxed frame.
await bundle(["js/grundy-board.standalone.js"], {
  define: { PACKED_BOARD: pack(board), PACKED_SOLVER: pack(solver) },
  plugins,
});
await bundle(["js/site/tools.js"], { define: { PACKED_SITE: pack(site) } });
const pages = ["play", "learn", "explore", "embed"].map((page) => `js/site/${page}.js`);
await bundle([...pages, "js/grundy-worker.js", "css/site/site.css", "css/embed.css"], {
  define: { IS_RELEASE: String(isRelease) },
});

const files = readdirSync(stage).sort();
const version = files
  .reduce((hash, file) => hash.update(readFileSync(join(stage, file))), createHash("sha256"))
  .digest("hex");
await bundle(["js/offline/service-worker.js"], {
  define: { RELEASE: JSON.stringify({ version: version.slice(0, 16), files }) },
});
