/** What the play page needs to know about a link or a save. See docs/formats.md. */

/** Only a link can set these: the set-up form has no way to take them off again. */
const SET_BY_LINK = ["task", "seed", "variant", "hints", "theme", "explain"];

/** @param {string} link */
export function isFreePlay(link) {
  const setup = new URLSearchParams(link);
  return SET_BY_LINK.every((name) => !setup.get(name)?.trim());
}

/**
 * Whether the seed is `ask`. The board ignores case, spaces and quotes round the word.
 * @param {string} link
 */
export function asksName(link) {
  const seed = new URLSearchParams(link).get("seed") ?? "";
  return (
    seed
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s\p{Cf}\p{Quotation_Mark}`]/gu, "") === "ask"
  );
}

/** @param {string} saved */
export function readSave(saved) {
  const fields = new URLSearchParams(saved);
  return {
    version: Number(fields.get("grundy-save")),
    start: fields.get("start") ?? "",
    name: fields.get("name"),
    /** Whether it is an exercise that is neither solved nor given up. */
    taskOpen: fields.get("task")?.split(".")[0] === "0",
    taskSolved: fields.get("task")?.split(".")[0] === "1",
    /** Whether it holds a label, a typed value or a winning move that was found. */
    hasAnswer: fields.getAll("entry").some(Boolean) || Boolean(fields.get("found")),
    /** Whether it holds no move and no answer. */
    untouched:
      !fields.get("moves") && !fields.has("entry") && !/[1-9]/.test(fields.get("task") ?? "") && !fields.get("found"),
  };
}
