import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page.js", "drop.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["offline.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["bot.js"], languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } } },
  { files: ["tests/*"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
