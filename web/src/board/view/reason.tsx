// A reason in words, with its link to the primer; and the primer itself.

import { sameTile } from "../../rules/tiles";
import { Diagram, Picture } from "../../ui/art";
import { Dialog } from "../../ui/dialog";
import { faceName, playerName } from "../../ui/names";
import { phrase } from "../../ui/words";
import type { Controller } from "../state/controller";
import type { Advice, Idea, Reason } from "../state/data";
import { Numbered, Subjects } from "./marks";
import { HandTiles } from "./seats";
import { percent } from "./words";

/** The move that the reason for the best one calls "the other move", as the table marks it. */
function OtherMove({ board, best }: { board: Controller; best: Advice }) {
  const [other] = best.why?.played ?? [];
  if (!other) return null;
  const rank = board.advisedTiles.findIndex((tile) => sameTile(tile, other));
  return (
    <small class="other-move">
      {other[0] === best.tile[0] ? phrase("The other move, same cell:") : phrase("The other move:")}
      <span class="rank">{rank + 1}</span>
      <span role="img" aria-label={`${other[0]}: ${faceName(other[1])}`}>
        <Picture name={other[1]} />
      </span>
    </small>
  );
}

export function ReasonText({ board, why }: { board: Controller; why: Reason }) {
  const advised = board.advice.find((move) => move.why === why);
  const idea = board.data.primer.find(({ name }) => name === why.idea);
  return (
    <p class="reason">
      {why.text}{" "}
      {idea && (
        <button
          class="link idea"
          title={phrase("How to win")}
          onClick={() => board.open({ idea: idea.name })}
        >
          {idea.title}
        </button>
      )}{" "}
      {advised && <OtherMove board={board} best={advised} />}
    </p>
  );
}

/** An idea's example after its worse line or its better one. */
function Example({ idea: { tiles, reason }, name }: { idea: Idea; name: "played" | "better" }) {
  const line = reason[name];
  if (!line.length) return null;
  const everything = [...reason.played, ...reason.better].map(([cell]) => cell);
  const cells = [...everything, ...reason.hexagons.flatMap((each) => each.cells)];
  return (
    <figure class={name}>
      <Diagram tiles={[...tiles, ...line]} cells={cells}>
        <Subjects of={reason} board={new Map([...tiles, ...line])} />
        <Numbered tiles={line} kind={name === "played" ? "mistake" : "best"} />
      </Diagram>
      <figcaption>{name === "played" ? phrase("Worse") : phrase("Better")}</figcaption>
    </figure>
  );
}

function IdeaCard({ idea }: { idea: Idea }) {
  return (
    <section class="idea-card">
      <h3>{idea.title}</h3>
      <p>{idea.text}</p>
      <div class="examples">
        <Example idea={idea} name="played" />
        <Example idea={idea} name="better" />
      </div>
      {idea.hands.map(([colour, hand]) => (
        <p class="hand">
          <b>{playerName(colour)}</b> <small>{phrase("holds")}</small>
          <HandTiles hand={hand} />
        </p>
      ))}
      <p class="quiet">{phrase("It decides {share} of games.", { share: percent(idea.share) })}</p>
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
