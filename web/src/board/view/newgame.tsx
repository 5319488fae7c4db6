// The dialog that starts a game.

import { useState } from "preact/hooks";
import { Picture } from "../../ui/art";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { playerName } from "../../ui/names";
import { phrase } from "../../ui/words";
import type { Controller } from "../state/controller";
import { multicolour } from "../state/deals";
import { type NewGame, newGame, sameAgain } from "../state/session";
import { BoxField, PlayersField, ScoringField, Select } from "./fields";
import { putOnBoard } from "./files";
import { seatOptions } from "./seats";

export function NewGameDialog({ board }: { board: Controller }) {
  const { live } = board.data;
  const [choices, setChoices] = useState<NewGame>(() => {
    const same = sameAgain(board.session);
    return { ...same, box: live?.box ?? same.box };
  });
  const choose = (change: Partial<NewGame>) => setChoices({ ...choices, ...change });
  const { players, seats, deal, box } = choices;

  /** A colour that takes the place of another also takes its seat. */
  function reseat(others: NewGame["players"]) {
    const leaver = players.find((colour) => !others.includes(colour));
    const newcomer = others.find((colour) => !players.includes(colour));
    const swapped = leaver && newcomer && { [newcomer]: seats[leaver], [leaver]: seats[newcomer] };
    choose({ players: others, seats: { ...seats, ...swapped } });
  }
  const isEnough = multicolour(box) >= players.length;
  function begin() {
    board.open();
    void putOnBoard(board, { ...newGame(choices), show: board.session.show });
  }
  return (
    <Dialog id="new" title={phrase("New game")} onClose={() => board.open()}>
      <Select
        id="new-deal"
        label={phrase("The tiles")}
        value={deal}
        options={[
          ["shuffled", phrase("Shuffled and dealt here")],
          ["even", phrase("The same hand for everyone")],
          ["real", phrase("At a real table")],
        ]}
        onChange={(deal) => choose({ deal })}
      />
      <PlayersField id="new-players" value={players} onChange={reseat} />
      {deal === "real" && (
        <p class="quiet">
          {phrase("People take every seat, and the board works out the hands from the moves.")}
        </p>
      )}
      {live &&
        deal !== "real" &&
        players.map((colour) => (
          <Select
            key={colour}
            id={`new-${colour}`}
            label={phrase("Who plays {player}", { player: playerName(colour) })}
            caption={
              <span>
                <Picture name={colour} />
                {playerName(colour)}
              </span>
            }
            value={seats[colour]}
            options={seatOptions(board)}
            onChange={(seat) => choose({ seats: { ...seats, [colour]: seat } })}
          />
        ))}
      <BoxField id="new-box" value={box} onChange={(box) => choose({ box })} />
      {!isEnough && <p class="bad">{phrase("The box needs a tile for each player.")}</p>}
      <ScoringField
        id="new-scoring"
        value={choices.scoring}
        onChange={(scoring) => choose({ scoring })}
      />
      <div class="actions">
        <Button onPress={() => board.open()}>{phrase("Cancel")}</Button>
        <Button id="new-start" primary enabled={isEnough} onPress={begin}>
          {phrase("Start the game")}
        </Button>
      </div>
    </Dialog>
  );
}
