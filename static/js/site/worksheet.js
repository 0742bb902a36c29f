/** A worksheet to print, with its answer key on a page of its own. */

import { byId, library, make } from "./page.js";

const PROBLEMS = 6;
const LISTED_MOVES = 8;

/** @param {import("./levels.js").Level} level */
export async function printWorksheet({ title, attributes }) {
  const { analyze } = await library();
  const misere = "misere" in attributes;
  const settings = { ...attributes, task: "outcome", controls: "none", theme: "light", inert: "" };
  const boards = Array.from({ length: PROBLEMS }, () => make("grundy-board", settings));
  const [problems, answers] = [make("ol", { class: "problems" }), make("ol")];
  byId("worksheet").replaceChildren(
    make("h1", {}, `Worksheet: ${title}`),
    make("p", { class: "blank" }, "Name:"),
    make(
      "p",
      {},
      "For each position, give its Grundy value, say whether it is P or N, and give a winning move if there is one.",
    ),
    problems,
    make("h1", { class: "key" }, `Answer key: ${title}`),
    answers,
  );

  const dealt = new Set();
  for (const board of boards) {
    const blanks = ["Value:", "P or N:", "Winning move:"].map((label) => make("span", { class: "blank" }, label));
    const item = problems.appendChild(make("li", {}, board, make("p", { class: "row" }, ...blanks)));
    await board.ready;
    for (let tries = 0; tries < 10 && dealt.has(board.state.position); tries++) board.deal();
    const { position } = board.state;
    dealt.add(position);
    item.prepend(make("code", {}, position));
    const { grundy, outcome, winningMoves } = await analyze(position, { misere });
    const more = winningMoves.length > LISTED_MOVES ? `; and ${winningMoves.length - LISTED_MOVES} more` : "";
    const moves = winningMoves.length
      ? `Move to: ${winningMoves.slice(0, LISTED_MOVES).join("; ")}${more}.`
      : "No move wins.";
    answers.append(make("li", {}, make("code", {}, position), ` has value ${grundy} and is ${outcome}. ${moves}`));
  }

  document.body.classList.add("printing-worksheet");
  // Some browsers return from print() at once, so the sheet stays until the next press or key.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => document.body.classList.remove("printing-worksheet"), { once: true });
  }
  print();
}
