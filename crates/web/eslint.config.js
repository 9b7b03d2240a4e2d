import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["site/worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["site/boot.js"], languageOptions: { globals: globals.browser } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser, later: "readonly", wasm_bindgen: "readonly" } } },
];
