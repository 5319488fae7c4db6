// The players: who they are, what they have scored, and what they hold.

import { score } from "../../rules/board";
import { winners } from "../../rules/game";
import { type Colour, type Hand, KINDS, UPRIGHT } from "../../rules/tiles";
import { Picture } from "../../ui/art";
import { ask } from "../../ui/dialog";
import { kindName, playerName, scoreText } from "../../ui/names";
import { phrase, phraseIn, plural } from "../../ui/words";
import type { Controller } from "../state/controller";
import { isAboutToDeal, isPeopleOnly, PERSON, seatPeople } from "../state/session";
import { countedIn } from "../state/setup";
import { Select } from "./fields";
import { seatName, total } from "./words";

export const seatOptions = (board: Controller) =>
  [PERSON, ...(board.data.live?.levels ?? [])].map((seat) => [seat, seatName(seat)] as const);

async function seat(board: Controller, colour: Colour, who: string): Promise<void> {
  const seats = { ...board.session.seats, [colour]: who };
  if (!isPeopleOnly({ ...board.session, seats })) return board.set({ seats, playing: true });
  board.set({ playing: false });
  const dealt = await ask(
    phrase("Where are the tiles?"),
    phrase(
      "You can play each other on this screen, or record a game at a real table. There, the board works out the hands from the moves.",
    ),
    [
      { label: phrase("At a real table"), value: false },
      { label: phrase("Dealt here"), value: true, primary: true },
    ],
  );
  if (dealt !== undefined) board.go(seatPeople(board.session, dealt));
}

export function HandTiles({ hand }: { hand: Hand }) {
  return (
    <>
      {" "}
      {KINDS.filter((kind) => hand[kind]).map((kind) => (
        <span role="img" aria-label={`${kindName(kind)}: ${hand[kind]}`}>
          <Picture name={UPRIGHT[kind]} />
          {kind.length > 1 && hand[kind]}
        </span>
      ))}
    </>
  );
}

export function Seats({ board }: { board: Controller }) {
  const { game, session } = board;
  const won = game.mover === undefined && session.mode !== "setup" ? winners(game) : [];
  const card = (colour: Colour, index: number) => {
    const [hand, count] = [game.hands[index]!, total(game, colour)];
    const isGuess = !countedIn(session.study).includes(colour) && !isAboutToDeal(session);
    const hasBonus = game.scoring !== "points" && score(game.board, colour).bonus > 0;
    const holds = isGuess ? phrase("Tiles in hand, as a guess") : phrase("Tiles in hand");
    return (
      <div
        key={colour}
        class={won.includes(colour) ? "seat winner" : "seat"}
        aria-current={game.mover === index}
      >
        <b class="name">
          <Picture name={colour} />
          {playerName(colour)}
        </b>
        <span
          class="score"
          id={`score-${colour}`}
          title={scoreText(game.board, colour, game.scoring)}
        >
          <b key={count}>{count}</b>
          {hasBonus && <sup>{phraseIn("after a score", "+bonus")}</sup>}{" "}
          <Picture name={`hexagon-${colour}`} />
          <small>
            {game.scoring === "points"
              ? plural("point", "points", count)
              : plural("hexagon", "hexagons", count)}
          </small>
        </span>
        <span class={isGuess ? "hand guess" : "hand"} role="group" aria-label={holds} title={holds}>
          {KINDS.some((kind) => hand[kind]) && (
            <small>{isGuess ? phrase("may hold") : phrase("holds")}</small>
          )}
          <HandTiles hand={hand} />
        </span>
        {session.mode === "play" && board.data.live && (
          <Select
            id={`seat-${colour}`}
            label={phrase("Who plays {player}", { player: playerName(colour) })}
            caption=""
            value={session.seats[colour]}
            options={seatOptions(board)}
            onChange={(who) => seat(board, colour, who)}
          />
        )}
      </div>
    );
  };
  return (
    <div id="seats" data-count={game.players.length}>
      {game.players.map(card)}
    </div>
  );
}
