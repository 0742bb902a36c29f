/** Finds the catalogues for a language tag: those that come with the board, and those that the page supplies. */

import { once } from "../tasks.js";
import { readCatalogue } from "./catalogue.js";
import { Translation } from "./translation.js";

/** @typedef {Record<string, () => Promise<string>>} Shipped A loader for each catalogue, by language tag. */
/** @typedef {() => Promise<import("./catalogue.js").Catalogue>} Source */
/** @typedef {{ tag: string, sources: Source[] }} Choice The later sources overrule the earlier. English has none. */

export const SUPPLIED = "[data-grundy-lang]";

/** @param {URL | string} url */
export async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.text();
}

/**
 * The tags that a written one falls back through, the most general first: `es`, `es-mx`.
 * @param {string} written
 */
function lineage(written) {
  const subtags = written.trim().toLowerCase().split(/[-_]/);
  return subtags.map((_, index) => subtags.slice(0, index + 1).join("-"));
}

/** @param {() => Promise<string>} read */
const source = (read) => once(async () => readCatalogue(await read()));

export class Catalogues {
  /** @type {Map<string, Source>} */
  #shipped;
  /** @type {WeakMap<Element, Source>} */
  #supplied = new WeakMap();

  /** @param {Shipped} shipped */
  constructor(shipped) {
    this.#shipped = new Map(Object.entries(shipped).map(([tag, read]) => [tag, source(read)]));
  }

  /** @param {Element} element A link to a catalogue, or an element that holds one. */
  #sourceIn(element) {
    const href = element.getAttribute("href");
    const read = async () => (href ? fetchText(new URL(href, element.baseURI)) : (element.textContent ?? ""));
    const known = this.#supplied.get(element) ?? source(read);
    this.#supplied.set(element, known);
    return known;
  }

  /**
   * @param {string} written As in HTML's `lang`.
   * @param {Document} page
   * @returns {Choice}
   */
  choose(written, page) {
    const tags = lineage(written);
    const offers = [...page.querySelectorAll(SUPPLIED)];
    const sources = tags.flatMap((tag) => {
      const own = offers.filter((offer) => lineage(offer.getAttribute("data-grundy-lang") ?? "").at(-1) === tag);
      return [this.#shipped.get(tag) ?? [], own.map((offer) => this.#sourceIn(offer))].flat();
    });
    return { tag: tags[0], sources };
  }
}

/**
 * A catalogue that cannot be loaded is skipped, and its messages are treated as missing.
 * @param {Choice} choice
 */
export async function translationOf({ tag, sources }) {
  const loaded = await Promise.allSettled(sources.map((load) => load()));
  const messages = new Map(
    loaded.flatMap((catalogue) => (catalogue.status === "fulfilled" ? [...catalogue.value] : [])),
  );
  return messages.size && /^[a-z]{2,3}$/.test(tag) ? new Translation(tag, messages) : undefined;
}
