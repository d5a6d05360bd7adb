import browsers from "./browsers.mjs";

export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist: browsers }],
    // The plugin does not know container units, which need iOS 16.
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "no-descending-specificity": null, // rules are grouped by the part of the page
  },
};
