/** Where the bytes of the board's wasm go, by the names that its functions have before wasm-opt. */

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Reader, SECTION, section } from "../scripts/lib/wasm.js";
import { heading, row } from "./table.js";

const FUNCTION_NAMES = 1;

/** A function belongs to the first of these that fits its name. @type {[string, RegExp][]} */
const OWNERS = [
  ["Views, input and their words (`ui`)", /^<?grundy_board\S*?::ui::|Stateful>::(view|props_changed)/],
  ["The reducer (`play`)", /^<?grundy_board\S*?::play::/],
  ["The engine", /^<?grundy_board\S*?::engine::/],
  ["Exports and bindings", /^<?(grundy_board|wasm_bindgen|js_sys|web_sys|gloo)|^(mounted_|__wb)| shim$/],
  ["Yew, with its maps", /yew|hashbrown|indexmap|btree|::hash::/],
  ["The standard library and the allocator", /^/],
];

const wasm = readFileSync("target/wasm-bindgen/release/board_bg.wasm");
const module = new WebAssembly.Module(new Uint8Array(wasm));
const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;

const nameSection = new Reader(Buffer.from(WebAssembly.Module.customSections(module, "name")[0]));
const list = new Reader(nameSection.section(FUNCTION_NAMES).body);
const names = new Map(Array.from({ length: list.number() }, () => [list.number() - imported, String(list.block())]));

const code = new Reader(section(wasm, SECTION.code).body);
const functions = Array.from({ length: code.number() }, (_, index) => ({
  body: code.block(),
  owner: OWNERS.find(([, pattern]) => pattern.test(names.get(index) ?? ""))?.[0],
}));

/** @param {Buffer} bytes */
const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;
const parts = OWNERS.map(([name]) => ({
  name,
  size: gzipped(Buffer.concat(functions.filter(({ owner }) => owner === name).map(({ body }) => body))),
}));
parts.push({ name: "Text and other constants", size: gzipped(section(wasm, SECTION.data).body) });

const total = parts.reduce((sum, { size }) => sum + size, 0);
heading("Part of the board's wasm", "Share, gzipped");
for (const { name, size } of parts.toSorted((a, b) => b.size - a.size))
  row(name, `${Math.round((100 * size) / total)}%`);
