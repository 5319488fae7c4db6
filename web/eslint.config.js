import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const forbid = (...group) => ({ "no-restricted-imports": ["error", { patterns: [{ group }] }] });

export default defineConfig(
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"] } },
  // Imports go one way: a page uses ui/, and ui/ uses rules/.
  { files: ["src/rules/**"], rules: forbid("../*", "preact*") },
  { files: ["src/ui/**"], rules: forbid("../puzzle/*", "../board/*") },
  // State is tested without a browser, so it uses no view.
  { files: ["src/*/state/**"], rules: forbid("../view/*", "preact*") },
);
