/** A static file server on localhost, for `scripts/serve`, the tests and the benchmarks. */

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @typedef {{ body: string | Buffer, headers: Record<string, string> }} Reply */

/**
 * The file at a URL's path, or undefined.
 * @param {string} folder
 * @param {string} path
 * @returns {Promise<Reply | undefined>}
 */
export async function fileIn(folder, path) {
  const name = normalize("/" + decodeURIComponent(path)) + (path.endsWith("/") ? "index.html" : "");
  const body = await readFile(join(folder, name)).catch(() => undefined);
  return body && { body, headers: { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" } };
}

/**
 * @param {(path: string) => Promise<Reply | undefined>} find
 * @param {number} port 0 for any that is free.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(find, port = 0) {
  const server = createServer(async (request, response) => {
    const reply = await find((request.url ?? "/").split("?")[0]).catch(() => undefined);
    response.writeHead(reply ? 200 : 404, { "Cache-Control": "no-cache", ...reply?.headers });
    response.end(reply?.body ?? "Not found");
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}/`, close });
    });
  });
}
