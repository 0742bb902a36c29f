import css from "@eslint/css";
import js from "@eslint/js";
import typescriptParser from "@typescript-eslint/parser";
import baseline from "eslint-plugin-baseline-js";
import globals from "globals";

const supplied = [
  "PACKED_CLASSROOM",
  "PACKED_LANGUAGES",
  "LANGUAGE_NAMES",
  "EMBEDDING_FILES",
  "PACKED_SOLVER",
  "PACKED_SITE",
  "RELEASE",
  "IS_RELEASE",
  "BUILD_ID",
  "ELEMENT_MESSAGES",
];

/** The browsers in package.json all came out after this year, so they have all of its Baseline features. */
const BASELINE_YEAR = 2022;

/** The lists name features outside that Baseline which those browsers have, or which the pages can do without. */
const scriptFeatures = {
  available: BASELINE_YEAR,
  includeWebApis: { preset: "type-aware" },
  includeJsBuiltins: { preset: "type-aware" },
  ignoreFeatures: [
    "autonomous-custom-elements",
    "compression-streams",
    "constructed-stylesheets",
    "print",
    // Every browser has the parts of this that the sounds use.
    "web-audio",
    // A browser that lacks this hint ignores it.
    "canvas-2d-willreadfrequently",
    // An iPhone lacks this, so the scripts look at document.fullscreenEnabled first.
    "fullscreen",
  ],
};

const styleFeatures = {
  available: BASELINE_YEAR,
  allowAtRules: ["container"],
  allowFunctions: ["color-mix"],
  allowProperties: [
    "accent-color",
    "container",
    "container-type",
    "outline",
    "overscroll-behavior",
    "resize",
    // Write the -webkit- form before each of these two.
    "print-color-adjust",
    "user-select",
  ],
  allowSelectors: ["fullscreen", "has"],
  allowUnits: ["cqi"],
};

export default [
  { ignores: ["dist", "release", "target", "fuzz", "test-results"] },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["static/**/*.js"],
    languageOptions: {
      // Only its type shows that `a.union(b)` calls a method of Set.
      parser: typescriptParser,
      parserOptions: { projectService: true },
      globals: { ...globals.browser, ...Object.fromEntries(supplied.map((name) => [name, "readonly"])) },
    },
    plugins: { baseline },
    rules: { "baseline/use-baseline": ["error", scriptFeatures] },
  },
  {
    files: ["static/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", styleFeatures] },
  },
  // Tests and benchmarks run in Node, and hand functions to a page.
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["tests/**/*.js"],
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "waitForTimeout", message: "Wait for a condition, or move time on with page.clock." },
      ],
    },
  },
];
