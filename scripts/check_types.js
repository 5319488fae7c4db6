// Type-check each project, which is a tsconfig.json, and see that no script escapes them all.

import path from "node:path";
import ts from "typescript";
import { UNCHECKED } from "../eslint.config.js";

/** @param {string} pattern */
const inPackage = (pattern) => ts.sys.readDirectory("hexsolve", undefined, [], [`**/${pattern}`]);
/** @param {string} file */
const named = (file) => path.relative(".", file).replaceAll(path.sep, "/");

const escaped = new Set(inPackage("*.js").map(named));
UNCHECKED.forEach((file) => escaped.delete(file));
const faults = ["tsconfig.json", ...inPackage("tsconfig.json")].flatMap((project) => {
  const { config, error } = ts.readConfigFile(project, ts.sys.readFile);
  const { fileNames, options, errors } = ts.parseJsonConfigFileContent(
    config,
    ts.sys,
    path.resolve(path.dirname(project)),
    { allowJs: true, checkJs: true, strict: true, noEmit: true },
  );
  fileNames.forEach((file) => escaped.delete(named(file)));
  const found = ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options));
  const ours = found.filter(({ file }) => !file || !UNCHECKED.includes(named(file.fileName)));
  return [...(error ? [error] : []), ...errors, ...ours];
});

process.stdout.write(
  ts.formatDiagnostics(faults, {
    getCanonicalFileName: (file) => file,
    getCurrentDirectory: ts.sys.getCurrentDirectory,
    getNewLine: () => "\n",
  }),
);
escaped.forEach((file) => console.log(`${file}: no tsconfig.json includes it`));
process.exitCode = faults.length || escaped.size ? 1 : 0;
