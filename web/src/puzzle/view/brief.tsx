// What is asked: the task, the goal so far, and in a game the players with their hands.

import { score, withTiles } from "../../rules/board";
import { play, type Position, seatToMove } from "../../rules/game";
import { type Colour, KINDS, UPRIGHT } from "../../rules/tiles";
import { Picture } from "../../ui/art";
import { colourName, kindName, playerName, scoreText } from "../../ui/names";
import { phrase } from "../../ui/words";
import type { Attempt } from "../state/attempt";
import { goalCounts, missedMarks } from "../state/judges";
import type { Controls } from "./controls";

export function Brief({ visit: { attempt } }: Controls) {
  const { name, grade, caption, task, game } = attempt.puzzle;
  return (
    <section class="brief">
      <div class="heading">
        <h2 id="name">{name}</h2>
        {grade && <span id="grade">{grade}</span>}
        <span id="puzzle-id">{caption}</span>
      </div>
      <p id="task" aria-live="polite">
        {task}
      </p>
      <Goal {...attempt} />
      {game && <Players {...attempt} />}
    </section>
  );
}

function Goal({ puzzle, tiles, isTest }: Attempt) {
  const { goal = [], marks = [] } = puzzle;
  const counts = goalCounts(puzzle, tiles);
  const parts = goal.map(([colour, wanted], part) => ({ colour, wanted, made: counts[part]! }));
  if (marks.length) {
    const made = marks.length - missedMarks(puzzle, tiles).length;
    parts.push({ colour: null, wanted: marks.length, made });
  }
  return (
    <div id="goal">{!isTest && parts.map((part) => <GoalPart key={part.colour} {...part} />)}</div>
  );
}

function GoalPart({
  colour,
  made,
  wanted,
}: {
  colour: Colour | null;
  made: number;
  wanted: number;
}) {
  const label = colour
    ? phrase("Hexagons in {colour}: {made} of {wanted}", {
        colour: colourName(colour),
        made,
        wanted,
      })
    : phrase("Hexagons: {made} of {wanted}", { made, wanted });
  return (
    <p role="img" aria-label={label} title={label} class={made >= wanted ? "met" : undefined}>
      <Picture name={colour ? `hexagon-${colour}` : "made"} />
      <b key={made}>
        {Math.min(made, wanted)}/{wanted}
      </b>
    </p>
  );
}

function Players({ puzzle, tiles: [move], isTest }: Attempt) {
  const before = { ...puzzle.game!, board: withTiles(puzzle.board, []) };
  const now = (move && !isTest && play(before, move)) || before;
  const mover = seatToMove(before);
  return (
    <div id="players">
      {before.players.map((_, seat) => (
        <Player before={before} now={now} seat={seat} isMover={seat === mover} />
      ))}
    </div>
  );
}

interface PlayerProps {
  before: Position;
  now: Position;
  seat: number;
  isMover: boolean;
}

/** A kind that the move uses up stays in the hand as 0, so that the card keeps its size. */
function Player({ before, now, seat, isMover }: PlayerProps) {
  const [colour, hand] = [now.players[seat]!, now.hands[seat]!];
  const kinds = KINDS.filter((kind) => before.hands[seat]![kind]);
  const { hexagons, bonus } = score(now.board, colour);
  const scored = scoreText(now.board, colour, now.scoring);
  return (
    <div class="player" aria-current={isMover}>
      <p>
        <Picture name={colour} />
        <b>{playerName(colour)}</b>
        <span id={`score-${colour}`} role="img" aria-label={scored} title={scored}>
          <Picture name={`hexagon-${colour}`} />
          {bonus ? `${hexagons}+${bonus}` : hexagons}
        </span>
      </p>
      <p class="hand">
        {kinds.map((kind) => (
          <span role="img" aria-label={`${kindName(kind)} × ${hand[kind]}`}>
            <Picture name={UPRIGHT[kind]} />
            {hand[kind]}
          </span>
        ))}
        {!kinds.length && phrase("no tiles left")}
      </p>
    </div>
  );
}
