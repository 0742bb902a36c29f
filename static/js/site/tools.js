/** The site's wasm: the explorer, the rule builder, the teacher's page and QR codes. Pages load it through page.js. */

import init, { MountedExplorer, MountedMisereExplorer, MountedBuilder, MountedTeach, qrCode } from "#built/site";
import { once } from "../tasks.js";
import { compilePacked } from "../wasm.js";

export const tools = once(async () => {
  await init({ module_or_path: await compilePacked(PACKED_SITE) });
  return { MountedExplorer, MountedMisereExplorer, MountedBuilder, MountedTeach, qrCode };
});

window.GrundyTools = tools;
