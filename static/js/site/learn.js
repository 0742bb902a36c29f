/** learn.html. */

import { startCalculator } from "./calculator.js";
import { keepBoards } from "./course/boards.js";
import { offerHandover, updateUndo } from "./course/handover.js";
import { lessons, linkLessons, showLesson } from "./course/lessons.js";
import { keepRecord } from "./course/record.js";
import { showProgress, tally } from "./course/summary.js";
import { byId } from "./page.js";
import { updateProgress } from "./progress.js";
import { startPage } from "./start.js";
import { onLanguage } from "./words.js";

function showWords() {
  linkLessons();
  showProgress();
}

function progressChanged() {
  showProgress();
  updateUndo();
}

const firstUnfinished = lessons.find(({ exercises }) => tally(exercises).solved < exercises.length) ?? lessons[0];

startPage();
for (const element of document.querySelectorAll(".scripted")) element.removeAttribute("hidden");
startCalculator();
keepRecord(progressChanged);
offerHandover(progressChanged);
keepBoards(progressChanged);
showWords();
showLesson(firstUnfinished.id);
onLanguage(showWords);
byId("student").oninput = () => {
  updateProgress((progress) => (progress.student = byId("student", "input").value));
  progressChanged();
};
addEventListener("storage", progressChanged);
addEventListener("hashchange", () => showLesson(firstUnfinished.id));
