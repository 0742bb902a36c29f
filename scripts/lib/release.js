/** Packs dist/ into release/: a zip of the site and its manual, the standalone script, and the npm tarball. */

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { manualFiles } from "./manual.js";

rmSync("release", { recursive: true, force: true });
mkdirSync("release");
execFileSync("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", "release"]);

const site = Object.fromEntries(readdirSync("dist").map((name) => [name, readFileSync(`dist/${name}`)]));
const manual = manualFiles(readFileSync("dist/START-HERE.html", "utf8"));
const files = Object.entries({ ...site, ...manual }).map(([path, bytes]) => [`grundy-board/${path}`, bytes]);
writeFileSync("release/grundy-board-site.zip", zipSync(Object.fromEntries(files)));

copyFileSync("dist/grundy-board.standalone.js", "release/grundy-board.standalone.js");

console.log(`Built dist/, and in release/: ${readdirSync("release").join(", ")}`);
