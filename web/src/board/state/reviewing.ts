// Finding a line's review, and judging another try at one of its mistakes.

import { sameTile, type Tile } from "../../rules/tiles";
import type { BoardData, Judgement, Review, ReviewedMove } from "./data";
import { lineOf, type Session } from "./session";
import { type Line, mainLine, positionKey, type Study } from "./study";

const MOST_REVIEWS_KEPT = 4;

/** Attempts are drawn on the table, but stay out of the study unless the player takes one up. */
export interface Retry {
  number: number;
  tile?: Tile;
  revealed?: boolean;
}

export type Verdict = Judgement | "same" | "waiting" | "unjudged";

const keyOf = (data: BoardData, study: Study, line: Line) => data.lang + positionKey(study, line);

/** The review that came with an offline page also serves a line that goes on from its game. */
export function reviewOf(data: BoardData, session: Session, line: Line): Review | undefined {
  const reviewed = mainLine(data.study);
  const beginning = positionKey(session.study, line.slice(0, reviewed.length));
  if (data.review && beginning === positionKey(data.study, reviewed)) return data.review;
  return session.reviews[keyOf(data, session.study, line)];
}

export function withReview(data: BoardData, session: Session, review: Review): Session {
  const earlier = Object.entries(session.reviews).slice(1 - MOST_REVIEWS_KEPT);
  const key = keyOf(data, session.study, lineOf(session));
  return { ...session, reviews: { ...Object.fromEntries(earlier), [key]: review } };
}

export function verdictOn(review: Review, number: number, played: Tile, attempt: Tile): Verdict {
  if (sameTile(played, attempt)) return "same";
  if (!review.verdicts) return "waiting";
  return review.verdicts[number]?.[String(attempt)] ?? "unjudged";
}

/** The same player's next mistake to study, if there is one. */
export function nextMistake(review: Review, { colour, number }: ReviewedMove): number | undefined {
  const mistakes = review.worst[colour] ?? [];
  return mistakes[mistakes.indexOf(number) + 1];
}
