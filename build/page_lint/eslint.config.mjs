import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";

import browsers from "./browsers.mjs";

// A player's name must never be read as HTML.
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];
// The compat plugin cannot tell what a property belongs to. These are too new, or need HTTPS.
const missing = ["inert", "showModal", "showPopover", "checkVisibility", "randomUUID", "wakeLock", "clipboard"];

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  esX.configs["flat/restrict-to-es2021"], // the last edition that those browsers have whole
  {
    languageOptions: { globals: globals.browser },
    settings: { browsers, "es-x": { aggressive: true } },
    rules: {
      ...Object.fromEntries(["eqeqeq", "no-eval", "no-implied-eval", "no-new-func", "no-shadow", "no-var", "prefer-const"].map((rule) => [rule, "error"])),
      "no-restricted-properties": ["error", ...[...markup, ...missing].map((property) => ({ property }))],
    },
  },
  { files: ["**/start.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-var": "off" } },
];
