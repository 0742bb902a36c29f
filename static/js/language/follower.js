/** Keeps an element's translation in step with the nearest `lang`. */

import { SUPPLIED, translationOf } from "./catalogues.js";

/** How long a first drawing waits for its language before it goes ahead in English. */
const PATIENCE_MS = 2000;

/** @type {Set<LanguageFollower>} */
const followers = new Set();
/** @type {WeakSet<Node>} */
const watched = new WeakSet();

/** @param {MutationRecord} record */
const couldMatter = ({ type, addedNodes }) =>
  type === "attributes" ||
  [...addedNodes].some((node) => node instanceof Element && (node.matches(SUPPLIED) || node.querySelector(SUPPLIED)));

const lookAgain = () => followers.forEach((follower) => follower.look());

/** @param {Node} root A document or a shadow root. */
function watch(root) {
  if (watched.has(root)) return;
  watched.add(root);
  const changes = new MutationObserver((records) => records.some(couldMatter) && lookAgain());
  changes.observe(root, { attributeFilter: ["lang"], childList: true, subtree: true });
  root.addEventListener("DOMContentLoaded", lookAgain);
}

/**
 * @param {Element} element
 * @returns {string}
 */
function nearestLang(element) {
  const root = element.getRootNode();
  watch(root);
  const { host } = /** @type {Partial<ShadowRoot>} */ (root);
  return element.closest("[lang]")?.getAttribute("lang") ?? (host instanceof Element ? nearestLang(host) : "");
}

export class LanguageFollower {
  /** Undefined for English. @type {import("./translation.js").Translation | undefined} */
  translation;
  /** Whether the first language is still on its way. */
  isAwaited = false;
  #element;
  #catalogues;
  #changed;
  /** @type {import("./catalogues.js").Source[] | undefined} */
  #sources;

  /**
   * @param {Element} element
   * @param {import("./catalogues.js").Catalogues} catalogues
   * @param {() => void} changed Is called after each change to `translation` or `isAwaited`.
   */
  constructor(element, catalogues, changed) {
    this.#element = element;
    this.#catalogues = catalogues;
    this.#changed = changed;
  }

  start() {
    followers.add(this);
    watch(this.#element.ownerDocument);
    this.look();
  }

  stop() {
    followers.delete(this);
  }

  async look() {
    const choice = this.#catalogues.choose(nearestLang(this.#element), this.#element.ownerDocument);
    const old = this.#sources ?? [];
    const { sources } = choice;
    if (old.length === sources.length && old.every((source, index) => source === sources[index])) return;
    this.isAwaited ||= !this.#sources;
    this.#sources = sources;
    const timer = setTimeout(() => this.isAwaited && this.#settle(undefined), PATIENCE_MS);
    const translation = await translationOf(choice);
    clearTimeout(timer);
    if (this.#sources === sources) this.#settle(translation);
  }

  /** @param {LanguageFollower["translation"]} translation */
  #settle(translation) {
    this.translation = translation;
    this.isAwaited = false;
    this.#changed();
  }
}
