/** Shortens the names of a wasm file's imports. Each ends in a hash, which does not compress. */

const IMPORT_SECTION = 2;

/** @param {number} value @returns {number[]} */
const leb128 = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...leb128(value >> 7)]);

/**
 * @param {Buffer} wasm
 * @param {string} glue The JavaScript that supplies the imports.
 */
export function shortenImports(wasm, glue) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = wasm[at] >= 128;
      value += (wasm[at++] % 128) << shift;
    }
    return value;
  };

  for (;;) {
    const [start, id, size] = [at, wasm[at++], number()];
    if (at + size > wasm.length || id === undefined) throw new Error("The wasm file has no imports.");
    if (id === IMPORT_SECTION) {
      let section = wasm.toString("latin1", at, at + size);
      for (const [index, { name }] of WebAssembly.Module.imports(
        new WebAssembly.Module(new Uint8Array(wasm)),
      ).entries()) {
        const short = `_w${index}`;
        section = section.replace(String.fromCharCode(name.length) + name, String.fromCharCode(short.length) + short);
        glue = glue.replace(new RegExp(`\\b${name}\\b`, "g"), short);
      }
      const head = Buffer.from([IMPORT_SECTION, ...leb128(section.length)]);
      return {
        glue,
        wasm: Buffer.concat([wasm.subarray(0, start), head, Buffer.from(section, "latin1"), wasm.subarray(at + size)]),
      };
    }
    at += size;
  }
}
