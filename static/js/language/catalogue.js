/** Catalogues of messages, whose format the head of src/text/en.properties describes. */

/** @typedef {Map<string, string>} Catalogue */
/** @typedef {Record<string, string | number>} Values */
/** @typedef {import("./translation.js").Translation} Translation */

/**
 * Parses a catalogue. It skips lines that are not messages, and messages that are blank.
 * @param {string} text
 * @returns {Catalogue}
 */
export function readCatalogue(text) {
  const lines = text.split(/\r\n?|\n/).map((line) => /^([\w.-]+)\s*=\s*(.+)$/.exec(line.trim()));
  return new Map(lines.flatMap((line) => (line ? [[line[1], line[2]]] : [])));
}

/**
 * Gives a function that makes a message, as plain text, in a translation or else in English.
 * @param {string} file The English messages.
 */
export function speaker(file) {
  const english = readCatalogue(file);
  /**
   * @param {Translation | undefined} translation
   * @param {string} key
   * @param {Values} values `count` chooses among the plural forms.
   */
  return (translation, key, values = {}) => {
    const count = Number(values.count);
    const template =
      translation?.template(key) ??
      translation?.template(`${key}.${translation.plural(count)}`) ??
      translation?.template(`${key}.other`) ??
      english.get(key) ??
      english.get(`${key}.${count === 1 ? "one" : "other"}`) ??
      key;
    return template.replace(/\{([\w-]+)\}/g, (mark, name) =>
      Object.hasOwn(values, name) ? String(values[name]) : mark,
    );
  };
}
