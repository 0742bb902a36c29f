/** Packs dist/ into release/: the npm tarball, and a zip of the site. */

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";

rmSync("release", { recursive: true, force: true });
mkdirSync("release");
execFileSync("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", "release"]);

const files = readdirSync("dist").map((name) => [`grundy-board/${name}`, readFileSync(`dist/${name}`)]);
writeFileSync("release/grundy-board-site.zip", zipSync(Object.fromEntries(files)));

console.log(
  `Built dist/ and ${readdirSync("release")
    .map((name) => `release/${name}`)
    .join(" and ")}`,
);
