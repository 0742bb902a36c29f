/** `<grundy-set>`: only its public interface. The behaviour is in ../classroom/set.js, which loads on first use. */

import { LanguageFollower } from "../language/follower.js";
import { message } from "./messages.js";
import { Readiness } from "./readiness.js";
import { upgrade } from "./reflect.js";

const ATTRIBUTES = ["name", "key", "student", "attempts", "credit", "reveal", "report"];

/** @param {import("./internals.js").Services} services */
export function defineSet({ classroom, catalogues }) {
  class GrundySetElement extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    static {
      for (const name of ATTRIBUTES) {
        Object.defineProperty(this.prototype, name, {
          /** @this {Element} */
          get() {
            return this.getAttribute(name);
          },
          /**
           * @this {Element}
           * @param {unknown} value
           */
          set(value) {
            if (value == null) this.removeAttribute(name);
            else this.setAttribute(name, String(value));
          },
        });
      }
    }

    #root = this.attachShadow({ mode: "open" });
    #readiness = new Readiness();
    #language = new LanguageFollower(this, catalogues, () => this.#running?.translate());
    /** @type {import("../classroom/set.js").RunningSet | undefined} */
    #running;

    async connectedCallback() {
      upgrade(this, ATTRIBUTES);
      if (!this.#running) this.#root.replaceChildren(document.createElement("slot"));
      this.#readiness.tryAgain();
      this.#language.start();
      try {
        const { runSet } = await classroom();
        this.#running ??= runSet({
          element: this,
          root: this.#root,
          readiness: this.#readiness,
          language: this.#language,
        });
        if (this.isConnected) this.#running.connect();
      } catch (cause) {
        const textContent = message("no-classroom", this.#language.translation, /** @type {Error} */ (cause));
        this.#root.prepend(Object.assign(document.createElement("p"), { textContent, role: "alert", part: "error" }));
        this.#readiness.fail(new Error(textContent, { cause }));
      }
    }

    disconnectedCallback() {
      this.#language.stop();
      this.#running?.disconnect();
    }

    /**
     * @param {string} _name
     * @param {string | null} old
     * @param {string | null} value
     */
    attributeChangedCallback(_name, old, value) {
      if (old !== value) this.#running?.restart();
    }

    get ready() {
      if (this.isConnected) this.#running?.follow();
      return this.#readiness.promise;
    }

    get result() {
      return this.#running?.result ?? { student: null, score: 0, problems: [] };
    }

    handIn() {
      const text = this.#running?.handIn();
      if (!text) throw new Error(message("set-not-ready"));
      return text;
    }

    /** @param {string} text */
    async mark(text) {
      return (await classroom()).markOne(this, String(text), this.#language.translation);
    }
  }

  customElements.define("grundy-set", GrundySetElement);
}
