// The one answer that the board wants of the engine, and what becomes of it.

import type { Tile } from "../../rules/tiles";
import type { Controller } from "./controller";
import type { Advice, Analysis, Review } from "./data";
import type { Wish } from "./engine";
import { gameFile } from "./gamefile";
import { moverOf } from "./replay";
import { withReview } from "./reviewing";
import { engineMoves, lineOf, pathOf, type Session } from "./session";

/** A reply that came at once would hide the move before it. */
const LEAST_THINKING_MILLISECONDS = 600;
const MOST_ANALYSES_KEPT = 300;

/** The position on show. Later moves are sent only where they tell of the deal. */
export function positionRequest(session: Session) {
  const line = session.study.assumed ? lineOf(session) : pathOf(session);
  return { game: gameFile({ ...session.study, title: "" }, line, true), at: session.ply };
}

export function wishOf(board: Controller): Wish | undefined {
  const { mode, playing, show } = board.session;
  if (mode === "review") return board.awaitsReview ? reviewWish(board) : undefined;
  if (board.sessionGame.mover === undefined) return undefined;
  if (mode === "analysis" && show.engine && !board.analysis.done) return analysisWish(board);
  if (mode !== "play") return undefined;
  if (board.screen.hint === "wanted") return hintWish(board);
  return playing && engineMoves(board.session, board.sessionGame) ? moveWish(board) : undefined;
}

function moveWish(board: Controller): Wish<{ tile: Tile }> {
  const due = Date.now() + LEAST_THINKING_MILLISECONDS;
  const level = board.session.seats[moverOf(board.sessionGame)];
  return {
    route: "move",
    body: { ...positionRequest(board.session), level },
    take({ tile }, signal) {
      setTimeout(() => signal.aborted || board.play(tile), due - Date.now());
    },
  };
}

function hintWish(board: Controller): Wish<{ move: Advice }> {
  return {
    route: "hint",
    body: positionRequest(board.session),
    take({ move }) {
      board.holding = { ...board.holding, held: undefined };
      board.show({ hint: move, ways: undefined, cursor: move.tile[0] });
    },
  };
}

function analysisWish(board: Controller): Wish<Analysis> {
  const { analyses } = board;
  const body = positionRequest(board.session);
  const key = JSON.stringify(body);
  function take(news: Analysis) {
    const known = analyses.get(key) ?? {};
    // A search that starts over must first catch up with what the last one found.
    const isProved = news.moves?.length && news.moves.every((move) => move.exact);
    if (!isProved && (news.depth ?? Infinity) < (known.depth ?? 0)) return;
    analyses.set(key, { ...known, ...news });
    for (const old of [...analyses.keys()].slice(0, -MOST_ANALYSES_KEPT)) analyses.delete(old);
    board.show({});
  }
  return { route: "analysis", body, take, finish: () => take({ done: true }) };
}

function reviewWish(board: Controller): Wish<{ done?: number; review?: Review }> {
  const { study } = board.session;
  return {
    route: "review",
    body: { game: gameFile({ ...study, title: "" }, lineOf(board.session), true) },
    take({ done = 0, review }) {
      board.reviewProgress = done;
      if (!review) return board.show({});
      const isNew = !board.review;
      board.set(withReview(board.data, board.session, review));
      if (isNew) board.openReview();
    },
  };
}
