import { readFileSync } from "node:fs";
import { readCatalogue } from "../../static/js/language/catalogue.js";
import { DIST, MODULE, button, expect, ready, settled, test } from "./fixtures.js";

const catalogue = (tag) => readCatalogue(readFileSync(`${DIST}/grundy-${tag}.txt`, "utf8"));
const [EN, ES, FR, DE] = ["en", "es", "fr", "de"].map(catalogue);
const status = (board) => board.locator("[part=status]");
const languagesFetched = (host) => host.requests.filter((path) => /grundy-..\.txt/.test(path));

for (const [kind, script] of Object.entries({
  module: MODULE,
  "standalone script": `<script src="/site/grundy-board.standalone.js"></script>`,
})) {
  test(`with the ${kind}, each board follows its nearest lang, live, and keeps its game`, async ({ page, embed }) => {
    const board = await embed(
      `<div lang="es-MX"><grundy-board position="nim 3 4" opponent="human"></grundy-board><grundy-board lang="de" position="nim x"></grundy-board></div>`,
      script,
    );
    expect(await status(board).textContent()).toContain(ES.get("status.turn.first"));
    await expect(page.locator("[lang=de] [part=error]")).toContainText(
      DE.get("error.unexpected").replace("{text}", "x"),
    );
    await board.evaluate((element) => element.play("3 1"));
    for (const [lang, messages] of [
      ["FR_ca", FR],
      ["zz", EN],
      ["not a tag!", EN],
      ["de", DE],
    ]) {
      await board.evaluate((element, lang) => (element.parentElement.lang = lang), lang);
      await expect(status(board)).toContainText(messages.get("status.turn.second"));
    }
    await expect(board.locator(".root")).toHaveAttribute("lang", "de");
  });
}

test("a teacher's own file is a language, with its plurals and lists, and it stays text", async ({ page, embed }) => {
  const own = [
    "\ufeff# Polish",
    "  status.turn.you=<img src=x> Twój ruch",
    "control.undo = ",
    "piles.piece.few = {piece}: {count} żetony",
    "piles.piece.other = {piece}: {count} żetonów",
    "rule.take-set.other = Weź {amounts}.",
  ];
  await page.route("**/pl.txt", (route) => route.fulfill({ body: own.join("\r\n") }));
  const board = await embed(`<grundy-board lang="pl" position="subtraction(1,3,4) 3 5" view="heaps"></grundy-board>
    <link data-grundy-lang="pl" href="/pl.txt"><grundy-board lang="es"></grundy-board>
    <script type="text/plain" data-grundy-lang="es">control.undo = Atrás</script>`);
  await expect(status(board)).toContainText("<img src=x> Twój ruch");
  await expect(board).toContainText("Weź 1, 3 lub 4.");
  for (const name of ["A: 3 żetony", "B: 5 żetonów", "Undo"]) await expect(button(board, name)).toHaveCount(1);
  for (const name of ["Atrás", ES.get("control.restart")])
    await expect(button(page.locator("grundy-board").last(), name)).toHaveCount(1);
});

test("a language that cannot be loaded leaves the board in English", async ({ host, embed, errors }) => {
  host.alter = (reply, path) => (path.endsWith(".txt") ? undefined : reply);
  await expect(status(await embed(`<grundy-board lang="fr"></grundy-board>`))).toContainText("Your move.");
  expect(errors.splice(0).join()).toContain("404");
});

test("the site in English downloads no other language, not even for offline use", async ({ page, host, visit }) => {
  await visit("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(languagesFetched(host)).toEqual([]);
  await page.getByLabel("Language").selectOption("Français");
  await expect(page.locator("nav [href*=puzzles]")).toHaveText(FR.get("site.puzzles"));
  expect(languagesFetched(host)).toEqual(["/site/grundy-fr.txt"]);
});

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("the site follows the browser, the address and the switch, and links carry the choice", async ({
    page,
    visit,
  }) => {
    await expect(status(await visit("embed.html"))).toContainText(ES.get("status.turn.you"));
    await expect(status(await visit(""))).toContainText(ES.get("status.turn.you"));
    const board = await visit("?position=nim+3+4&lang=fr");
    await expect(status(board)).toContainText(FR.get("status.turn.you"));
    await page.locator("#language").selectOption("Deutsch");
    await expect(page).toHaveURL(/\?position=nim\+3\+4&lang=de$/);
    await button(page, DE.get("share.title")).click();
    await expect(page.locator("#share-link")).toHaveValue(/lang=de$/);
    await expect(page.locator("#share-script")).toHaveValue(/lang="de"/);
    await expect(status(await visit("learn.html"))).toContainText(DE.get("status.turn.you"));
    await expect(page.locator("main")).toHaveAttribute("lang", "en");
  });
});

/** Every word that shows or is spoken, but for notation. */
function wordsOnThePage() {
  const texts = [];
  const read = (node) => {
    if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    if (node.matches?.("script, textarea, code, svg, #language, .brand, [hidden]")) return;
    texts.push(...["aria-label", "title", "placeholder"].map((name) => node.getAttribute?.(name) ?? ""));
    for (const child of [
      ...(node.shadowRoot?.childNodes ?? []),
      ...(node.localName === "grundy-board" ? [] : node.childNodes),
    ])
      read(child);
  };
  read(document.body);
  return [...new Set(texts.join(" ").match(/[A-Za-z]{3,}/g))];
}

test("no English is left where every message is translated", async ({ page, host, visit }) => {
  // German becomes a language with no Latin letter in it.
  const blot = (template) =>
    template.replace(/\{[\w-]+\}|\{[\w-]+:|[a-z]/gi, (found) => (found.length > 1 ? found : "ж"));
  const body = [...EN].map(([key, template]) => `${key} = ${blot(template)}`).join("\n");
  host.alter = (reply, path) => (path.endsWith("de.txt") ? { ...reply, body } : reply);
  const left = async () => (await page.evaluate(wordsOnThePage)).filter((word) => !/^(und|oder|[HT]+)$/.test(word));
  for (const game of [
    "scoring",
    "nim",
    "kayles",
    "wythoff",
    "silver",
    "staircase",
    "ruler",
    "fibonacci",
    "chomp",
    "hackenbush",
    "lasker%2Bgrundy&misere",
  ]) {
    const board = await visit(`?lang=de&game=${game}&show-grundy&heap-size=7`);
    for (const tab of await board.locator(".tabs button").all()) {
      await tab.dispatchEvent("click");
      await settled(board);
      expect(await left(), game).toEqual([]);
    }
  }
  await page.locator("#invent summary").click();
  await page.locator(".builder").waitFor();
  await page.locator("#share-open").click();
  await ready(page.locator("#share-preview grundy-board"));
  expect(await left()).toEqual([]);
  await visit("puzzles.html?lang=de&puzzle=bundles-2");
  expect(await left()).toEqual([]);
  await visit("puzzles.html?lang=de#practice");
  await page.locator("#practice-board [part=task] button").first().click();
  expect(await left()).toEqual([]);
  host.pages["/"] =
    `${MODULE}<grundy-set lang="de" student="Я"><grundy-board task="label-values"></grundy-board><grundy-board task="win"></grundy-board></grundy-set>`;
  await page.goto(host.url);
  await page.locator("grundy-board .quiet").first().click();
  expect(await left()).toEqual([]);
});

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  for (const lang of ["de", "fr", "es"]) {
    test(`nothing in ${lang} spills out of the window or of its button`, async ({ page, host }) => {
      const set = "set.html#set=1&task=win&task=outcome&game=nim&end=2";
      for (const path of [
        "?game=nim&show-grundy",
        "?game=scoring",
        "?task=win",
        "puzzles.html#practice",
        "puzzles.html?puzzle=double-8",
        "learn.html#progress",
        set,
      ]) {
        await page.goto(`${host.url}site/${path.replace(/^([^?#]*)\??/, `$1?lang=${lang}&`)}`);
        if (path === set)
          await page
            .locator("input")
            .fill("Sam")
            .then(() => page.keyboard.press("Enter"));
        await ready(page.locator("grundy-board").last());
        const spills = await page
          .locator("button:visible, header a:visible:not(.brand)")
          .evaluateAll((controls) =>
            controls
              .filter(
                (control) =>
                  !control.closest(".drawing") &&
                  (control.getBoundingClientRect().right > 320 || control.scrollWidth > control.clientWidth + 1),
              )
              .map(({ textContent }) => textContent),
          );
        expect([spills, await page.evaluate(() => document.documentElement.scrollWidth)], path).toEqual([[], 320]);
      }
    });
  }
});
