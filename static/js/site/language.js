/** Puts a page of the site in its language, and runs the language menu. */

import { make } from "../dom.js";
import { translationOf } from "../language/catalogues.js";
import { addressQuery, setAddress } from "./address.js";
import { languageInAddress, wantedLanguage } from "./language-choice.js";
import { byId, notify, services, withdrawNotice } from "./page.js";
import { localStore, sessionStore } from "./storage.js";
import { say, speakIn } from "./messages.js";

/** @param {string} tag */
const loadTranslation = async (tag) => translationOf((await services()).catalogues.choose(tag, document));

/** @param {string} tag */
const notLoaded = (tag) => say("site.no-language", { language: LANGUAGE_NAMES[tag] });

/**
 * Gives undefined for English, and throws if another of the site's languages cannot be loaded.
 * @param {string} tag
 */
export async function translationFor(tag) {
  const translation = await loadTranslation(tag);
  if (!translation && tag !== "en" && Object.hasOwn(LANGUAGE_NAMES, tag)) throw new Error(notLoaded(tag));
  return translation;
}

/**
 * The stored choice stays as it is, so that the next page tries that language again.
 * @param {string} wanted
 */
async function fallBackToEnglish(wanted) {
  byId("language", "select").value = "en";
  await showIn("en");
  notify("language", notLoaded(wanted));
}

/**
 * Markup names its messages in `data-text` and `data-label`. Prose that is in English alone says
 * `lang="en"`, and what is translated within it says `data-spoken`.
 * @param {string} tag
 * @returns {Promise<void>}
 */
async function showIn(tag) {
  document.documentElement.lang = tag;
  for (const element of document.querySelectorAll("[data-spoken], .lesson grundy-board"))
    element.setAttribute("lang", tag);
  const translation = await loadTranslation(tag);
  if (document.documentElement.lang !== tag) return;
  if (!translation && tag !== "en") return fallBackToEnglish(tag);
  withdrawNotice("language");
  speakIn(translation);
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  }
}

/** Resolves once the page's words are in its language. */
export function startLanguage() {
  const menu = byId("language", "select");
  menu.append(...Object.entries(LANGUAGE_NAMES).map(([tag, name]) => make("option", { value: tag, lang: tag }, name)));
  menu.value = wantedLanguage();
  menu.parentElement?.removeAttribute("hidden");
  // A language from a link lasts for this visit. One chosen in the menu is stored permanently.
  if (languageInAddress()) sessionStore.set("lang", menu.value);
  menu.onchange = () => {
    for (const store of [sessionStore, localStore]) store.set("lang", menu.value);
    if (languageInAddress()) setAddress(addressQuery(), "replaceState", menu.value);
    showIn(menu.value);
  };
  return showIn(menu.value);
}
