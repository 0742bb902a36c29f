/** Shows the progress: a mark on each exercise and lesson, and the summary that is handed in. */

import { make } from "../../dom.js";
import { byId } from "../page.js";
import { readProgress } from "../progress.js";
import { say } from "../words.js";
import { lessons } from "./lessons.js";

/** @param {string[]} exercises */
export function tally(exercises) {
  const results = exercises.flatMap((id) => readProgress().exercises[id] ?? []);
  const solved = results.filter((result) => result.solved);
  return {
    total: exercises.length,
    solved: solved.length,
    attempts: results.reduce((sum, { attempts }) => sum + attempts, 0),
    gaveUp: results.reduce((sum, { gaveUp = 0 }) => sum + gaveUp, 0),
    helped: solved.filter(({ gaveUp, answerShown }) => gaveUp || answerShown).length,
  };
}

/**
 * @param {string} line
 * @param {ReturnType<typeof tally>} counts
 */
function withHelp(line, { gaveUp, helped }) {
  if (gaveUp) return say("course.gave-up", { line, count: gaveUp, helped });
  return helped ? say("course.saw-answer", { line, helped }) : line;
}

/** @param {ReturnType<typeof tally>} counts Those of one exercise. */
function exerciseMark({ solved, helped, attempts }) {
  if (!solved) return say("course.exercise");
  if (helped) return say("course.helped");
  return attempts > 1 ? say("course.solved-in", { count: attempts }) : say("course.solved");
}

function summary() {
  const name = readProgress().student.trim();
  const all = tally(lessons.flatMap(({ exercises }) => exercises));
  const lines = lessons.map(({ title, exercises }) => {
    const counts = tally(exercises);
    return withHelp(say("course.line", { title, ...counts, count: counts.attempts }), counts);
  });
  return [withHelp(say(name ? "course.named-head" : "course.head", { name, ...all }), all), ...lines].join("\n");
}

export function showProgress() {
  for (const { id, exercises } of lessons) {
    for (const exercise of exercises) {
      const [figure, counts] = [byId(exercise).closest("figure"), tally([exercise])];
      figure?.classList.toggle("done", counts.solved > 0);
      figure?.querySelector("figcaption")?.setAttribute("data-mark", exerciseMark(counts));
    }
    const counts = tally(exercises);
    const entry = document.querySelector(`.contents [href="#${id}"]`)?.parentElement;
    if (!entry?.querySelector(".mark")) entry?.append(" ", make("small", { class: "mark scripted" }));
    for (const mark of [entry?.querySelector(".mark"), byId(id).querySelector(".mark")]) {
      mark?.replaceChildren(say("course.mark", counts));
      mark?.classList.toggle("done", counts.solved === counts.total);
    }
  }
  const [name, { student }] = [byId("student", "input"), readProgress()];
  // Setting the value again would disturb a word that is being typed.
  if (name.value !== student) name.value = student;
  byId("summary", "textarea").value = summary();
}
