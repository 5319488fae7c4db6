// A reason in words, with its link to the primer; and the primer itself.

import { withTiles } from "../../rules/board";
import { Diagram } from "../../ui/art";
import { Dialog } from "../../ui/dialog";
import { playerName } from "../../ui/names";
import { phrase } from "../../ui/words";
import type { Controller } from "../state/controller";
import type { Idea, Reason } from "../state/data";
import { Advised, Signed, Subjects } from "./marks";
import { HandTiles } from "./seats";
import { percent } from "./words";

export function ReasonText({ board, why }: { board: Controller; why: Reason }) {
  const idea = board.data.primer.find(({ name }) => name === why.idea);
  return (
    <p class="reason">
      {why.text}{" "}
      {idea && (
        <button class="link idea" onClick={() => board.open({ idea: idea.name })}>
          {phrase("How to win: {idea}", { idea: idea.title })}
        </button>
      )}
    </p>
  );
}

function IdeaCard({ idea: { title, text, share, tiles, hands, reason } }: { idea: Idea }) {
  const [good] = reason.better;
  const bad = good ? [] : reason.played.slice(0, 1);
  const cells = [...reason.hexagons.flatMap((hexagon) => hexagon.cells), ...reason.cells];
  return (
    <section class="lesson">
      <Diagram tiles={[...tiles, ...bad]} cells={good ? [...cells, good[0]] : cells}>
        <Subjects of={reason} board={withTiles(new Map(tiles), bad)} />
        {good && <Advised tile={good} />}
        {bad.map(([cell]) => (
          <Signed at={cell} kind="mistake" sign="?" />
        ))}
      </Diagram>
      <div>
        <h3>{title}</h3>
        <p>{text}</p>
        {hands.map(([colour, hand]) => (
          <p class="hand">
            <b>{playerName(colour)}</b> <small>{phrase("holds")}</small>
            <HandTiles hand={hand} />
          </p>
        ))}
        <p class="quiet">{phrase("It decides {share} of games.", { share: percent(share) })}</p>
      </div>
    </section>
  );
}

/** The idea that was asked about comes first. */
export function Primer({ board, first }: { board: Controller; first: string }) {
  const ideas = [...board.data.primer].sort((a, b) => +(b.name === first) - +(a.name === first));
  return (
    <Dialog id="primer" title={phrase("How to win")} onClose={() => board.open()}>
      {ideas.map((idea) => (
        <IdeaCard idea={idea} />
      ))}
    </Dialog>
  );
}
