// Play: people and the engine take their seats, with take-backs and hints, up to a result.

import { winners } from "../../rules/game";
import { Picture } from "../../ui/art";
import { Button } from "../../ui/button";
import { colourName, playerName, scoreText } from "../../ui/names";
import { phrase } from "../../ui/words";
import type { Controller } from "../state/controller";
import { multicolour } from "../state/deals";
import { moverOf } from "../state/replay";
import * as sessions from "../state/session";
import { putOnBoard } from "./files";
import { Moves, VariationBar } from "./moves";
import { ReasonText } from "./reason";
import { total, winnerText } from "./words";

/** The one person who plays the engine, if there is one. */
export function you({ session }: Controller) {
  const people = sessions.peopleIn(session);
  return people.length === 1 ? people[0] : undefined;
}

export function ReviewButton({ board }: { board: Controller }) {
  if (!board.modes.includes("review") || !board.session.ply) return null;
  return (
    <Button id="to-review" onPress={() => board.switchTo("review")}>
      {phrase("Review the game")}
    </Button>
  );
}

/** A game that ends with tiles in hand may have been recorded with the wrong deal. */
export function Stuck({ board }: { board: Controller }) {
  const { game, session } = board;
  const isStuck = game.mover === undefined && game.hands.some(multicolour);
  if (!isStuck) return null;
  if (board.moves.length) {
    return (
      <p class="quiet">
        {phrase("The game ends here on the assumed deal. If yours goes on, tap a shaded cell.")}
      </p>
    );
  }
  return (
    <p class="quiet">
      {phrase("Nobody can lay the tiles that are left.")}{" "}
      {!session.dealt && phrase("If the hands were otherwise, correct them under Set up.")}
    </p>
  );
}

function Result({ board }: { board: Controller }) {
  const { game, session } = board;
  const won = winners(game);
  const ranked = [...game.players].sort(
    (a, b) => total(game, b) - total(game, a) || +won.includes(b) - +won.includes(a),
  );
  const isOnBonus = won.length === 1 && total(game, ranked[0]!) === total(game, ranked[1]!);
  return (
    <>
      <div id="result" class="says">
        <h2>{winnerText(game, you(board))}</h2>
        <p>
          {ranked.map((colour) => (
            <span
              role="img"
              aria-label={`${playerName(colour)}: ${scoreText(game.board, colour, game.scoring)}`}
            >
              <Picture name={colour} />
              {total(game, colour)}
            </span>
          ))}
        </p>
        {isOnBonus && <p class="quiet">{phrase("The bonus breaks the tie.")}</p>}
        <Stuck board={board} />
      </div>
      <div class="buttons">
        <TakeBack board={board} short />
        <ReviewButton board={board} />
        <Button id="rematch" primary onPress={() => putOnBoard(board, sessions.rematch(session))}>
          {phrase("Rematch")}
        </Button>
      </div>
    </>
  );
}

function TakeBack({ board, short }: { board: Controller; short?: boolean }) {
  const { session } = board;
  return (
    <Button
      id="take-back"
      icon="undo"
      keys="T"
      label={phrase("Take back")}
      enabled={sessions.lastChoice(session) >= 0}
      onPress={() => board.go(sessions.takeBack(session))}
    >
      {!short && phrase("Take back")}
    </Button>
  );
}

function Guidance({ board }: { board: Controller }) {
  const { game, session, screen } = board;
  const colour = colourName(moverOf(game));
  if (screen.hint === "wanted") return <p class="thinking">{phrase("Looking for a good move…")}</p>;
  if (screen.hint?.why) return <ReasonText board={board} why={screen.hint.why} />;
  if (screen.hint) return <p>{phrase("Tap the tile with the star to play it.")}</p>;
  if (sessions.isRecording(session)) {
    return (
      <p>
        {phrase(
          "Lay each tile as it is played. To correct a slip, step back and lay the right one.",
        )}
      </p>
    );
  }
  if (sessions.engineMoves(session, game)) return null;
  if (session.ply >= game.players.length) {
    return <p>{phrase("Tap a shaded cell. Your tile must touch a {colour} side.", { colour })}</p>;
  }
  return (
    <p>
      {phrase("Make the most {colour} hexagons. Tap a shaded cell to lay a tile.", { colour })}{" "}
      <button class="link" onClick={() => board.open("help")}>
        {phrase("How to play")}
      </button>
    </p>
  );
}

/** Whether Play shows the record. A game against the engine needs none, unless it is left. */
export const showsRecord = ({ session }: Controller): boolean =>
  session.mode !== "play" ||
  sessions.isRecording(session) ||
  session.ply < sessions.lineOf(session).length;

export function PlayPanel({ board }: { board: Controller }) {
  const { game, session, engine } = board;
  const isPaused = sessions.engineMoves(session, game) && (!session.playing || engine.trouble);
  function playOn() {
    engine.askAgain();
    board.set({ playing: true });
  }
  return (
    <>
      <VariationBar board={board} />
      {game.mover === undefined ? (
        <Result board={board} />
      ) : (
        <>
          <div id="guidance" class="says" aria-live="polite">
            <Guidance board={board} />
          </div>
          <div class="buttons">
            <TakeBack board={board} />
            {isPaused && (
              <Button id="play-on" icon="play" primary onPress={playOn}>
                {phrase("Play on")}
              </Button>
            )}
            {board.data.live && !isPaused && (
              <Button
                id="hint"
                icon="hint"
                keys="H"
                enabled={sessions.personMoves(session, game)}
                onPress={() => board.screen.hint ?? board.show({ hint: "wanted" })}
              >
                {phrase("Hint")}
              </Button>
            )}
            <Button id="play-new" onPress={() => board.open("new")}>
              {phrase("New game")}
            </Button>
          </div>
        </>
      )}
      {showsRecord(board) && <Moves board={board} />}
    </>
  );
}
