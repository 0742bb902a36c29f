/** Turns what Trunk has staged, and static/, into the files of dist/. */

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { elementMessages, english, fileOf, languageNames, languagesModule, translations } from "./languages.js";
import { writeManifest } from "./manifest.js";
import { writePapers } from "./papers.js";
import { withCustomSection } from "./wasm.js";

const stage = process.env.TRUNK_STAGING_DIR ?? "dist";
const isRelease = process.env.TRUNK_PROFILE === "release";

/** The oldest browsers that have all that the board needs. */
const target = JSON.parse(readFileSync("package.json", "utf8")).browserslist.map((/** @type {string} */ oldest) =>
  oldest.replace(" >= ", ""),
);

/**
 * @param {string} glue
 * @param {string | RegExp} old
 * @param {string} replacement
 */
function patch(glue, old, replacement) {
  const patched = glue.replace(old, replacement);
  if (patched === glue) throw new Error(`wasm-bindgen's output no longer holds ${old}`);
  return patched;
}

/** @param {string} glue */
const guarded = (glue) =>
  'import { guardExports } from "../../static/js/board/traps.js";\n' +
  patch(glue, "wasm = instance.exports;", "wasm = guardExports(instance.exports);");

/** @param {(Buffer | string)[]} contents */
const hashOf = (contents) =>
  contents
    .reduce((hash, content) => hash.update(content), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);

/**
 * Moves one of Trunk's outputs to where `#built/…` imports find it, and gives its wasm.
 * @param {string} name
 */
function takeBindings(name) {
  mkdirSync("target/bindings", { recursive: true });
  const wasm = readFileSync(join(stage, `${name}_bg.wasm`));
  // The code is always handed its module. Left in, the default address would mislead bundlers.
  const glue = patch(readFileSync(join(stage, `${name}.js`), "utf8"), /new URL\([^)]*import\.meta\.url\)/, "undefined");
  writeFileSync(`target/bindings/${name}.js`, ["board", "classroom"].includes(name) ? guarded(glue) : glue);
  copyFileSync(join(stage, `${name}.d.ts`), `target/bindings/${name}.d.ts`);
  for (const file of [`${name}.js`, `${name}.d.ts`, `${name}_bg.wasm`, `${name}_bg.wasm.d.ts`]) {
    rmSync(join(stage, file), { force: true });
  }
  return wasm;
}

/** @param {Buffer | string} file */
const pack = (file) => gzipSync(file, { level: isRelease ? 9 : 1 }).toString("base64");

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

/** The standalone script can give its own text, which a page that was opened from a folder could not fetch. */
const selfQuoting = {
  banner: { js: '(function standalone() {\nwindow[Symbol.for("grundy-board.standalone")] = standalone;' },
  footer: { js: "})();" },
};

/**
 * @param {string[]} sources Paths in static/.
 * @param {Record<string, unknown>} constants As static/js/ambient.d.ts declares them.
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(sources, constants = {}, options = {}) {
  const all = { BUILD_ID: buildId, ELEMENT_MESSAGES: elementMessages, ...constants };
  return build({
    entryPoints: sources.map((source) => `static/${source}`),
    outdir: stage,
    entryNames: "[name]",
    bundle: true,
    minify: isRelease,
    target,
    loader: { ".properties": "text" },
    define: Object.fromEntries(Object.entries(all).map(([name, value]) => [name, JSON.stringify(value)])),
    ...options,
  });
}

const [board, classroom, solver, site] = ["board", "classroom", "solver", "site"].map(takeBindings);
// The scripts and the worker refuse a wasm file that does not carry this.
const solverScripts = ["js/grundy-worker.js", "js/solver/jobs.js"].map((file) => readFileSync(`static/${file}`));
const buildId = hashOf([board, classroom, solver, ...solverScripts]);
for (const [name, wasm] of Object.entries({ board, classroom, solver })) {
  writeFileSync(join(stage, `grundy-${name}.wasm`), withCustomSection(wasm, "grundy-build", buildId));
}

const languages = [{ tag: "en", text: english }, ...translations];
for (const { tag, text } of languages) writeFileSync(join(stage, fileOf(tag)), text);
writeFileSync("target/bindings/languages.js", languagesModule);
writeManifest(stage);
writePapers(stage);

const modules = ["js/grundy-board.js", "js/grundy-classroom.js", "js/grundy-prose.js"];
await bundle(
  modules,
  {},
  { format: "esm", plugins: [cssAsText], external: ["*/grundy-classroom.js", "*/grundy-prose.js"] },
);
// All the rest are classic scripts, which also run from file:// and in a sandboxed frame.
const packed = {
  PACKED_CLASSROOM: pack(classroom),
  PACKED_SOLVER: pack(solver),
  PACKED_LANGUAGES: Object.fromEntries(translations.map(({ tag, text }) => [tag, pack(text)])),
};
await bundle(["js/grundy-board.standalone.js"], packed, { plugins: [cssAsText], ...selfQuoting });
await bundle(["js/grundy-worker.js", "css/site/site.css", "css/embed.css"]);
await bundle(["js/site/tools.js"], { PACKED_SITE: pack(site) });
await bundle(
  ["play", "puzzles", "learn", "explore", "embed", "set", "teach"].map((page) => `js/site/${page}.js`),
  {
    IS_RELEASE: isRelease,
    LANGUAGE_NAMES: languageNames,
    EMBEDDING_FILES: readdirSync(stage)
      .filter((file) => /^(grundy-|LICENSE|NOTICES)/.test(file))
      .sort(),
  },
);

const files = readdirSync(stage).sort();
const version = hashOf(files.map((file) => readFileSync(join(stage, file))));
const onDemand = languages.map(({ tag }) => fileOf(tag));
await bundle(["js/offline/service-worker.js"], { RELEASE: { version, files, onDemand } });
