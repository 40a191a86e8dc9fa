import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // Later syntax would stop the oldest browsers that docs/phones.md names.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-nested-ternary": "error",
      "no-shadow": "error",
      "no-unused-expressions": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["**/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.es2021 },
    rules: { "no-var": "off" },
  },
];
