const browser = `AbortController clearTimeout crypto document fetch localStorage location navigator
  setTimeout window`.split(/\s+/);
const rules = `eqeqeq no-cond-assign no-constant-condition no-dupe-class-members no-dupe-keys no-empty
  no-eval no-fallthrough no-implied-eval no-new-func no-redeclare no-self-assign no-shadow no-undef
  no-unreachable no-unsafe-optional-chaining no-unused-vars no-var prefer-const`.split(/\s+/);
// A player's name must never be read as HTML.
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];

export default [
  {
    languageOptions: { globals: Object.fromEntries(browser.map((name) => [name, "readonly"])) },
    rules: {
      ...Object.fromEntries(rules.map((rule) => [rule, "error"])),
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property }))],
    },
  },
];
