// Review: where the game turned, why, and another try at each mistake.

import { neighbours } from "../../rules/hexes";
import type { Tile } from "../../rules/tiles";
import { Diagram, Picture } from "../../ui/art";
import { Button } from "../../ui/button";
import { playerName } from "../../ui/names";
import { phrase } from "../../ui/words";
import type { Controller } from "../state/controller";
import type { Reason, Review, ReviewedMove } from "../state/data";
import { nextMistake, reviewOf, type Verdict } from "../state/reviewing";
import { lineOf, stepTo } from "../state/session";
import { sharedMoves } from "../state/study";
import { AssumedDeal } from "./analysis";
import { backToFile } from "./files";
import { Graph } from "./graph";
import { Signed, Subjects } from "./marks";
import { Moves } from "./moves";
import { ReasonText } from "./reason";
import { moveName } from "./words";

interface MoveProps {
  board: Controller;
  move: ReviewedMove;
}

const showMove = (board: Controller, number: number) => board.go(stepTo(board.session, number));

function Heading({ move: { number, colour, mark } }: { move: ReviewedMove }) {
  return (
    <b class="heading">
      <Picture name={colour} />
      {moveName(number, colour)} <i>{mark}</i>
    </b>
  );
}

/** One of a mistake's two lines: a close-up of its first move, and a button for each step. */
function LineCard({
  board,
  move,
  why,
  name,
}: MoveProps & { why: Reason; name: "played" | "better" }) {
  const tiles = why[name];
  const [first] = tiles;
  if (!first) return null;
  const { preview } = board.screen;
  const from = move.number - 1;
  const around = neighbours(first[0]);
  const before = board.history[from]!.board;
  const near = [...[...before].filter(([cell]) => around.includes(cell)), first];
  const hexagons = why.hexagons.filter(({ cells }) =>
    cells.every((c) => c === first[0] || around.includes(c)),
  );
  const title = name === "played" ? phrase("Played") : phrase("Better");
  const step = preview?.name === name ? preview.step : 0;
  const show = (step: number) => () => board.preview({ name, from, tiles, step });
  const chip = ([, face]: Tile, index: number) => (
    <button
      aria-label={phrase("{line}: move {n}", { line: title, n: index + 1 })}
      aria-current={step === index + 1}
      onClick={show(index + 1)}
    >
      {index + 1}
      <Picture name={face} />
    </button>
  );
  return (
    <div id={`line-${name}`} class={`line-card ${name}`} aria-current={step > 0}>
      <button class="close-up" aria-label={title} onClick={show((step % tiles.length) + 1)}>
        <Diagram tiles={near} cells={hexagons.flatMap(({ cells }) => cells)}>
          <Subjects of={{ hexagons }} board={new Map(near)} />
          <Signed
            at={first[0]}
            kind={name === "played" ? "mistake" : "best"}
            sign={name === "played" ? move.mark : undefined}
          />
        </Diagram>
      </button>
      <b>{title}</b>
      <div class="steps">{tiles.map(chip)}</div>
    </div>
  );
}

function NextMistake({ board, move, onPress }: MoveProps & { onPress: (number: number) => void }) {
  const next = nextMistake(board.review!, move);
  if (next) {
    return (
      <Button id="next-mistake" onPress={() => onPress(next)}>
        {phrase("Next mistake")}
      </Button>
    );
  }
  return (
    <p id="last-mistake" class="quiet">
      {phrase("That was the last of {player}’s mistakes.", { player: playerName(move.colour) })}
    </p>
  );
}

function MoveCard({ board, move }: MoveProps) {
  const { why, remarks } = move;
  return (
    <>
      <div class="title">
        <Heading move={move} />
        {why && (
          <Button id="retry" keys="A" primary onPress={() => board.retry(move.number)}>
            {phrase("Try again")}
          </Button>
        )}
      </div>
      {why && <ReasonText board={board} why={why} />}
      {why && (
        <div class="line-cards">
          <LineCard {...{ board, move, why }} name="played" />
          <LineCard {...{ board, move, why }} name="better" />
        </div>
      )}
      <p class="outlook">
        <b>{remarks.map((remark) => `${remark.text} `)}</b>
        {move.outlook}
      </p>
      {why && (
        <div class="buttons">
          {board.screen.preview && (
            <Button id="end-preview" keys="Escape" onPress={() => board.preview(undefined)}>
              {phrase("Back to the game")}
            </Button>
          )}
          {board.screen.preview?.name === "better" && (
            <Button id="explore" onPress={() => board.explore(board.path)}>
              {phrase("Play on from it")}
            </Button>
          )}
          <NextMistake board={board} move={move} onPress={(next) => showMove(board, next)} />
        </div>
      )}
    </>
  );
}

function verdictText(verdict: Verdict): string {
  return {
    good: phrase("Well done! It is proved that no move is better."),
    "seems-good": phrase("Well done! By the review’s estimate, no move is clearly better."),
    worse: phrase("It is proved that there is a better move. Try another."),
    "seems-worse": phrase("By the review’s estimate, there is a better move. Try another."),
    same: phrase("That is the move of the game. Try another."),
    waiting: phrase("Checking that move…"),
    unjudged: phrase("Not judged: the review did not settle that move."),
  }[verdict];
}

function RetryCard({ board, move }: MoveProps) {
  const { verdict } = board;
  const { tile, revealed } = board.screen.retry!;
  const isSolved = verdict === "good" || verdict === "seems-good";
  const task = revealed
    ? phrase("The tile with the star is better. Tap it to play it.")
    : phrase("Find a better move for {player}.", { player: playerName(move.colour) });
  const reveal = () =>
    board.show({ retry: { number: move.number, revealed: true }, ways: undefined });
  return (
    <>
      <div class="title">
        <Heading move={move} />
        <Button id="end-retry" onPress={() => showMove(board, move.number)}>
          {phrase("Back to the review")}
        </Button>
      </div>
      <p id="attempt" class={verdict}>
        {verdict ? verdictText(verdict) : task}
      </p>
      <div class="buttons">
        {isSolved ? (
          <Button id="explore" onPress={() => board.explore([...board.path, tile!])}>
            {phrase("Play on from it")}
          </Button>
        ) : (
          <Button id="reveal" onPress={reveal}>
            {phrase("Show the answer")}
          </Button>
        )}
        <NextMistake board={board} move={move} onPress={(next) => board.retry(next)} />
      </div>
    </>
  );
}

function TurningPoints({ board, review }: { board: Controller; review: Review }) {
  const button = (number: number) => {
    const { colour, mark } = review.moves[number - 1]!;
    return (
      <button
        aria-label={`${moveName(number, colour)} ${mark}`}
        aria-current={number === board.reviewed?.number}
        onClick={() => showMove(board, number)}
      >
        <Picture name={colour} />
        {number}
        <i>{mark}</i>
      </button>
    );
  };
  const { turningPoints } = review;
  return (
    <div id="turning">
      <h3>{turningPoints.length ? phrase("Turning points") : phrase("No mistakes were found.")}</h3>
      {turningPoints.map(button)}
    </div>
  );
}

/** What stands in for a review that there is not. */
function NoReview({ board }: { board: Controller }) {
  const { session, data } = board;
  const line = lineOf(session);
  if (board.awaitsReview) {
    return (
      <label id="reviewing">
        {phrase("The engine is going through the game…")}
        <progress max={line.length} value={board.reviewProgress} />
      </label>
    );
  }
  if (!line.length && !data.review) return <p>{phrase("There are no moves to review yet.")}</p>;
  const other = session.study.lines.findIndex((each) => reviewOf(data, session, each));
  function back() {
    if (other < 0 && !data.live) return backToFile(board);
    const index = Math.max(other, 0);
    board.go(stepTo(session, sharedMoves(line, session.study.lines[index]!) + 1, index));
  }
  function start() {
    board.lineToReview = line;
    board.show({});
  }
  return (
    <>
      <p>{phrase("This line has no review.")}</p>
      <div class="buttons">
        <Button id="to-reviewed" primary onPress={back}>
          {phrase("Back to the game")}
        </Button>
        {data.live && <Button onPress={start}>{phrase("Review this line")}</Button>}
      </div>
    </>
  );
}

export function ReviewPanel({ board }: { board: Controller }) {
  const { review, reviewed: move } = board;
  if (!review) return <NoReview board={board} />;
  const Card = board.screen.retry ? RetryCard : MoveCard;
  return (
    <>
      <div id="card" aria-live="polite">
        {move ? (
          <Card board={board} move={move} />
        ) : (
          <p>{phrase("Tap a turning point, or step through the game.")}</p>
        )}
      </div>
      <TurningPoints board={board} review={review} />
      <Graph board={board} review={review} />
      <dl id="key" class="quiet">
        {review.key.map(([mark, meaning]) => (
          <>
            <dt>{mark}</dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
      {review.caveats.map((text) => (
        <p class="quiet">{text}</p>
      ))}
      <AssumedDeal board={board} />
      <Moves board={board} />
    </>
  );
}
