/** Shows the progress: a mark on each exercise and lesson, and the summary that is handed in. */

import { make } from "../../dom.js";
import { byId } from "../page.js";
import { readProgress } from "../progress.js";
import { say, translation } from "../messages.js";
import { lessons } from "./lessons.js";

/** The first lesson with an exercise that is not solved. */
export const firstUnfinished = () =>
  lessons.find(({ exercises }) => readProgress().solved(exercises) < exercises.length) ?? lessons[0];

export function showProgress() {
  const progress = readProgress();
  for (const { id, exercises } of lessons) {
    for (const exercise of exercises) {
      const figure = byId(exercise).closest("figure");
      figure?.classList.toggle("done", progress.solved([exercise]) > 0);
      figure?.querySelector("figcaption")?.setAttribute("data-mark", progress.mark(exercise, translation));
    }
    const counts = { solved: progress.solved(exercises), total: exercises.length };
    const entry = document.querySelector(`.contents [href="#${id}"]`)?.parentElement;
    if (!entry?.querySelector(".mark")) entry?.append(" ", make("small", { class: "mark scripted" }));
    for (const mark of [entry?.querySelector(".mark"), byId(id).querySelector(".mark")]) {
      mark?.replaceChildren(say("course.mark", counts));
      mark?.classList.toggle("done", counts.solved === counts.total);
    }
    const bar = make("progress", { value: String(counts.solved), max: String(counts.total), "aria-hidden": "true" });
    if (counts.solved < counts.total) entry?.querySelector(".mark")?.prepend(bar);
  }
  const next = firstUnfinished();
  const hasBegun = lessons.some(({ exercises }) => progress.solved(exercises) > 0);
  byId("continue", "a").href = `#${next.id}`;
  byId("continue").textContent = say(hasBegun ? "course.continue" : "course.start", { title: next.title });
  const name = byId("student", "input");
  // Setting the value again would disturb a word that is being typed.
  if (name.value !== progress.student) name.value = progress.student;
  const titlesAndIds = lessons.map(({ title, exercises }) => [title, ...exercises]);
  byId("summary", "textarea").value = progress.summary(titlesAndIds, translation);
}
