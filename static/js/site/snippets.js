/** The text that Share and embed hands out. Every value is escaped, so markup in one stays text. */

import { say } from "./messages.js";

/** @param {string} text */
export const escape = (text) =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll("&#38;", "&amp;");

/** @param {URLSearchParams} setup */
export const queryOf = (setup) =>
  setup
    .toString()
    .replace(/=(?=&|$)/g, "")
    .replace(/%2[89C]/g, decodeURIComponent);

/**
 * @param {URLSearchParams} setup
 * @param {string} fallback Markup that shows until the board is ready, or for good if its script cannot run.
 */
export function boardTag(setup, fallback = "") {
  const attributes = [...setup].map(([name, value]) => (value ? ` ${name}="${escape(value)}"` : ` ${name}`));
  return `<grundy-board${attributes.join("")}>${fallback}</grundy-board>`;
}

/**
 * It names the classic script, as another origin may load a module only if its host sends a CORS header.
 * @param {URL} site
 * @param {URLSearchParams} setup
 * @param {string} link
 */
export function scriptSnippet(site, setup, link) {
  const script = escape(new URL("grundy-board.standalone.js", site).href);
  const fallback = `<a href="${escape(link)}">${escape(say("share.fallback"))}</a>`;
  return `<script defer src="${script}"></script>\n${boardTag(setup, fallback)}`;
}

/**
 * @param {URL} site
 * @param {URLSearchParams} setup
 * @param {number} height
 */
export function frameSnippet(site, setup, height) {
  const address = escape(new URL(`embed.html?${queryOf(setup)}`, site).href);
  return `<iframe src="${address}" title="Grundy Board" width="100%" height="${height}" style="border:0" allowfullscreen></iframe>`;
}

/**
 * A page that needs nothing beside it.
 * @param {{ title: string, lang: string, body: string, script: string }} parts `body` and `script` are markup.
 */
export function wholePage({ title, lang, body, script }) {
  return `<!doctype html>
<html lang="${escape(lang)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escape(title)}</title>
<main style="max-width: 60rem; margin: auto; font-family: system-ui, sans-serif">${body}</main>
${script}
</html>
`;
}

/** @param {string} code */
export const inlineScript = (code) => `<script>${code.replace(/<(\/script|!--)/gi, "\\x3C$1")}</script>`;
