import { execFileSync } from "node:child_process";

/** The cases that `scripts/cases/NAME.py` writes, with hexsolve's own answers to them. */
export function cases<T>(name: string): T {
  const json = execFileSync("python", ["-m", `scripts.cases.${name}`], {
    cwd: new URL("../..", import.meta.url),
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return JSON.parse(json);
}
