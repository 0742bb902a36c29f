// What ships, used from projects outside the checkout.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { build, createServer, preview } from "vite";
import { fileIn } from "../../scripts/lib/server.js";
import { DIST, analyze, button, expect, expectAt, ready, test } from "./fixtures.js";

test.describe.configure({ mode: "default", timeout: 1_200_000 });

let outside;
test.beforeAll(() => (outside = mkdtempSync(join(tmpdir(), "grundy-"))));
test.afterAll(() => rmSync(outside, { recursive: true, force: true }));

const run = (cwd, command, ...words) => execFileSync(command, words, { cwd, encoding: "utf8", stdio: "pipe" });

function project(name, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(outside, name, file)), { recursive: true });
    writeFileSync(join(outside, name, file), text);
  }
  return join(outside, name);
}

/** The URL of a repository that holds the working tree, so that uncommitted changes are tested too. */
function repository() {
  const copy = join(outside, "repository");
  if (!existsSync(copy)) {
    const files = run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
    for (const file of files.filter(existsSync)) cpSync(file, join(copy, file));
    run(copy, "git", "init");
    run(copy, "git", "add", ".");
    run(copy, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Snapshot");
  }
  return pathToFileURL(copy).href;
}

const APP = {
  "package.json": `{ "type": "module" }`,
  "index.html": `<link rel="icon" href="data:,"><grundy-board position="kayles 3 + nim 1" misere first="computer"></grundy-board><grundy-set lang="de" student="Sam"><grundy-board task="outcome"></grundy-board></grundy-set><script type="module" src="/main.ts"></script>`,
  "main.ts": `import { analyze, sequence } from "grundy-board";
    document.querySelector("grundy-board")!.addEventListener("grundy-move", async ({ detail }) => {
      document.title = [detail.by, (await analyze("nim 12 19 27")).winningMoves, (await sequence("kayles", 200)).period?.length].join();
    });
    // @ts-expect-error
    () => analyze(5);`,
};

async function check(page, server) {
  await page.goto(server.resolvedUrls.local[0]);
  await expectAt(await ready(page.locator("grundy-board").first()), "kayles 1 1 + nim 1");
  await expect(button(page.locator("grundy-set"), "P-Position")).toBeVisible();
  await expect(page).toHaveTitle("computer,nim 8 19 27,12");
  await page.goto("about:blank");
  await server.close();
}

const settings = (root) => ({ root, logLevel: "error", server: { host: "127.0.0.1" }, preview: { host: "127.0.0.1" } });

test("the tarball works in a Vite project, in development and in production, with its types, and in Node", async ({
  page,
}) => {
  const root = project("tarball", APP);
  run(
    root,
    "npm",
    "install",
    resolve(
      "release",
      readdirSync("release").find((name) => name.endsWith(".tgz")),
    ),
  );
  run(
    root,
    resolve("node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "preserve",
    "--target",
    "es2022",
    "main.ts",
  );
  const inNode = `const { analyze, misereQuotient, sequence } = await import("grundy-board");
    console.log((await analyze("misère dawson 2")).outcome, (await sequence("kayles", 200)).period.length,
      (await misereQuotient("0.123", { heaps: 9 })).elements.length);`;
  expect(run(root, "node", "--input-type=module", "--eval", inNode)).toMatch(/^P \S*12\S* \S*20/);
  await check(page, await (await createServer(settings(root))).listen());
  await build(settings(root));
  await check(page, await preview(settings(root)));
});

// It makes a whole release build of its own, so only `scripts/test --hosts` runs it.
test("an install from a git URL builds itself", { tag: "@hosts" }, async ({ page }) => {
  const root = project("git", APP);
  // Spares it compiling the dependencies again.
  process.env.CARGO_TARGET_DIR = resolve("target");
  run(root, "npm", "install", `git+${repository()}`);
  delete process.env.CARGO_TARGET_DIR;
  await build(settings(root));
  await check(page, await preview(settings(root)));
});

test.describe("between two builds", () => {
  const [OLD, MARK] = ["Name a game first", "Name a GAME first"];
  let newer;

  /** A copy of the build with one message changed, and so with another build id and another release version. */
  test.beforeAll(() => {
    newer = mkdtempSync(join(tmpdir(), "grundy-newer-"));
    const text = (file) => readFileSync(join(DIST, file), "latin1");
    const [, id] = /grundy-build(\w{16})$/.exec(text("grundy-board.wasm"));
    const [, version] = /version:"(\w{16})"/.exec(text("service-worker.js"));
    expect(text("grundy-board.wasm")).toContain(OLD);
    for (const file of readdirSync(DIST)) {
      const changed = text(file).replaceAll(OLD, MARK).replaceAll(id, "n".repeat(16)).replace(version, "newer");
      writeFileSync(join(newer, file), changed, "latin1");
    }
  });
  test.afterAll(() => rmSync(newer, { recursive: true }));

  /** Serves the files that `isNewer` picks from the newer build. */
  const mix = (isNewer) => (reply, path) =>
    path.startsWith("/site/") && isNewer(path) ? fileIn(newer, path.replace("/site", "")) : reply;
  const refusal = (page) => analyze(page, "").catch((error) => error.message);

  test("the site updates whole, and keeps its game", async ({ page, host, visit }) => {
    const board = await visit("?position=dawson+9+4&misere&opponent=human&show-grundy");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await board.evaluate((element) => element.play("7 4"));
    host.alter = mix(() => true);
    await page.reload();
    await expect(page.locator("#notices")).toContainText("A new version is ready");
    expect(await refusal(page)).not.toContain(MARK);
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
    await expectAt(await ready(board), "dawson 7 4");
    expect(await refusal(page)).toContain(MARK);
    await expect(board.locator("[part=overlay]")).toContainText("-position");
  });

  test("a script refuses the other build's wasm, and gets past a stale copy", async ({ page, host, embed }) => {
    host.alter = mix((path) => path.endsWith(".wasm"));
    await expect(embed("<grundy-board></grundy-board>")).rejects.toThrow("different builds");
    await expect(page.locator("[part=error]")).toContainText("different builds");

    host.alter = mix((path) => path.endsWith("solver.wasm"));
    await embed(`<grundy-board position="dawson 9" misere></grundy-board>`);
    await expect(page.locator("[part=error]")).toContainText(/solver could not load.*different builds/);

    // The old wasm comes once, and the old worker every time.
    let stale = 1;
    host.alter = mix((path) => !path.endsWith("worker.js") && !(path.endsWith("board.wasm") && stale-- > 0));
    await embed("<grundy-board></grundy-board>");
    expect(await refusal(page)).toContain(MARK);
    expect((await analyze(page, "dawson 2", true)).outcome).toBe("P");
  });
});

test("a Rust program uses the engine by git URL, with no web crate", () => {
  const root = project("rust", {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2021"\n[dependencies]\ngrundy-board = { git = "${repository()}", default-features = false }`,
    "src/main.rs": `use grundy_board::engine::*;
      fn main() { print!("{:?}", analyze(&"kayles 9".parse().unwrap(), Convention::Misere).unwrap().outcome) }`,
  });
  expect(run(root, "cargo", "run", "--quiet")).toBe("P");
  expect(readFileSync(join(root, "Cargo.lock"), "utf8")).not.toMatch(/wasm-bindgen|yew|web-sys/);
});

test("the zip holds the whole site", () => {
  const files = unzipSync(readFileSync("release/grundy-board-site.zip"));
  const text = (name) => Buffer.from(files[`grundy-board/${name}`]).toString();
  expect(text("NOTICES.txt")).toMatch(/^(?=[^]*\nyew \d)(?=[^]*\nfflate \d)(?=[^]*\ndata-encoding \d)/);
  expect(text("LICENSE.txt") + text("START-HERE.html")).toMatch(/MIT License[^]*start here/);
  const paths = Object.keys(files).map((path) => path.replace("grundy-board/", ""));
  expect(paths.filter((path) => !path.startsWith("manual/"))).toEqual(readdirSync("dist"));
  expect(Buffer.from(files["grundy-board/grundy-board.wasm"]).equals(readFileSync("dist/grundy-board.wasm"))).toBe(
    true,
  );

  const docs = readdirSync("docs").map((name) => `manual/${name.replace(/\.md$/, ".html")}`);
  expect(paths).toEqual(expect.arrayContaining(["manual/index.html", ...docs]));
  expect(text("manual/index.html")).toContain('<img src="screenshot.png"');
  expect(text("START-HERE.html")).toContain('href="manual/index.html"');
  // A site that is deployed from dist/ has no manual to link to.
  expect(readFileSync("dist/START-HERE.html", "utf8")).not.toContain('href="manual/');
  for (const page of paths.filter((path) => /^(START-HERE|manual\/.*)\.html$/.test(path))) {
    for (const [, link] of text(page).matchAll(/<(?:a|img|link)\b[^>]* (?:href|src)="([^"]*)"/g)) {
      const { protocol, pathname, hash } = new URL(link, `file:///grundy-board/${page}`);
      if (protocol !== "file:") continue;
      const target = pathname.replace("/grundy-board/", "");
      expect(paths, `${link} in ${page}`).toContain(target);
      if (hash) expect(text(target), `${link} in ${page}`).toContain(` id="${decodeURIComponent(hash.slice(1))}"`);
    }
  }
});

test("the manifest lists exactly the elements' members", async ({ page, embed }) => {
  const { declarations } = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0];
  await embed("<grundy-board></grundy-board>");
  for (const tag of ["grundy-board", "grundy-set"]) {
    const members = await page.evaluate((tag) => Object.getOwnPropertyNames(customElements.get(tag).prototype), tag);
    const declared = declarations.find(({ tagName }) => tagName === tag).members.map(({ name }) => name);
    expect(declared.sort()).toEqual(members.filter((name) => !/constructor|Callback/.test(name)).sort());
  }
});
