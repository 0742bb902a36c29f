/** Which language the site is wanted in: that of the address, the one that was chosen, or the browser's. */

import { localStore, sessionStore } from "./storage.js";

/** @param {string | null} written Such as `es-MX`. */
function known(written) {
  const tag = written?.trim().toLowerCase().split(/[-_]/)[0] ?? "";
  return Object.hasOwn(LANGUAGE_NAMES, tag) ? tag : undefined;
}

export const languageInAddress = () => known(new URLSearchParams(location.search.replaceAll("&amp;", "&")).get("lang"));

export const browserLanguage = () => navigator.languages.map(known).find(Boolean) ?? "en";

const chosenLanguage = () => languageInAddress() ?? known(sessionStore.get("lang")) ?? known(localStore.get("lang"));

export const wantedLanguage = () => chosenLanguage() ?? browserLanguage();

/**
 * The language to put in a shared link. It is undefined if English is only the default, so the reader's own applies.
 */
export const languageToShare = () => chosenLanguage() ?? (browserLanguage() === "en" ? undefined : browserLanguage());
