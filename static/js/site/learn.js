/** learn.html. */

import { startCalculator } from "./calculator.js";
import { keepBoards } from "./course/boards.js";
import { offerHandover, updateUndo } from "./course/handover.js";
import { lessons, linkLessons, showLesson } from "./course/lessons.js";
import { keepRecord } from "./course/record.js";
import { firstUnfinished, showProgress } from "./course/summary.js";
import { onLanguage } from "./messages.js";
import { byId, classroom, complain, loadEngine } from "./page.js";
import { loadProgress, updateProgress } from "./progress.js";
import { startPage } from "./start.js";

/** The lesson to show when the address names none. */
let usual = lessons[0];

function progressChanged() {
  showProgress();
  updateUndo();
}

async function followProgress() {
  const [{ Recorder }] = await Promise.all([classroom(), loadProgress(), loadEngine()]);
  keepRecord(new Recorder(), progressChanged);
  offerHandover(progressChanged);
  keepBoards(progressChanged);
  showProgress();
  onLanguage(showProgress);
  byId("student").oninput = () => {
    updateProgress((progress) => (progress.student = byId("student", "input").value));
    progressChanged();
  };
  addEventListener("storage", progressChanged);
  usual = firstUnfinished();
  if (!location.hash) showLesson(usual.id);
}

startPage();
for (const element of document.querySelectorAll(".scripted")) element.removeAttribute("hidden");
startCalculator();
linkLessons();
showLesson(usual.id);
onLanguage(linkLessons);
addEventListener("hashchange", () => showLesson(usual.id));
followProgress().catch(complain);
