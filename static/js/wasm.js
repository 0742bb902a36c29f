/** Compiles a wasm module, either from a download or from bytes that are packed into the script. */

/**
 * @param {URL} url
 * @param {RequestInit} options
 */
async function download(url, options) {
  // Node cannot fetch a file: URL. This avoids importing node:fs, because bundlers would try to include it.
  const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files) return WebAssembly.compile(await files.readFile(url));
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // Streaming needs the right MIME type, which many hosts do not send.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  const bytes = await response.arrayBuffer();
  if (!WebAssembly.validate(bytes)) throw new Error(`${url} answered with something other than WebAssembly`);
  return WebAssembly.compile(bytes);
}

/** @param {WebAssembly.Module} module */
const isOfThisBuild = (module) =>
  WebAssembly.Module.customSections(module, "grundy-build").some((id) => new TextDecoder().decode(id) === BUILD_ID);

/**
 * Downloads and compiles the wasm file that was built with this script. One from another build may
 * link, and then crash.
 * @param {URL} url
 * @param {AbortSignal} [signal]
 */
export async function compile(url, signal) {
  const cached = await download(url, { signal });
  if (isOfThisBuild(cached)) return cached;
  // The query gets past caches that lie beyond the browser's own.
  const fresh = await download(new URL(`?build=${BUILD_ID}`, url), { signal, cache: "reload" });
  if (isOfThisBuild(fresh)) return fresh;
  throw new Error(`${url} and its script come from different builds`);
}

/**
 * A file that the build has gzipped and written into the script as base64.
 * @param {string} packed
 */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  // Not through a Blob, which WebKit cannot always read in a sandboxed frame.
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream);
}

/** @param {string} packed */
export const compilePacked = async (packed) => WebAssembly.compile(await unpack(packed).arrayBuffer());
