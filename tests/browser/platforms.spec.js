// Scores on their way to a gradebook: the real SCORM zip against scorm-again, and SPLICE against a mock book.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { button, expect, test } from "./fixtures.js";
import { MOUSE, answer, downloadBy, guess } from "./student.js";

const SET =
  "set=1&name=A+%26+%3CB%3E&lang=en&task=outcome&game=nim&task=grundy-value&game=kayles&task=winning-move&game=nim&end=3";

/** Holds the run-time two frames above the package, and logs the calls. As in Moodle, only what is committed is kept. */
const LMS = `<script type="module">
  import { Scorm12API } from "/scorm-again/dist/esm/scorm12.js";
  const api = new Scorm12API({ autocommit: false, logLevel: 5 });
  api.loadFromJSON({ core: { student_id: location.hash.slice(1), student_name: "Doe, Jo" } });
  api.loadFromFlattenedJSON(JSON.parse(sessionStorage[location.hash] ?? "{}"));
  const pending = {};
  window.calls = [];
  window.API = Object.fromEntries(["Initialize", "GetValue", "SetValue", "Commit", "Finish"].map((name) => ["LMS" + name, (...words) => {
    if (window.isDown) return "false";
    const answer = api["LMS" + name](...words);
    calls.push({ name, words, error: api.LMSGetLastError() });
    if (name === "SetValue" && words[0] !== "cmi.core.exit") pending[words[0]] = words[1];
    if (name === "Commit") sessionStorage[location.hash] = JSON.stringify({ ...JSON.parse(sessionStorage[location.hash] ?? "{}"), ...pending });
    return answer;
  }]));
  document.body.innerHTML = '<iframe width="1000" height="850" src="/player"></iframe>';
</script><body>`;

async function unpack(page, host) {
  await page.goto(`${host.url}site/teach.html#${SET}`);
  await button(page, "2. Give out").click();
  const files = unzipSync(readFileSync((await downloadBy(button(page, "Download SCORM package"))).path));
  await page.route("**/package/*", (route) => {
    const name = route.request().url().split("/").pop();
    route.fulfill({
      body: Buffer.from(files[name]),
      contentType: name.endsWith("html") ? "text/html" : "text/javascript",
    });
  });
  Object.assign(host.pages, {
    "/lms": LMS,
    "/player": `<iframe width="960" height="800" src="/package/index.html"></iframe>`,
  });
  return files;
}

test("the SCORM manifest has what Moodle looks for, and lists every file", async ({ page, host }) => {
  const { "imsmanifest.xml": manifest, ...files } = await unpack(page, host);
  const found = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    const [item, resource] = [
      xml.querySelector("organization > item[identifier]"),
      xml.querySelector("resources > resource"),
    ];
    return {
      version: xml.querySelector("manifest[identifier] schemaversion").textContent,
      isDefault:
        xml.querySelector("organizations").getAttribute("default") === item.parentNode.getAttribute("identifier"),
      isLinked: item.getAttribute("identifierref") === resource.getAttribute("identifier"),
      title: item.querySelector("title").textContent,
      resource: ["type", "adlcp:scormtype", "href"].map((name) => resource.getAttribute(name)),
      files: [...xml.querySelectorAll("file")].map((file) => file.getAttribute("href")),
    };
  }, strFromU8(manifest));
  expect(found).toEqual({
    version: "1.2",
    isDefault: true,
    isLinked: true,
    title: "A & <B>",
    resource: ["webcontent", "sco", "index.html"],
    files: Object.keys(files),
  });
});

test("the SCORM package knows the student, commits each answer, resumes, and completes only at the end", async ({
  page,
  host,
}) => {
  await unpack(page, host);
  const sco = page.frameLocator("iframe").frameLocator("iframe");
  const board = (number) => sco.locator("grundy-board").nth(number - 1);
  const kept = () => page.evaluate(() => JSON.parse(sessionStorage[location.hash]));
  const launch = async (id) => {
    await page.goto(`${host.url}lms#${id}`);
    await page.reload();
    await expect(sco.locator("[part=header]")).toContainText("Student: Doe, Jo");
    return sco.locator("grundy-set").evaluate((set) => set.ready.then(() => set.result));
  };

  const first = await launch("s17");
  expect(await kept()).toEqual({ "cmi.core.lesson_status": "incomplete" });
  await expect(button(sco, "Change student")).toBeHidden();
  await answer(board(1));
  await guess(board(2), 99);
  expect(await kept()).toMatchObject({
    "cmi.core.score.raw": "33.33",
    "cmi.core.score.max": "100",
    "cmi.core.lesson_status": "incomplete",
  });
  await page.evaluate(() =>
    document
      .querySelector("iframe")
      .contentDocument.querySelector("iframe")
      .contentWindow.location.replace("about:blank"),
  );
  await page.waitForFunction(() => window.calls.at(-1).name === "Finish");
  const calls = await page.evaluate(() => window.calls);
  expect(calls.filter(({ error }) => error !== "0")).toEqual([]);
  expect(calls.map(({ words }) => words)).toContainEqual(["cmi.core.exit", "suspend"]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);

  expect((await launch("s18")).problems).not.toEqual(first.problems);
  const resumed = await launch("s17");
  expect(resumed.problems.map(({ position, attempts }) => [position, attempts])).toEqual(
    first.problems.map(({ position }, index) => [position, [1, 1, 0][index]]),
  );
  await page.evaluate(() => (window.isDown = true));
  await answer(board(2));
  await expect(sco.locator("[part=header]")).toContainText("did not take your latest work");
  await expect(sco.getByLabel("Text to hand in")).toBeVisible();
  await page.evaluate(() => (window.isDown = false));
  await MOUSE.press(button(board(3), "Give up"));
  expect(await kept()).toMatchObject({ "cmi.core.score.raw": "66.67", "cmi.core.lesson_status": "completed" });
  expect((await kept())["cmi.suspend_data"].length).toBeLessThanOrEqual(4096);
  await launch("s17");
  expect((await kept())["cmi.core.lesson_status"]).toBe("completed");

  await page.goto(`${host.url}package/index.html`);
  await expect(page.locator("[part=header]")).toContainText("No learning platform was found");
});

/** A book that answers with the state as JSON. With `?silent`, it does not answer until `window.respond` is called. */
const book = (address) => `<script>
  window.scores = [];
  onmessage = ({ data, source }) => {
    const response = { subject: "SPLICE.getState.response", message_id: data.message_id, state: sessionStorage.state ?? null };
    if (data.subject === "SPLICE.getState") {
      window.respond = () => source.postMessage(response, "*");
      if (location.search !== "?silent") respond();
    }
    if (data.subject === "SPLICE.reportScoreAndState") [scores[scores.length], sessionStorage.state] = [data.score, JSON.stringify(data.state)];
  };
</script><iframe width="1000" height="850" src="/site/${address}"></iframe>`;

const scores = (page) => page.evaluate(() => window.scores);

test("a set in a book reports nothing before an answer, and gets its work back on another device", async ({
  page,
  host,
}) => {
  host.pages["/"] = book(`set.html#${SET}`);
  const frame = page.frameLocator("iframe");
  await page.goto(host.url);
  await frame.getByLabel("Type your name").fill("Sam");
  await button(frame, "Start").click();
  await expect(frame.locator("[part=hand-in]")).toContainText("Your score is sent");
  expect(await scores(page)).toEqual([]);
  await answer(frame.locator("grundy-board").first());
  await expect.poll(() => scores(page)).toEqual([1 / 3]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.goto(`${host.url}?silent`);
  await expect(frame.getByLabel("Type your name")).toBeVisible();
  await page.waitForFunction(() => window.respond);
  await page.evaluate(() => window.respond());
  await expect(frame.locator("[part=header]")).toContainText(/Student: Sam.*1 of 3 solved/);
  expect((await scores(page)).filter((score) => score !== 1 / 3)).toEqual([]);

  await page.goto(`${host.url}?silent`);
  await frame.getByLabel("Type your name").fill("Kim");
  await button(frame, "Start").click();
  await answer(frame.locator("grundy-board").first());
  await page.reload();
  await expect(frame.locator("[part=header]")).toContainText(/Student: Kim.*1 of 3 solved/);
});

test("a lone exercise in a book scores a right answer, and not one that Give up has shown", async ({ page, host }) => {
  host.pages["/"] = book("embed.html?position=nim+1+2&task=grundy-value");
  const board = page.frameLocator("iframe").locator("grundy-board");
  await page.goto(host.url);
  await button(board, "Give up").click();
  await expect.poll(() => scores(page)).toEqual([0]);
  await page.reload();
  await MOUSE.press(button(board, "Try again"));
  expect(await scores(page)).toEqual([]);
  await guess(board, 3);
  await expect.poll(() => scores(page)).toEqual([0]);

  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await guess(board, 2);
  await guess(board, 3);
  await expect.poll(() => scores(page)).toEqual([0, 1]);
  await page.reload();
  await expect(board).toContainText("Correct!");
});
