// What the page says: a word of help, a verdict or a hint. It has its own room, and covers nothing.

import { Button } from "../../ui/button";
import { phrase } from "../../ui/words";
import { type Attempt, pageHint, shownHint } from "../state/attempt";
import type { Verdict } from "../state/data";
import type { Hint } from "../state/hints";
import { unjudged } from "../state/judges";
import type { Visit } from "../state/visit";
import type { Controls } from "./controls";

export function Speech({ visit, act }: Controls) {
  const { attempt } = visit;
  const hint = attempt.refusal ? undefined : shownHint(attempt);
  const { tone, text } = hint ? { tone: "hint", text: hint.text } : remark(visit);
  const paging = hint?.paging;
  return (
    <section class={`speech ${tone}`}>
      <div class="words" key={visit.openings}>
        <p id="message" role="status">
          {text}
        </p>
        {alternatives(visit, hint).map((other) => (
          <p aria-hidden="true">{other}</p>
        ))}
      </div>
      {paging && (
        <div id="pager">
          <Button
            id="step-back"
            icon="left"
            label={phrase("Previous step")}
            keys=","
            enabled={paging.at > 0}
            onPress={() => act((now) => pageHint(now, -1))}
          />
          <span id="step">{stepName(hint)}</span>
          <Button
            id="step-on"
            icon="right"
            label={phrase("Next step")}
            keys="."
            primary={paging.at < paging.last}
            enabled={paging.at < paging.last}
            onPress={() => act((now) => pageHint(now, 1))}
          />
        </div>
      )}
    </section>
  );
}

function stepName({ frame, paging }: Hint): string {
  const { at, first, last } = paging!;
  const name = phrase("Step {number}", { number: frame!.number });
  return at < first || first === last ? name : `${name} · ${at - first + 1}/${last - first + 1}`;
}

function refusals(): Record<NonNullable<Attempt["refusal"]>, string> {
  return {
    given: phrase("That tile is part of the puzzle and cannot move."),
    "no tiles": phrase("You have no tiles left. Drag one, or remove it to lay it again."),
    solved: phrase("Solved! To play it once more, choose Restart."),
  };
}

/** A puzzle's note stays in view for as long as there is nothing else to say. */
function help({ attempt: { puzzle }, index }: Visit, hasBegun: boolean): string {
  const tip = hasBegun
    ? phrase("Keep going! Tap a tile that you laid to turn it.")
    : phrase("Pick a tile, turn it, then tap a cell to lay it.");
  if (!puzzle.note) return tip;
  return index === 0 && !hasBegun ? `${puzzle.note}\n${tip}` : puzzle.note;
}

function remark(visit: Visit): Verdict {
  const { refusal, tiles, puzzle } = visit.attempt;
  if (refusal) return { tone: refusal === "solved" ? "good" : "plain", text: refusals()[refusal] };
  if (visit.isSolved && puzzle.idea) {
    return {
      tone: "good",
      text: phrase("Well done! The idea was “{idea}”.", { idea: puzzle.idea }),
    };
  }
  return visit.verdict ?? { tone: "plain", text: help(visit, tiles.length > 0) };
}

/**
 * What else may be said before long. It is laid out unseen, so that the box is as tall as the
 * longest, and the table does not move under a finger.
 */
function alternatives(visit: Visit, hint?: Hint): string[] {
  const { steps, rulings = {} } = visit.attempt.puzzle;
  const usual = [
    ...[false, true].map((hasBegun) => help(visit, hasBegun)),
    ...[unjudged(), ...Object.values(rulings)].map(({ text }) => text),
    ...Object.values(refusals()),
  ];
  if (!hint?.paging) return [...new Set(usual)];
  const { first, last } = hint.paging;
  return steps.slice(first, last + 1).map(({ text }) => text);
}
