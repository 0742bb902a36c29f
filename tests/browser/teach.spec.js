import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { unzipSync } from "fflate";
import jsQR from "jsqr";
import { DIST, button, expect, ready, test } from "./fixtures.js";
import { answer, downloadBy, giveUp } from "./student.js";

const SET =
  "set=1&name=Week+%3C1%3E&attempts=2&lang=en&task=outcome&game=nim&task=grundy-value&game=kayles&task=winning-move&position=lasker+2+5+7&end=3";

const problem = (page, number) => page.getByRole("group", { name: `Problem ${number}`, exact: true });
const step = (page, name) => page.getByRole("navigation", { name: "Steps" }).getByRole("button", { name }).click();
const entries = (page) => page.getByRole("list", { name: "Problems" }).getByRole("button");
const link = (page) => page.getByLabel("Link", { exact: true });
const dealt = (page) =>
  page
    .locator("grundy-set")
    .evaluate((set) => set.ready.then(() => set.result.problems.map(({ position }) => position)));

async function signIn(page, name) {
  await page.getByLabel("Type your name").fill(name);
  await button(page, "Start").click();
  return dealt(page);
}

test("a teacher builds a set by form, and every way to give it out deals a student the same problems", async ({
  page,
  context,
  host,
}, info) => {
  await page.goto(`${host.url}site/teach.html`);
  await page.getByLabel("Title").fill(`Week "2" </script>`);
  await page.getByLabel("Instructions").fill("Due <i>Friday</i> & no later.");
  await button(page, "Add a problem").dblclick();
  await expect(entries(page)).toHaveCount(1);
  await button(page, "Add a problem").click();
  await problem(page, 2).getByLabel("Game", { exact: true }).selectOption("Kayles");
  await problem(page, 2).getByLabel("Position", { exact: true }).selectOption("The same for all");
  await problem(page, 2).getByLabel("Which one").fill("3 five");
  await expect(problem(page, 2).getByRole("status")).toContainText("five");
  await step(page, "Give out");
  await expect(page.getByText("Problem 2 needs mending first.")).toBeVisible();
  await expect(link(page)).toBeHidden();
  await step(page, "Build");
  await problem(page, 2).getByLabel("Which one").fill("3, 5");
  await button(problem(page, 2), "Move up").click();
  await button(problem(page, 1), "Remove").click();
  await expect(entries(page)).toHaveCount(1);
  await button(page, "Undo").click();
  await expect(entries(page)).toHaveCount(2);
  await page.reload();
  await expect(entries(page)).toHaveText([/Kayles 3, 5/, /Nim · 1 point$/]);

  await page.getByLabel("Preview as").fill("Ada");
  const preview = page.locator("#preview grundy-board");
  await expect(preview).toHaveAttribute("position", "3, 5");
  await answer(await ready(preview));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const png = await downloadBy(button(page, "Picture as PNG"));
  expect([png.name, readFileSync(png.path).toString("latin1", 1, 4)]).toEqual(["kayles-3-1-2.png", "PNG"]);
  await entries(page).nth(1).click();
  await expect(preview).toHaveAttribute("position", /^nim/);
  const previewed = ["kayles 3 5", await preview.getAttribute("position")];

  await button(page, "Next: give it out").click();
  const address = await link(page).inputValue();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const code = await page.locator("#set-qr canvas").evaluate((canvas) => {
    const large = Object.assign(document.createElement("canvas"), {
      width: 4 * canvas.width,
      height: 4 * canvas.width,
    }).getContext("2d");
    large.imageSmoothingEnabled = false;
    large.drawImage(canvas, 0, 0, 4 * canvas.width, 4 * canvas.width);
    return { side: 4 * canvas.width, pixels: [...large.getImageData(0, 0, 4 * canvas.width, 4 * canvas.width).data] };
  });
  expect(jsQR(Uint8ClampedArray.from(code.pixels), code.side, code.side).data).toBe(address);
  host.pages["/snippet"] = await page.getByLabel("For a page of your own").inputValue();
  await (await downloadBy(button(page, "Download one HTML file"))).saveAs(info.outputPath("set.html"));
  await (await downloadBy(button(page, "Download SCORM package"))).saveAs(info.outputPath("set.zip"));
  for (const way of [address, `${host.url}snippet`, pathToFileURL(info.outputPath("set.html")).href]) {
    const student = await context.newPage();
    await student.goto(way);
    expect(await signIn(student, "ada"), way).toEqual(previewed);
    await expect(student.locator("grundy-set")).toContainText("Due <i>Friday</i> & no later.");
    await expect(student.locator("[part=header]")).toContainText(`Week "2" </script>`);
    await expect(student.locator("[part=header]")).toContainText("0 of 2 solved");
    await button(student, "Change student").click();
  }

  await page.goto(`${host.url}site/teach.html`);
  await page.getByLabel("paste its link").fill(address.slice(0, -9));
  await button(page, "Open").click();
  await expect(page.getByText("damaged or cut short")).toBeVisible();
  const forms = [
    `${address} <${address}>`,
    `Here it is:\n${address.replace(/.{1,29}/g, "> $&\n")}`,
    `https://filter.example/?url=${encodeURIComponent(address)}&data=1`,
    host.pages["/snippet"],
  ];
  for (const form of [...forms, info.outputPath("set.html"), info.outputPath("set.zip")]) {
    await step(page, "Build");
    await page.getByLabel("Title").fill("Another");
    if (forms.includes(form)) {
      await page.getByLabel("paste its link").fill(form);
      await page.getByLabel("paste its link").press("Enter");
    } else await page.locator("#files").setInputFiles(form);
    await step(page, "Give out");
    await expect(link(page), form).toHaveValue(address);
  }
});

test("the page speaks the teacher's language, and titles a ready-made set in the students'", async ({ page, host }) => {
  await page.goto(`${host.url}site/teach.html?lang=de`);
  await page.getByLabel("Sprache der Lernenden").selectOption("Español");
  await page.getByLabel("Ein fertiges Blatt").selectOption("7. Lasker-Nim");
  await button(page, "Seine Aufgaben hinzufügen").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("El Nim de Lasker");
  await expect(page.locator(".problem-list li")).toHaveCount(4);
});

test("a class's e-mails and files are marked, and what is wrong with any is named", async ({ page, context, host }) => {
  const student = await context.newPage();
  await student.goto(`${host.url}site/set.html#${SET}`);
  const handIn = () => student.getByLabel("Text to hand in").inputValue();
  await signIn(student, "=Zoë, 1+1");
  await answer(student.locator("grundy-board").nth(0));
  await giveUp(student.locator("grundy-board").nth(1));
  const zoe = await handIn();
  const others = await student.locator("grundy-set").evaluate(async (set) => {
    const texts = [];
    for (let number = 0; number < 60; number++) {
      set.student = `Student ${number}`;
      texts.push(await set.ready.then(() => set.handIn()));
    }
    return texts;
  });
  const quoted = (text) => `On Monday someone wrote:\n${text.replace(/.{1,31}/g, "> $&\r\n")}`;
  const mails = [
    quoted(zoe),
    ...others.slice(2).map(quoted),
    others[0].replace(/\w{8} \w+ \]/, "]"),
    readFileSync("tests/data/hand-in-v1.txt", "utf8"),
    zoe,
  ];

  await page.goto(`${host.url}site/teach.html#${SET}`);
  await step(page, "Mark");
  await context.grantPermissions(["clipboard-write"]);
  await page.bringToFront();
  await page.evaluate((text) => navigator.clipboard.writeText(text), mails.join("\n--\nSent from my phone\n"));
  await page.getByLabel("Paste the hand-ins").press("ControlOrMeta+V");
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page
    .locator("#files")
    .setInputFiles([file("one.txt", `\ufeff${others[1]}`), file("essay.txt", "Dear teacher")]);
  await expect(page.locator("#marking-status")).toHaveText("Students marked: 60. Not marked: 3, listed below.");
  await expect(page.locator("#refused li")).toHaveText([
    /^essay.txt: No hand-in/,
    /^Student 0 \(.*damaged/,
    /^Zoé \(.*another set/,
  ]);
  const row = page.getByRole("row", { name: /Zoë/ });
  await expect(row.locator("td")).toHaveText(["33%", "✓", "–", "·", /^Repeated/]);
  await expect(row.getByRole("button").nth(1)).toHaveAccessibleName(/given up/);
  await page.reload();
  await expect(page.locator("#marking-status")).toContainText("Students marked: 60.");
  await page.getByLabel("Column separator").selectOption("Semicolons");
  const csv = readFileSync((await downloadBy(button(page, "Download CSV"))).path, "utf8");
  expect(csv.split("\r\n").at(-2)).toMatch(/^"'=Zoë, 1\+1";33;1;1;0;0;1;0;0;"Repeated/);
});

test("paper comes in several versions and in the set's language, each with its own key", async ({ page, host }) => {
  await page.addInitScript(() => (window.print = () => (window.printed = true)));
  await page.goto(`${host.url}site/teach.html#${SET.replace("lang=en", "lang=de")}`);
  await step(page, "Give out");
  await page.getByLabel("Versions").selectOption("3");
  await button(page, "Print worksheets and key").click();
  await page.waitForFunction(() => window.printed);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#teach")).toBeHidden();
  await expect(page.locator("#worksheet .definitions")).toHaveText(Array(3).fill(/P-Position.*Grundy-Wert/));
  const positions = await page.locator(".problems code").allInnerTexts();
  expect(new Set(positions).size).toBe(7);
  expect(await page.locator(".key code").allInnerTexts()).toEqual(positions);
  await expect(page.locator(".key li").nth(2)).toContainText("C 7 → 1 + 6, C 7 → 2 + 5, C 7 → 3 + 4");
});

test("the embedding files can be downloaded from any copy, and a package can be made from a folder", async ({
  page,
  host,
}) => {
  const unzip = async (name) => unzipSync(readFileSync((await downloadBy(button(page, name))).path));
  await page.goto(`${host.url}site/teach.html`);
  await step(page, "Give out");
  const files = await unzip("Download the embedding files");
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(["LICENSE.txt", "NOTICES.txt", "grundy-board.js", "grundy-classroom.wasm", "grundy-en.txt"]),
  );
  for (const [name, bytes] of Object.entries(files))
    expect(readFileSync(`${DIST}/${name}`).equals(bytes), name).toBe(true);

  // A page in a folder may not load its module, and takes the standalone script.
  const context = await page.context().browser().newContext();
  page = await context.newPage();
  await page.goto(`${pathToFileURL(resolve(DIST, "teach.html"))}#${SET}`);
  await step(page, "Give out");
  const script = (await unzip("Download SCORM package"))["grundy-board.standalone.js"];
  expect(readFileSync(`${DIST}/grundy-board.standalone.js`).equals(script)).toBe(true);
  await context.close();
});

test("paper is not printed in English when the set's language cannot be loaded", async ({ page, host, errors }) => {
  host.alter = (reply, path) => (path.endsWith("de.txt") ? undefined : reply);
  await page.addInitScript(() => (window.print = () => (window.printed = true)));
  await page.goto(`${host.url}site/teach.html#${SET.replace("lang=en", "lang=de")}`);
  await step(page, "Give out");
  await button(page, "Print worksheets and key").click();
  await expect(page.getByText("“Deutsch” could not be loaded")).toBeVisible();
  expect(await page.evaluate(() => window.printed)).toBeUndefined();
  expect(errors.splice(0).filter((error) => !/404|ERR_FAILED/.test(error))).toEqual([]);
});

test("a saved e-mail is read with its attachments, and near namesakes can be joined", async ({ page, host }) => {
  await page.goto(`${host.url}site/set.html#${SET}`);
  const handInBy = (name) =>
    page.locator("grundy-set").evaluate((set, name) => {
      set.student = name;
      return set.ready.then(() => set.handIn());
    }, name);
  const part = (heading, text) =>
    `--cut\r\nContent-Type: text/plain; charset=utf-8\r\n${heading}Content-Transfer-Encoding: base64\r\n\r\n${Buffer.from(text).toString("base64")}\r\n`;
  const mail =
    "MIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=cut\r\n\r\n" +
    part("", await handInBy("Lê Văn Hùng")) +
    part("Content-Disposition: attachment; filename=work.txt\r\n", await handInBy("Lê Văn Hưng")) +
    "--cut--\r\n";
  await page.goto(`${host.url}site/teach.html#${SET}`);
  await step(page, "Mark");
  await page
    .locator("#files")
    .setInputFiles({ name: "mail.eml", mimeType: "message/rfc822", buffer: Buffer.from(mail) });
  const names = page.locator(".marks tbody th");
  await expect(names).toHaveText(["Lê Văn Hùng", "Lê Văn Hưng"]);
  await button(page, "Lê Văn Hưng is the same student").click();
  await page.reload();
  await expect(names).toHaveText(["Lê Văn Hùng"]);
  await button(page, "Separate the names").click();
  await expect(names).toHaveCount(2);
});

test("a hand-written set keeps each paragraph in its place, and has a PreTeXt form", async ({ page, host }) => {
  const board = `<grundy-board game="nim" task="outcome"></grundy-board>`;
  await page.goto(`${host.url}site/teach.html`);
  await page
    .getByLabel("Made one before?")
    .fill(`<grundy-set name="A &amp; B"><p>One.</p>${board}<div><p>Two.</p>${board}</div><p>End.</p></grundy-set>`);
  await button(page, "Open").click();
  await step(page, "Give out");
  const exercise = await page.getByLabel("As an exercise in a PreTeXt book").inputValue();
  const link = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    return xml.querySelector("exercise[label] > dynamic > statement > interactive").getAttribute("iframe");
  }, exercise);
  await page.goto(link);
  const contents = await page
    .locator("grundy-set")
    .evaluate((set) => [...set.children].map((each) => each.textContent));
  expect(contents).toEqual(["One.", "", "Two.", "", "End."]);
});

test("Back returns to the step before, and undoes no edit", async ({ page, host }) => {
  await page.goto(`${host.url}site/teach.html`);
  await button(page, "Add a problem").click();
  await step(page, "Give out");
  await step(page, "Build");
  await page.getByLabel("Title").fill("Week 9");
  await page.goBack();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/name=Week\+9/);
  await page.goBack();
  await expect(page.getByLabel("Title")).toHaveValue("Week 9");
});
