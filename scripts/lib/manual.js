/** Renders README.md and docs/ as the HTML manual that goes into the release's zip. */

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const STYLE = `:root { color-scheme: light dark; }
body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; font: 1.05rem/1.55 system-ui, sans-serif; }
h2, h3 { margin: 1.8em 0 0.4em; }
li { margin: 0.4em 0; }
img { max-width: 100%; }
code { font: 0.9em ui-monospace, monospace; }
:is(p, li) > code { overflow-wrap: anywhere; }
pre { padding: 0.8em; border-radius: 0.4em; background: #8882; overflow-x: auto; }
table { display: block; margin: 1em 0; border-collapse: collapse; overflow-x: auto; }
th, td { padding: 0.4em 0.7em; border: 1px solid #8886; text-align: left; vertical-align: top; }
th { background: #8882; }
@media print { nav { display: none; } pre { white-space: pre-wrap; } }
`;

/** Each file that the manual is made from, and its name in the manual's folder. */
function sourceFiles() {
  const names = new Map([["README.md", "index.html"]]);
  for (const name of readdirSync("docs").sort()) names.set(`docs/${name}`, name.replace(/\.md$/, ".html"));
  return names;
}

/**
 * Where a link in a Markdown file leads in the zip. A link to source code leads nowhere, as the zip holds none.
 * @param {string} href
 * @param {string} source The path of the Markdown file.
 * @param {Map<string, string>} names
 */
function addressInZip(href, source, names) {
  if (/^(#|[a-z]+:)/.test(href)) return href;
  const [path, anchor] = href.split("#");
  const target = posix.join(posix.dirname(source), path);
  const name = target === "LICENSE" ? "../LICENSE.txt" : names.get(target);
  return name && anchor ? `${name}#${anchor}` : name;
}

/**
 * @param {string} source The path of a Markdown file.
 * @param {Map<string, string>} names
 */
function renderPage(source, names) {
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if (token.type === "link" || token.type === "image") token.href = addressInZip(token.href, source, names) ?? "";
    },
    renderer: {
      // Returning false leaves the link to the usual renderer.
      link({ href, tokens }) {
        return href ? false : this.parser.parseInline(tokens);
      },
    },
  });
  const body = marked.parse(readFileSync(source, "utf8"), { async: false });
  const heading = body.match(/<h1[^>]*>(.*?)<\/h1>/)?.[1];
  if (!heading) throw new Error(`${source} has no title`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading} · Manual</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="manual.css">
<nav><a href="../START-HERE.html">Start here</a> · <a href="index.html#manual">Contents of the manual</a></nav>
<main>
${body}</main>
</html>
`;
}

/**
 * The files that the zip has in addition to those of dist/, or in place of them, by their paths in the site's folder.
 * @param {string} startPage The text of START-HERE.html. It names pages of the manual but does not link to them,
 *   because a site that is deployed from dist/ has no manual. The zip's copy gets the links.
 * @returns {Record<string, Buffer>}
 */
export function manualFiles(startPage) {
  const names = sourceFiles();
  /** @type {Record<string, Buffer>} */
  const files = {
    "START-HERE.html": Buffer.from(startPage.replace(/<code>(manual\/[\w-]+\.html)<\/code>/g, '<a href="$1">$&</a>')),
    "manual/manual.css": Buffer.from(STYLE),
  };
  for (const [source, name] of names) {
    files[`manual/${name}`] = source.endsWith(".md") ? Buffer.from(renderPage(source, names)) : readFileSync(source);
  }
  return files;
}
