/** `<grundy-prose>`: a teacher's words, in Markdown with mathematics. Its libraries load only if a text needs them. */

/**
 * Whether a text has any sign that could be Markdown or mathematics.
 * @param {string} text
 */
export const hasMarkup = (text) => /[$*_`[\\#>|~\n]|^\s*([-+]|\d+[.)])\s|<\w+:/.test(text);

/** @param {() => Promise<typeof import("../grundy-prose.js")>} loadRenderer */
export function defineProse(loadRenderer) {
  class GrundyProseElement extends HTMLElement {
    static observedAttributes = ["markdown"];
    /** Resolves once the text is drawn. If the libraries cannot be loaded, it stays as it was typed. */
    ready = Promise.resolve();

    connectedCallback() {
      this.style.display = "block";
      this.#draw();
    }

    attributeChangedCallback() {
      if (this.isConnected) this.#draw();
    }

    #draw() {
      const markdown = this.getAttribute("markdown") ?? "";
      this.textContent = markdown;
      if (!hasMarkup(markdown)) return;
      this.ready = loadRenderer().then(
        ({ render }) => void (markdown === this.getAttribute("markdown") && render(markdown, this)),
        () => {},
      );
    }
  }

  customElements.define("grundy-prose", GrundyProseElement);
}
