/** The lessons of learn.html, and showing one of them at a time. In print, and with no script, all are there. */

import { make } from "../../dom.js";
import { byId } from "../page.js";
import { say } from "../messages.js";

/** Each lesson, with the ids of its exercises. Progress is stored under those ids. */
export const lessons = [...document.querySelectorAll("section.lesson")].map((section) => ({
  id: section.id,
  title: section.querySelector("h2")?.textContent ?? "",
  exercises: [...section.querySelectorAll("grundy-board[task]")].map((board) => board.id),
}));

/**
 * Shows the lesson that the address points into, or else the contents and one lesson.
 * @param {string} usual The id of the lesson to show if the address names none.
 */
export function showLesson(usual) {
  const target = document.getElementById(location.hash.slice(1));
  const shown = target?.closest(".lesson, #progress") ?? byId(usual);
  for (const section of document.querySelectorAll(".lesson, #progress"))
    section.classList.toggle("away", section !== shown);
  for (const link of document.querySelectorAll(".contents a")) {
    link.setAttribute("aria-current", String(link.getAttribute("href") === `#${shown.id}`));
  }
  if (!target) return;
  // The browser could not scroll to it while it was out of sight.
  target.scrollIntoView();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** Ends each lesson with its score and its navigation links. */
export function linkLessons() {
  lessons.forEach(({ id }, index) => {
    const neighbour = (/** @type {string} */ key, /** @type {number} */ step) => {
      const lesson = lessons[index + step];
      return lesson
        ? make("a", { href: `#${lesson.id}`, class: step > 0 ? "next" : "" }, say(key, { title: lesson.title }))
        : "";
    };
    const links = make(
      "p",
      { class: "row onward scripted", lang: document.documentElement.lang },
      make("b", { class: "mark" }),
      neighbour("course.next", 1),
      neighbour("course.previous", -1),
      make("a", { href: "#contents" }, say("course.all")),
      make("a", { href: "#progress" }, say("course.progress")),
    );
    byId(id).querySelector(".onward")?.remove();
    byId(id).append(links);
    // CSS counters skip hidden lessons, so each lesson's number is set here.
    byId(id).style.counterReset = `lesson ${index}`;
  });
}
