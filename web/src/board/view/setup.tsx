// Set up: the panel for the hands, the box, the players and the turn.

import { type Colour, LETTER, UPRIGHT } from "../../rules/tiles";
import { Icon } from "../../ui/button";
import { kindName, playerName } from "../../ui/names";
import { phrase, phraseIn } from "../../ui/words";
import type { Controller } from "../state/controller";
import { multicolour, PATTERNS } from "../state/deals";
import { goTo, lineOf, pathOf } from "../state/session";
import * as setup from "../state/setup";
import { mainLine, type Study } from "../state/study";
import { BoxField, Check, Count, PlayersField, Select } from "./fields";
import { UndoButtons } from "./moves";

/** Take a change that keeps the moves, or say that they contradict it. */
function take(board: Controller, study: Study | undefined): string | void {
  if (study) return board.go(goTo(board.session, pathOf(board.session), study));
  const refusal = phrase("That does not agree with the moves that were recorded.");
  board.tell(refusal, "bad");
  return refusal;
}

function HandRow({ board, colour }: { board: Controller; colour: Colour }) {
  const { game, session } = board;
  const [{ study }, line] = [session, lineOf(session)];
  const hand = game.hands[game.players.indexOf(colour)]!;
  return (
    <div class="hand-row" role="group" aria-label={playerName(colour)}>
      <b>{playerName(colour)}</b>
      <Check
        id={`counted-${colour}`}
        label={phraseIn("a hand", "counted")}
        value={setup.countedIn(study).includes(colour)}
        onChange={(isCounted) => take(board, setup.withCounted(study, line, colour, isCounted))}
      />
      {[...PATTERNS, LETTER[colour]].map((kind) => (
        <Count
          id={`hand-${colour}-${kind}`}
          label={kindName(kind)}
          picture={UPRIGHT[kind]}
          value={hand[kind]}
          most={kind === LETTER[colour] ? 1 : multicolour(study.box)}
          onChange={(count) =>
            take(board, setup.withCount(study, line, colour, kind, count - hand[kind]))
          }
        />
      ))}
    </div>
  );
}

export function SetupPanel({ board }: { board: Controller }) {
  const { game, session } = board;
  const { study } = session;
  const faults = setup.faultsOf(study).join(" ");
  const advice = mainLine(study).length
    ? phrase(
        "Correcting the hands keeps the moves. Any other change starts afresh from this table.",
      )
    : phrase(
        "Copy a table: lay its tiles in any order, and tap one to turn it. Enter the hands last.",
      );
  function toggleEraser() {
    board.erasing = !board.erasing;
    board.show({});
  }
  return (
    <>
      <p id="setup-help" class={faults ? "bad" : "quiet"} aria-live="polite">
        {faults || advice}
      </p>
      <div class="buttons">
        <button
          id="erase"
          aria-pressed={board.erasing}
          aria-keyshortcuts="E"
          onClick={toggleEraser}
        >
          <Icon name="erase" />
          {phrase("Eraser")}
        </button>
        <UndoButtons board={board} />
      </div>
      <h3>{phrase("Tiles in hand")}</h3>
      {game.players.map((colour) => (
        <HandRow key={colour} board={board} colour={colour} />
      ))}
      {study.assumed && (
        <p class="quiet">
          {phrase("Hands that are not counted are a guess, and share what is left.")}
        </p>
      )}
      <Select
        id="turn"
        label={phrase("Next to play")}
        value={game.players[game.turn]!}
        options={game.players.map((colour) => [colour, playerName(colour)])}
        onChange={(colour) =>
          board.startFrom(setup.withTurn(study, game, game.players.indexOf(colour)))
        }
      />
      <PlayersField
        id="players"
        value={game.players}
        onChange={(players) => board.startFrom(setup.withPlayers(study, game, players))}
      />
      <BoxField
        id="box"
        value={study.box}
        onChange={(box) => take(board, setup.withBox(study, lineOf(session), box))}
      />
    </>
  );
}
