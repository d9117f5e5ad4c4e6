const { configs } = require("@eslint/js");
const globals = require("globals");

module.exports = [
  configs.recommended,
  {
    languageOptions: { globals: { console: "readonly", process: "readonly" } },
    // A starter's methods are empty, and a test's camera is used by the starter that it goes into.
    rules: { "no-unused-vars": ["error", { args: "none", varsIgnorePattern: "^Camera$" }] },
  },
  { files: ["web/**", "tests/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/web/**", "benches/**"], languageOptions: { globals: globals.node } },
];
