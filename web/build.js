// Bundle each page into the Python package.
//
//   npm run build            every page
//   npm run build puzzle     one page
//   node build.js --check    fail if a committed bundle is not what its sources give

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";

/** The oldest browsers that the pages support. `src/ui/start.tsx` turns older ones away. */
const BROWSERS = ["chrome108", "firefox101", "safari15.4"];
const PAGES = ["puzzle", "board"].filter((page) => existsSync(`src/${page}/main.tsx`));
const LICENCE = readFileSync("node_modules/preact/LICENSE", "utf8").replace(/\s+/g, " ");

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" } },
  allowPositionals: true,
});

for (const page of positionals.length ? positionals : PAGES) {
  const { outputFiles } = buildSync({
    entryPoints: [`src/${page}/main.tsx`],
    outfile: `../hexsolve/draw/web/${page}/bundle.js`,
    banner: { js: `/* This script includes Preact. ${LICENCE}*/` },
    target: BROWSERS,
    bundle: true,
    minify: true,
    write: false,
  });
  for (const { path, text } of outputFiles) {
    if (!values.check) writeFileSync(path, text);
    else if (readFileSync(path, "utf8") !== text) {
      process.stderr.write(`${path} is out of date: run "npm run build" in web/\n`);
      process.exitCode = 1;
    }
  }
}
