/** The element's attributes, and the properties that mirror them. */

const FLAGS = ["misere", "show-grundy"];
const TEXTS =
  "game position heap-size counters max-step opponent first controls hints task seed theme view explain moves variant question key points".split(
    " ",
  );
const NAMES = [...FLAGS, ...TEXTS];

export const OBSERVED = [...NAMES, "misère"];

/** @param {string} name */
const camelCase = (name) => name.replace(/-(.)/, (_, letter) => letter.toUpperCase());

export const PROPERTIES = NAMES.map(camelCase);

/** @param {string} name */
const letters = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");

/**
 * The attribute that a name stands for, whatever its case, accents, spaces and hyphens.
 * @param {string} written
 */
export const attributeNamed = (written) => NAMES.find((name) => letters(name) === letters(written));

/**
 * @param {Element} element
 * @param {string} name
 */
const spellings = (element, name) => element.getAttributeNames().filter((written) => attributeNamed(written) === name);

/**
 * Sets or removes an attribute, and removes any other spelling of it.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value
 */
export function writeAttribute(element, name, value) {
  for (const written of spellings(element, name)) {
    if (written !== name || value === null) element.removeAttribute(written);
  }
  if (value !== null) element.setAttribute(name, value);
}

/**
 * @template {HTMLElement} T
 * @param {T} prototype
 * @param {(element: T, name: string, value: string | null) => void} assigned Is called on every assignment, even
 *   one that leaves the attributes as they were.
 */
export function reflectAttributes(prototype, assigned) {
  for (const name of NAMES) {
    const isFlag = FLAGS.includes(name);
    Object.defineProperty(prototype, camelCase(name), {
      /** @this {T} */
      get() {
        const value = this.getAttribute(spellings(this, name).at(-1) ?? name);
        return isFlag ? value !== null && !/^\W*(false|off|no|0)\W*$/i.test(value) : value;
      },
      /**
       * @this {T}
       * @param {unknown} given
       */
      set(given) {
        const value = given == null || given === false ? null : given === true ? "" : String(given);
        writeAttribute(this, name, value);
        assigned(this, name, value);
      },
    });
  }
}

/**
 * An element's attributes, as names and values.
 * @param {Element} element
 */
export const settingsOf = (element) => [...element.attributes].map(({ name, value }) => [name, value]);

/**
 * Whether a board is an exercise in a set, which then tells it what to show.
 * @param {Element} board
 */
export const isProblem = (board) =>
  board.closest("grundy-set") !== null && spellings(board, "task").some((name) => board.getAttribute(name)?.trim());

/**
 * Properties that were set before the element was defined hide its accessors. This sets them again through those.
 * @param {Element} element
 * @param {string[]} properties
 */
export function upgrade(element, properties) {
  for (const name of Object.keys(element).filter((name) => properties.includes(name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
