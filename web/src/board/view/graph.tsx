// The graph of a review: the chance of winning after each move, dashed where it is an estimate.

import { playerName } from "../../ui/names";
import { phrase } from "../../ui/words";
import type { Controller } from "../state/controller";
import type { CurvePoint, Review } from "../state/data";
import { stepTo } from "../state/session";

export function Graph({ board, review }: { board: Controller; review: Review }) {
  const { moves, curves, turningPoints } = review;
  const { session } = board;
  const { players } = session.study.start;
  const x = (number: number) => (100 * number) / moves.length;
  const y = (chance: number) => 100 * (1 - chance);
  const through = (points: CurvePoint[]) => points.map(([n, c]) => `${x(n)} ${y(c)}`).join("L");
  const first = curves[players[0]!] ?? [];
  const isDuel = players.length === 2;

  // With two players one curve tells all, and parts the graph between their colours.
  const fields = (isDuel && first.length ? players : []).map((colour, seat) => (
    <path
      class={`area ${colour}`}
      d={`M${x(first[0]![0])} ${y(seat)}L${through(first)}V${y(seat)}Z`}
    />
  ));
  const lines = Object.entries(curves).flatMap(([colour, points]) =>
    points.slice(1).map((point, index) => {
      const certainty = point[2] && points[index]![2] ? "proved" : "estimated";
      const d = `M${through([points[index]!, point])}`;
      return <path class={`curve ${isDuel ? "" : colour} ${certainty}`} d={d} />;
    }),
  );
  const dots = turningPoints.map((number) => {
    const { colour } = moves[number - 1]!;
    const point = (curves[colour] ?? first).find(([each]) => each === number);
    return point && <path class={`dot ${colour}`} d={`M${through([point])}h0`} />;
  });

  function scrub(event: PointerEvent) {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const ply = Math.round(((event.clientX - left) / width) * moves.length);
    if (event.buttons & 1 && ply !== session.ply) board.go(stepTo(session, ply));
  }
  const caption = isDuel
    ? phrase("{player}’s chance to win, move by move: dashed where it is an estimate.", {
        player: playerName(players[0]!),
      })
    : phrase("Each player’s chance to win, move by move: dashed where it is an estimate.");
  return (
    <figure id="graph">
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        aria-hidden="true"
        onPointerDown={scrub}
        onPointerMove={scrub}
      >
        {fields}
        <path class="level" d={`M0 ${y(1 / players.length)}H100`} />
        {lines}
        <path class="now" d={`M${x(Math.min(session.ply, moves.length))} 0V100`} />
        {dots}
      </svg>
      <figcaption class="quiet">{caption}</figcaption>
    </figure>
  );
}
