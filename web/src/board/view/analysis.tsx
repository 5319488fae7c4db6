// Analyse: every seat is the user's. Threats and dead cells come from the rules on the page, and
// all else from the engine, in the words of `hexsolve analyze`.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { threats } from "../../rules/game";
import type { Colour } from "../../rules/tiles";
import { Picture } from "../../ui/art";
import { Button } from "../../ui/button";
import { faceName, playerName } from "../../ui/names";
import { phrase, phraseIn, plural } from "../../ui/words";
import type { Controller } from "../state/controller";
import type { Advice, Prospects, Range, Sentence } from "../state/data";
import { moverOf } from "../state/replay";
import { gamesOf } from "../state/session";
import type { Line } from "../state/study";
import { Check } from "./fields";
import { Moves, VariationBar } from "./moves";
import { ReviewButton, Stuck } from "./play";
import { ReasonText } from "./reason";
import { effectsText, leadText, resultText } from "./words";

/** Where the topics stand. The best move and the maxima have a list and a table instead. */
const OPENING = ["lead", "result"];
const CLOSING = ["gift", "dead", "caveat"];
const TOLD_ELSEWHERE = ["move", "most"];
const MOVES_AT_FIRST = 3;

function Sentences({ board, of }: { board: Controller; of: Sentence[] }) {
  const item = (sentence: Sentence) => {
    if (!sentence.hexagons.length && !sentence.tiles.length) return sentence.text;
    const isOn = board.screen.sentence?.text === sentence.text;
    const point = () => board.show({ sentence: isOn ? undefined : sentence });
    return (
      <button class="sentence" aria-pressed={isOn} onClick={point}>
        {sentence.text} <u>{isOn ? phraseIn("marks", "Hide") : phraseIn("marks", "Show")}</u>
      </button>
    );
  };
  return (
    <ul class="sentences">
      {of.map((sentence) => (
        <li class={sentence.topic}>{item(sentence)}</li>
      ))}
    </ul>
  );
}

function AdviceRow({ board, move, rank }: { board: Controller; move: Advice; rank: number }) {
  const isPointed = rank === (board.screen.pointed ?? 0);
  // Of three players, a lead supposes that both rivals gang up, so beside a chance it misleads.
  const lead = board.game.players.length === 2 || move.exact ? leadText(move) : "";
  return (
    <li class="advice" aria-current={isPointed}>
      <button
        class="summary"
        aria-expanded={isPointed}
        onClick={() => board.show({ pointed: rank, sentence: undefined })}
      >
        <span class={rank ? "rank" : "rank best"}>{rank ? rank + 1 : "★"}</span>
        <span role="img" aria-label={`${move.tile[0]}: ${faceName(move.tile[1])}`}>
          <Picture name={move.tile[1]} />
        </span>
        <span>
          <b>{resultText(move)}</b>{" "}
          <small>{[lead, effectsText(move)].filter(Boolean).join(", ")}</small>
        </span>
      </button>
      <Button
        icon="play"
        label={phrase("Play this move")}
        keys={rank ? undefined : "B"}
        onPress={() => board.lay(move.tile)}
      />
      {isPointed && move.why && <ReasonText board={board} why={move.why} />}
    </li>
  );
}

function ProspectsTable({ board }: { board: Controller }) {
  const { players } = board.analysis;
  if (!players) return null;
  const range = (bounds?: Range) => bounds && [...new Set(bounds)].join("–");
  const outcomes = {
    win: phraseIn("best result", "win"),
    draw: phraseIn("best result", "draw"),
    loss: phraseIn("best result", "loss"),
    unknown: phraseIn("best result", "unknown"),
  };
  const withLine = (text: string | undefined, tiles: Line, colour: Colour) => {
    const name = phrase("If every move helps {player}", { player: playerName(colour) });
    const preview = { name, from: board.session.ply, tiles, step: tiles.length };
    return (
      <button class="link" title={name} onClick={() => board.preview(preview)}>
        {text}
      </button>
    );
  };
  type Row = [string, string, (found: Prospects, colour: Colour) => ComponentChildren];
  const rows: Row[] = [
    [
      phrase("Best result"),
      phrase("if every move helps"),
      ({ result }, colour) => result && withLine(outcomes[result.outcome], result.line, colour),
    ],
    [
      phraseIn("a row", "Max hexagons"),
      phrase("if every move helps"),
      ({ max }, colour) => max && withLine(range(max.range), max.line, colour),
    ],
    [phrase("Ceiling"), phrase("if turns did not matter"), ({ ceiling }) => range(ceiling)],
  ];
  return (
    <table id="prospects">
      <tr>
        <td />
        {board.game.players.map((colour) => (
          <th scope="col">{playerName(colour)}</th>
        ))}
      </tr>
      {rows.map(([name, note, cell]) => (
        <tr>
          <th scope="row">
            {name} <small>{note}</small>
          </th>
          {board.game.players.map((colour) => (
            <td>{cell(players[colour] ?? {}, colour) ?? "…"}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function EngineReport({ board }: { board: Controller }) {
  const { moves = [], sentences = [], done } = board.analysis;
  const isBusy = !done && !board.engine.trouble;
  const [showsAll, setShowsAll] = useState(false);
  const about = (topics: string[]) => sentences.filter(({ topic }) => topics.includes(topic));
  const placed = about([...OPENING, ...CLOSING, ...TOLD_ELSEWHERE]);
  return (
    <>
      <div id="verdict">
        <Sentences board={board} of={about(OPENING)} />
      </div>
      <div class="title">
        <h3 class={isBusy ? "thinking" : ""}>
          {phrase("Best moves for {player}", { player: playerName(moverOf(board.game)) })}
        </h3>
        {moves.length > MOVES_AT_FIRST && (
          <button class="link" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? phraseIn("moves", "Fewer") : phraseIn("moves", "More")}
          </button>
        )}
      </div>
      <ol id="best" aria-busy={isBusy}>
        {moves.slice(0, showsAll ? undefined : MOVES_AT_FIRST).map((move, rank) => (
          <AdviceRow key={rank} {...{ board, move, rank }} />
        ))}
      </ol>
      <Sentences board={board} of={sentences.filter((each) => !placed.includes(each))} />
      <ProspectsTable board={board} />
      <Sentences board={board} of={about(CLOSING)} />
    </>
  );
}

/** Without the engine, the threats are still known. */
function RulesReport({ board }: { board: Controller }) {
  const found = board.session.show.threats ? threats(board.game) : [];
  const sentences = found.map(({ colour, cells, blocks }) => {
    const player = playerName(colour);
    const text = blocks.length
      ? plural(
          "{player} threatens a hexagon. Only one move blocks it.",
          "{player} threatens a hexagon. {n} moves block it.",
          blocks.length,
          { player },
        )
      : phrase("{player} threatens a hexagon. No move blocks it.", { player });
    return { topic: "threat", text, hexagons: [{ colour, cells }], tiles: blocks };
  });
  return (
    <>
      <Sentences board={board} of={sentences} />
      <p class="quiet">
        {phrase("Tap a shaded cell to try a move.")}{" "}
        {!board.data.live &&
          phrase("For the engine’s advice, open the game with “hexsolve serve”.")}
      </p>
    </>
  );
}

/** The deal that the numbers rest on, if it is a guess. */
export function AssumedDeal({ board }: { board: Controller }) {
  if (!board.session.study.assumed) return null;
  const { players, hands } = gamesOf(board.session)[0]!;
  const shares = players.map((colour, seat) =>
    phrase("{player}: {RWB} plain, {RBW} with a dot.", {
      player: playerName(colour),
      ...hands[seat],
    }),
  );
  return (
    <p id="assumed" class="quiet">
      {phrase("The hands are a guess. Assumed at the start:")} {shares.join(" ")}
    </p>
  );
}

export function PreviewBar({ board }: { board: Controller }) {
  const { name, step, tiles } = board.screen.preview!;
  return (
    <div id="preview-bar" class="bar">
      <span>
        <b>{name}</b> {step}/{tiles.length}
      </span>
      <Button id="end-preview" keys="Escape" primary onPress={() => board.preview(undefined)}>
        {phrase("Back to the game")}
      </Button>
    </div>
  );
}

export function AnalysisPanel({ board }: { board: Controller }) {
  const { show } = board.session;
  if (board.screen.preview) return <PreviewBar board={board} />;
  const isOver = board.game.mover === undefined;
  const hasEngine = board.data.live && show.engine;
  const switches = [
    ["engine", phrase("Engine")],
    ["threats", phrase("Threats")],
    ["dead", phrase("Dead cells")],
  ] as const;
  return (
    <>
      <VariationBar board={board} />
      <Stuck board={board} />
      {isOver && <ReviewButton board={board} />}
      {!isOver && (hasEngine ? <EngineReport board={board} /> : <RulesReport board={board} />)}
      <AssumedDeal board={board} />
      <div class="switches">
        {switches.slice(board.data.live ? 0 : 1).map(([name, label]) => (
          <Check
            id={`show-${name}`}
            label={label}
            value={show[name]}
            onChange={(isOn) => board.set({ show: { ...show, [name]: isOn } })}
          />
        ))}
      </div>
      <Moves board={board} />
    </>
  );
}
