import js from "@eslint/js";
import globals from "globals";

const supplied = ["PACKED_BOARD", "PACKED_SOLVER", "PACKED_SITE", "RELEASE", "IS_RELEASE"];

export default [
  { ignores: ["dist", "release", "target", "fuzz", "test-results"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["static/**"],
    languageOptions: {
      globals: { ...globals.browser, ...Object.fromEntries(supplied.map((name) => [name, "readonly"])) },
    },
  },
  // Tests and benchmarks run in Node, and hand functions to a page.
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
