/** Serves dist/ and prints the address. */

import { fileIn, serve } from "./server.js";

/** @param {string} path */
const find = (path) => fileIn("dist", path);

const { url } = await (process.env.PORT
  ? serve(find, Number(process.env.PORT))
  : serve(find, 8080).catch(() => serve(find)));
console.log(`Grundy Board is at ${url} (Ctrl+C stops it)`);
