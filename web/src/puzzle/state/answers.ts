// A hand-in as a file, in the format hexsolve-answers/1.

import { tileJson } from "../../rules/tiles";
import { phraseIn } from "../../ui/words";
import type { HandIn } from "./code";

const LONGEST_FILE_NAME = 56;

/** Work that is not finished is no answer, and is left out. */
export function answersFile({ name, pupil, pack, saved, answers }: HandIn) {
  return {
    format: "hexsolve-answers/1",
    name,
    pupil,
    ...(pack && { pack }),
    saved: new Date(1000 * saved).toISOString().replace(".000", ""),
    answers: answers
      .filter(({ finished }) => finished)
      .map(({ id, tiles, hints }) => ({ id, tiles: tiles.map(tileJson), ...(hints && { hints }) })),
  };
}

/** Letters of any script stay. Nothing else is safe in a file's name on every system. */
export function answersFileName(name: string): string {
  const words = [phraseIn("file name", "answers"), ...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])];
  return `${[...words.join("-")].slice(0, LONGEST_FILE_NAME).join("")}.json`;
}
