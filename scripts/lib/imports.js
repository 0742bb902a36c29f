/** Shortens the names of a wasm file's imports. Each ends in a hash, which does not compress. */

import { SECTION, section } from "./wasm.js";

/** @param {number} value @returns {number[]} */
const leb128 = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...leb128(value >> 7)]);

/**
 * @param {Buffer} wasm
 * @param {string} glue The JavaScript that supplies the imports.
 */
export function shortenImports(wasm, glue) {
  const { start, end, body } = section(wasm, SECTION.imports);
  let imports = body.toString("latin1");
  const module = new WebAssembly.Module(new Uint8Array(wasm));
  for (const [index, { name }] of WebAssembly.Module.imports(module).entries()) {
    const short = `_w${index}`;
    imports = imports.replace(String.fromCharCode(name.length) + name, String.fromCharCode(short.length) + short);
    glue = glue.replace(new RegExp(`\\b${name}\\b`, "g"), short);
  }
  const head = Buffer.from([SECTION.imports, ...leb128(imports.length)]);
  return {
    glue,
    wasm: Buffer.concat([wasm.subarray(0, start), head, Buffer.from(imports, "latin1"), wasm.subarray(end)]),
  };
}
