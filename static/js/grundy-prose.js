/** Draws Markdown, with the TeX between dollar signs as MathML. It is a download of its own. */

import { tex } from "@mdit/plugin-tex";
import MarkdownIt from "markdown-it";
import temml from "temml";

// A set arrives in a link, so its text is not trusted. By default, HTML and links to scripts are left as text.
// Pictures are off too, because they would make a request to someone else's server.
const markdown = new MarkdownIt({ breaks: true }).disable("image");
markdown.use(tex, {
  /** @type {(source: string, isBlock: boolean) => string} */
  render: (source, isBlock) => `<span data-tex="${isBlock ? "block" : ""}">${markdown.utils.escapeHtml(source)}</span>`,
});

/**
 * @param {string} text
 * @param {HTMLElement} place
 */
export function render(text, place) {
  place.innerHTML = markdown.render(text);
  for (const link of place.querySelectorAll("a")) Object.assign(link, { target: "_blank", rel: "noreferrer" });
  for (const formula of place.querySelectorAll("span")) {
    const source = formula.textContent ?? "";
    try {
      temml.render(source, formula, {
        displayMode: formula.dataset.tex === "block",
        throwOnError: true,
        maxSize: [20, 200],
      });
    } catch {
      formula.textContent = `$${source}$`;
    }
  }
}
