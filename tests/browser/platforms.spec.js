// Scores on their way to a gradebook: the real SCORM zip against a stand-in for Moodle, and SPLICE against one for a book.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { button, expect, test } from "./fixtures.js";
import { MOUSE, answer, downloadBy, giveUp, guess } from "./student.js";

const SET =
  "set=1&name=A+%26+%3CB%3E&lang=en&task=outcome&game=nim&task=grundy-value&game=kayles&task=winning-move&game=nim&end=3";

/**
 * scorm-again checks each call, two frames above the package. The rest is as in Moodle's source: a commit sends only
 * the values that have changed, counts them as sent at once, and reports success even when `network` is "lossy".
 * Unlike Moodle, and like the strictest platforms, it refuses every call once the session has finished.
 */
const LMS = `<script type="module">
  import { Scorm12API } from "/scorm-again/dist/esm/scorm12.js";
  const api = new Scorm12API({ autocommit: false, logLevel: 5 });
  const stored = () => JSON.parse(sessionStorage[location.hash] ?? "{}");
  const isReview = stored()["cmi.core.lesson_status"] === "completed";
  api.loadFromJSON({ core: {
    student_id: location.hash.slice(1), student_name: "Doe, Jo",
    lesson_mode: isReview ? "review" : "normal", credit: isReview ? "no-credit" : "credit",
  } });
  api.loadFromFlattenedJSON(stored());
  const [held, sent] = [stored(), stored()];
  function commit() {
    const changed = Object.fromEntries(Object.entries(held).filter(([name, value]) => sent[name] !== value));
    Object.assign(sent, held);
    if (!window.network) sessionStorage[location.hash] = JSON.stringify({ ...stored(), ...changed });
    return String(window.network !== "refusing");
  }
  window.calls = [];
  window.API = Object.fromEntries(["Initialize", "GetValue", "SetValue", "Commit", "Finish"].map((name) => ["LMS" + name, (...words) => {
    if (calls.at(-1)?.name === "Finish") return name === "GetValue" ? "" : "false";
    const answer = api["LMS" + name](...words);
    calls.push({ name, words, error: api.LMSGetLastError() });
    if (answer !== "true") return answer;
    if (name === "SetValue" && !/exit|session_time/.test(words[0]))
      held[words[0]] = words[0].includes("score") ? String(Number(words[1])) : words[1];
    return name === "Commit" || name === "Finish" ? commit() : answer;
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

/** Unpacks the package, and gives the ways to work in it. */
async function course(page, host) {
  await unpack(page, host);
  const sco = page.frameLocator("iframe").frameLocator("iframe");
  return {
    sco,
    board: (number) => sco.locator("grundy-board").nth(number - 1),
    kept: () => page.evaluate(() => JSON.parse(sessionStorage[location.hash])),
    setNetwork: (network) => page.evaluate((network) => (window.network = network), network),
    frame: () => page.frames().find((frame) => frame.url().includes("/package/")),
    async launch(id) {
      await page.goto("about:blank");
      await page.goto(`${host.url}lms#${id}`);
      await expect(sco.locator("[part=header]")).toContainText("Student: Doe, Jo");
      return sco.locator("grundy-set").evaluate((set) => set.ready.then(() => set.result));
    },
  };
}

test("the SCORM package knows the student, commits each answer, resumes, and completes only at the end", async ({
  page,
  host,
}) => {
  const { sco, board, kept, frame, launch } = await course(page, host);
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
  await frame().goto("about:blank");
  await page.waitForFunction(() => window.calls.at(-1).name === "Finish");
  const calls = await page.evaluate(() => window.calls);
  expect(calls.filter(({ error }) => error !== "0")).toEqual([]);
  expect(calls.map(({ words }) => words)).toContainEqual(["cmi.core.exit", "suspend"]);
  expect(calls.at(-2).words.join()).toMatch(/^cmi.core.session_time,00:0\d:\d\d$/);

  expect((await launch("s18")).problems).not.toEqual(first.problems);
  await page.evaluate(() => localStorage.clear());
  const resumed = await launch("s17");
  expect(resumed.problems.map(({ position, attempts }) => [position, attempts])).toEqual(
    first.problems.map(({ position }, index) => [position, [1, 1, 0][index]]),
  );
  await answer(board(2));
  await giveUp(board(3));
  expect(await kept()).toMatchObject({ "cmi.core.score.raw": "66.67", "cmi.core.lesson_status": "completed" });
  await launch("s17");
  await expect(sco.locator("[part=header]")).toContainText("This visit is a review");
  expect((await kept())["cmi.core.lesson_status"]).toBe("completed");

  await page.goto(`${host.url}package/index.html`);
  await expect(page.locator("[part=header]")).toContainText("No learning platform was found");
});

test("a score that is lost or refused is sent again, and the student is told beside the board", async ({
  page,
  host,
}) => {
  await page.clock.install();
  const { sco, board, kept, setNetwork, frame, launch } = await course(page, host);
  const score = async () => (await kept())["cmi.core.score.raw"];
  await launch("s17");
  await setNetwork("lossy");
  await answer(board(1));
  expect(await score()).toBeUndefined();
  await setNetwork(undefined);
  await page.clock.fastForward(21_000);
  await expect.poll(score).toBe("33.33");

  await setNetwork("refusing");
  await answer(board(2));
  await expect(board(2).getByRole("alert")).toContainText("did not take your latest work");
  await expect(sco.getByLabel("Text to hand in")).toHaveValue(/Doe, Jo \(s17\): 2 of 3 solved/);
  await setNetwork(undefined);
  await frame().evaluate(() => dispatchEvent(new Event("online")));
  await expect(board(2).getByRole("alert")).toHaveCount(0);
  expect(await score()).toBe("66.67");

  await frame().goto(frame().url());
  await expect(sco.locator("[part=header]")).toContainText(/has closed this visit.*Doe, Jo.*2 of 3 solved/);
  await answer(board(3));
  await launch("s17");
  await expect.poll(score).toBe("100");
});

/**
 * A book that answers with the state as JSON. With `?serverless` it answers and keeps nothing, as a PreTeXt book
 * does off Runestone. With `?silent`, it does not answer until `window.respond` is called.
 */
const book = (address) => `<script>
  window.scores = [];
  onmessage = ({ data, source }) => {
    const response = { subject: "SPLICE.getState.response", message_id: data.message_id, state: location.search === "?serverless" ? undefined : sessionStorage.state };
    if (data.subject === "SPLICE.getState") {
      window.respond = () => source.postMessage(response, "*");
      if (location.search !== "?silent") respond();
    }
    if (data.subject === "SPLICE.reportScoreAndState") [scores[scores.length], sessionStorage.state] = [data.score, JSON.stringify(data.state)];
  };
</script><iframe width="1000" height="850" src="/site/${address}"></iframe>`;

function forgetThisDevice() {
  localStorage.clear();
  sessionStorage.removeItem("grundy-board:student");
}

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
  expect(await scores(page)).toEqual([]);
  await answer(frame.locator("grundy-board").first());
  await expect.poll(() => scores(page)).toEqual([1 / 3]);
  await page.evaluate(forgetThisDevice);
  await page.goto(`${host.url}?silent`);
  await expect(frame.getByLabel("Type your name")).toBeVisible();
  await page.waitForFunction(() => window.respond);
  await page.evaluate(() => window.respond());
  await expect(frame.locator("[part=header]")).toContainText(/Student: Sam.*1 of 3 solved/);
  await expect(frame.locator("[part=hand-in]")).toContainText("Your score is passed to your course");
  expect((await scores(page)).filter((score) => score !== 1 / 3)).toEqual([]);

  await page.evaluate(forgetThisDevice);
  await page.goto(`${host.url}?silent`);
  await frame.getByLabel("Type your name").fill("Kim");
  await button(frame, "Start").click();
  await answer(frame.locator("grundy-board").first());
  await page.reload();
  await expect(frame.locator("[part=header]")).toContainText(/Student: Kim.*1 of 3 solved/);
});

test("in a book that keeps nothing, a set promises nothing, offers its hand-in and keeps its work", async ({
  page,
  context,
  host,
}) => {
  host.pages["/"] = book(`set.html#${SET}`);
  const frame = page.frameLocator("iframe");
  await page.goto(`${host.url}?serverless`);
  await frame.getByLabel("Type your name").fill("Sam");
  await button(frame, "Start").click();
  await answer(frame.locator("grundy-board").first());
  await page.reload();
  await expect(frame.locator("[part=hand-in]")).toContainText(/1 of 3 solved.*cannot see whether the book keeps it/);
  await expect(frame.getByLabel("Text to hand in")).toBeVisible();

  // Someone else may be logged in to the book by now, so a new tab asks before it sends Sam's score.
  const later = await context.newPage();
  await later.goto(page.url());
  await expect(button(later.frameLocator("iframe"), "Carry on as Sam")).toBeVisible();
  expect(await scores(later)).toEqual([]);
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
