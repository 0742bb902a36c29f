/** How the tests and the benchmarks start Chromium. */

if (!process.env.CHROMIUM) throw new Error("Set CHROMIUM to the browser's path, or use scripts/test.");

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"],
};
