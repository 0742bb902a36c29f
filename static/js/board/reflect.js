/** The element's attributes, and the properties that mirror them. */

const FLAGS = ["misere", "show-grundy"];
const TEXTS = "game position heap-size counters max-step opponent first controls hints task seed theme".split(" ");

export const OBSERVED = [...FLAGS, ...TEXTS, "misère"];

/** @param {string} name */
const camelCase = (name) => name.replace(/-(.)/, (_, letter) => letter.toUpperCase());

export const PROPERTIES = [...FLAGS, ...TEXTS].map(camelCase);

/** @param {HTMLElement} prototype */
export function reflectAttributes(prototype) {
  for (const name of [...FLAGS, ...TEXTS]) {
    const isFlag = FLAGS.includes(name);
    Object.defineProperty(prototype, camelCase(name), {
      /** @this {HTMLElement} */
      get() {
        const value = this.getAttribute(name);
        return isFlag ? value !== null && !/^\W*(false|off|no|0)\W*$/i.test(value) : value;
      },
      /**
       * @this {HTMLElement}
       * @param {unknown} value
       */
      set(value) {
        if (value == null || value === false) this.removeAttribute(name);
        else this.setAttribute(name, value === true ? "" : String(value));
      },
    });
  }
}
