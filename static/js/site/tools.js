/** The site's wasm: the explorer, the rule builder and QR codes. Pages load it through page.js. */

import init, { mountBuilder, mountExplorer, qrCode } from "#wasm/site";
import { once, unpack } from "../wasm.js";

export const tools = once(async () => {
  await init({ module_or_path: await unpack(PACKED_SITE) });
  return { mountBuilder, mountExplorer, qrCode };
});

window.GrundyTools = tools;
