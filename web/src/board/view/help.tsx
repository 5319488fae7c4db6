// How to play: the rules in four pictures, what the marks mean, and the keys.

import type { ComponentChildren } from "preact";
import { ORIGIN } from "../../rules/hexes";
import type { Tile } from "../../rules/tiles";
import { Diagram, Piece } from "../../ui/art";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { phrase } from "../../ui/words";
import type { Controller } from "../state/controller";
import { Advised, Block, Latest, Signed, Trial } from "./marks";

const HEXAGON: Tile[] = [
  ["0,0", "RRWWBB"],
  ["1,-1", "BBRRWW"],
  ["1,0", "WWBBRR"],
];
const RINGED_SOLID: Tile[] = [
  ["0,0", "RRRRRR"],
  ["1,-1", "BBRRWW"],
  ["1,0", "WWBBRR"],
  ["0,1", "WWBBRR"],
  ["-1,1", "RRWWBB"],
  ["-1,0", "RRWWBB"],
  ["0,-1", "BBRRWW"],
];
const SAMPLE: Tile = [ORIGIN, "RWWBBR"];

function Rule({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children: ComponentChildren;
}) {
  return (
    <section class="lesson">
      {children}
      <div>
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
    </section>
  );
}

function Legend() {
  const laid = (mark: ComponentChildren) => [<Piece name={SAMPLE[1]} />, mark];
  const marks = [
    [<Piece name="legal" />, phrase("You can play here.")],
    [<Trial tile={SAMPLE} sign="?" />, phrase("Not laid yet: tap it again to lay it.")],
    [laid(<Latest at={ORIGIN} />), phrase("Just laid.")],
    [<Advised tile={SAMPLE} />, phrase("The best move.")],
    [<Advised tile={SAMPLE} rank={1} />, phrase("The second best move.")],
    [<Piece name="threat" />, phrase("A rival could make this hexagon next.")],
    [<Block at={ORIGIN} face={SAMPLE[1]} />, phrase("This move blocks a threat.")],
    [<Piece name="wanted-red" />, phrase("The hexagon that the words are about.")],
    [<Piece name="dead" />, phrase("No tile that is left fits here.")],
    [laid(<Signed at={ORIGIN} kind="mistake" sign="?" />), phrase("A mistake.")],
  ] as const;
  return (
    <ul class="legend">
      {marks.map(([mark, meaning]) => (
        <li>
          <Diagram tiles={[]} cells={[ORIGIN]}>
            {mark}
          </Diagram>
          {meaning}
        </li>
      ))}
    </ul>
  );
}

export function Help({ board }: { board: Controller }) {
  return (
    <Dialog id="help" title={phrase("How to play")} onClose={() => board.open()}>
      <Rule
        title={phrase("Make hexagons in your colour")}
        text={phrase(
          "Where three tiles meet in one colour, they make a hexagon. It counts for that colour, whoever laid the tiles. The most hexagons win.",
        )}
      >
        <Diagram tiles={HEXAGON} />
      </Rule>
      <Rule
        title={phrase("Match every side, and touch your colour")}
        text={phrase(
          "On your turn, lay one tile. All its sides must match their neighbours, and one of those must be your colour. If you cannot move, you pass.",
        )}
      >
        <Diagram tiles={HEXAGON.slice(0, 1)} cells={["1,0", "1,-1"]}>
          <Piece name="legal" at="1,-1" />
          <Trial tile={HEXAGON[2]!} />
        </Diagram>
      </Rule>
      <Rule
        title={phrase("Two patterns")}
        text={phrase(
          "Tiles turn, but never flip. Those with a dot are the mirror image of the plain ones, so they fit in other places.",
        )}
      >
        <Diagram tiles={[SAMPLE, ["1,1", "RBBWWR"]]} />
      </Rule>
      <Rule
        title={phrase("Your solid tile")}
        text={phrase(
          "You have one tile all in your colour. With all six neighbours it makes three hexagons and earns a bonus, which breaks a tie. The game ends when nobody can move.",
        )}
      >
        <Diagram tiles={RINGED_SOLID} />
      </Rule>
      <div class="actions">
        <Button icon="hint" onPress={() => board.open({ idea: "" })}>
          {phrase("How to win")}
        </Button>
        <Button primary onPress={() => board.open()}>
          {phrase("Got it")}
        </Button>
      </div>
      <h3>{phrase("Marks on the table")}</h3>
      <Legend />
      <p class="quiet keys">
        {phrase(
          "Keys: C goes to the next shaded cell, the arrows move on the table, and Enter lays. 1 to 5 pick a tile, and R turns it. P and N step through the moves. H gives a hint, T takes back, B plays the best move, and A tries a mistake again. Z undoes, Y redoes, M opens the menu, and Ctrl+S saves.",
        )}
      </p>
    </Dialog>
  );
}
