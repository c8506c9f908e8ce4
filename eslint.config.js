import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["assets", "dist", "target", "tests/cases"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["js/**", "package/**"], languageOptions: { globals: globals.browser } },
  // Tests run in Node, and send functions into the page.
  { files: ["*.js", "benches/**", "crates/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
