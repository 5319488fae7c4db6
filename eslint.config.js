import js from "@eslint/js";

/** The scripts that are older than these checks. Every other script is held to them. */
export const UNCHECKED = ["common", "puzzle", "rules", "table", "tray"].map(
  (name) => `hexsolve/draw/web/${name}.js`,
);

export default [
  { ignores: [...UNCHECKED, "build/", ".venv/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-undef": "off", // the type check knows every name, across files too
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    // The scripts of a page share one scope, so a name at the top may be used in another file.
    files: ["hexsolve/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
