// How to play, in pictures.

import type { ComponentChildren } from "preact";
import { type Tile, UPRIGHT } from "../../rules/tiles";
import { Diagram, Piece } from "../../ui/art";
import { Dialog } from "../../ui/dialog";
import { kindName } from "../../ui/names";
import { phrase } from "../../ui/words";
import type { Controls } from "./controls";

const FIRST: Tile = ["0,0", "RRWWBB"];
const SECOND: Tile = ["1,0", "WWBBRR"];
const THIRD: Tile = ["1,-1", "BBRRWW"];
const NO_HEXAGON: Tile[] = [
  ["0,0", "RWWBBR"],
  ["1,-1", "WBBRRW"],
  ["1,0", "BRRWWB"],
];

export function RulesSheet({ visit, show }: Controls) {
  return (
    <Dialog id="rules-sheet" title={phrase("How to play")} onClose={() => show()}>
      <Tiles />
      <Matching />
      <Hexagons />
      {visit.pack.rules.map(([heading, text]) => (
        <section>
          <h3>{heading}</h3>
          <p>{text}</p>
        </section>
      ))}
      <section>
        <h3>{phrase("Moving tiles")}</h3>
        <p>
          {phrase(
            "Tap a cell to lay the chosen tile, or drag a tile there. Tap a tile to turn it. Drag it off the table to take it back.",
          )}
        </p>
      </section>
      <section class="keys">
        <h3>{phrase("Keys")}</h3>
        <p>
          {phrase(
            "Arrows move, 1 to 5 pick a tile, R turns it, Enter lays it and Delete removes it. Z undoes and Y redoes. H gives a hint, N is the next puzzle and P the one before. + and - zoom.",
          )}
        </p>
      </section>
    </Dialog>
  );
}

interface FigureProps {
  caption: string;
  tiles: Tile[];
  cells?: string[];
  children?: ComponentChildren;
}

function Figure({ caption, ...diagram }: FigureProps) {
  return (
    <figure>
      <Diagram {...diagram} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Tiles() {
  return (
    <section>
      <h3>{phrase("Turn a tile, but never flip it")}</h3>
      <p>
        {phrase(
          "Red, white and blue go clockwise on a plain tile, and the other way on a tile with a dot. A solid tile has one colour.",
        )}
      </p>
      <div class="figures">
        {(["RWB", "RBW", "B"] as const).map((kind) => (
          <Figure caption={kindName(kind)} tiles={[]} cells={["0,0"]}>
            <Piece name={UPRIGHT[kind]} scale={0.8} />
            <Piece name={`arrow-${UPRIGHT[kind]}`} scale={0.8} />
          </Figure>
        ))}
      </div>
    </section>
  );
}

function Matching() {
  return (
    <section>
      <h3>{phrase("Touching sides must match")}</h3>
      <div class="figures">
        <Figure caption={phrase("✓ red meets red")} tiles={[FIRST, SECOND]} />
        <Figure caption={phrase("✗ red meets blue")} tiles={[FIRST, [SECOND[0], FIRST[1]]]}>
          <Piece name="clash" at={[FIRST[0], SECOND[0]]} />
        </Figure>
      </div>
    </section>
  );
}

function Hexagons() {
  const corner = [FIRST[0], SECOND[0], THIRD[0]];
  return (
    <section>
      <h3>{phrase("Three tiles make a hexagon")}</h3>
      <p>
        {phrase(
          "Three diamonds of one colour that meet at a corner make a hexagon. A solid tile counts as a diamond at each of its corners.",
        )}
      </p>
      <div class="figures">
        <Figure caption={phrase("one tile to go")} tiles={[FIRST, SECOND]} cells={corner}>
          <Piece name="empty" at={THIRD[0]} />
          <Piece name="wanted-red" at={corner} />
        </Figure>
        <Figure caption={phrase("✓ a red hexagon")} tiles={[FIRST, SECOND, THIRD]} />
        <Figure caption={phrase("✗ no hexagon")} tiles={NO_HEXAGON} />
      </div>
    </section>
  );
}
