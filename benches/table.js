/** Prints Markdown tables. */

/** @param {(string | number)[]} cells */
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string[]} titles */
export function heading(...titles) {
  console.log();
  row(...titles);
  row(...titles.map(() => "---"));
}
