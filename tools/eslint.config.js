// ESLint's recommended rules. Names that are not declared are left to the type checker, which knows
// what the site's scripts share.
const { recommended } = require("@eslint/js").configs;

module.exports = [
  { languageOptions: { sourceType: "script" }, rules: { ...recommended.rules, "no-undef": "off", eqeqeq: "error" } },
];
