import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist*/", "target/", "**/target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/**"], languageOptions: { globals: globals.browser } },
  { files: ["static/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["static/worker_loader.js"], languageOptions: { globals: globals.worker } },
  { ignores: ["static/**"], languageOptions: { globals: globals.node } },
  // Specs and benchmarks also hold functions that run in the page.
  { files: ["tests/**", "bench/**"], languageOptions: { globals: globals.browser } },
];
