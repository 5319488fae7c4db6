// The board's names for seats, numbers and results.

import { score } from "../../rules/board";
import { winners } from "../../rules/game";
import type { Colour } from "../../rules/tiles";
import { playerName } from "../../ui/names";
import { listing, phrase, phraseIn, plural } from "../../ui/words";
import type { Advice } from "../state/data";
import { type Game, gamesAlong } from "../state/replay";
import type { Kept } from "../state/stored";
import { mainLine, tileCount } from "../state/study";

export function seatName(seat: string): string {
  const names: Record<string, string> = {
    person: phraseIn("seat", "Person"),
    random: phraseIn("seat", "Random"),
    beginner: phraseIn("seat", "Beginner"),
    novice: phraseIn("seat", "Novice"),
    easy: phraseIn("seat", "Easy"),
    casual: phraseIn("seat", "Casual"),
    medium: phraseIn("seat", "Medium"),
    strong: phraseIn("seat", "Strong"),
    hard: phraseIn("seat", "Hard"),
    expert: phraseIn("seat", "Expert"),
  };
  return names[seat] ?? seat;
}

export const percent = (share: number): string =>
  share.toLocaleString(document.documentElement.lang, { style: "percent" });

export const moveName = (n: number, colour: Colour): string =>
  phrase("Move {n}, {player}", { n, player: playerName(colour) });

/** What a move is worth for the result: a proof, or else the chance. */
export function resultText({ outcome, chance }: Advice): string {
  if (outcome === "win") return phrase("Proved win");
  if (outcome === "draw") return phrase("Proved draw");
  if (outcome === "loss") return phrase("Proved loss");
  return chance === null ? "" : phrase("{chance} to win", { chance: percent(chance) });
}

/** How the game ends for the mover with best play. */
export function leadText({ lead, bonus, exact }: Advice): string {
  const n = Math.abs(lead);
  if (!exact && !lead) return phrase("ends about level");
  if (!exact && lead > 0) return phrase("ends about {n} ahead", { n });
  if (!exact) return phrase("ends about {n} behind", { n });
  if (lead > 0) return phrase("ends {n} ahead", { n });
  if (lead < 0) return phrase("ends {n} behind", { n });
  if (bonus > 0) return phrase("ends ahead on the bonus");
  return bonus ? phrase("ends behind on the bonus") : phrase("ends level");
}

export function effectsText({ effects: { scores, gives, blocks, allows } }: Advice): string {
  const effects = [
    scores && plural("makes {n} hexagon", "makes {n} hexagons", scores),
    gives && plural("gives {n} hexagon away", "gives {n} hexagons away", gives),
    blocks && plural("blocks {n} threat", "blocks {n} threats", blocks),
    allows && plural("allows {n} threat", "allows {n} threats", allows),
  ];
  return effects.filter(Boolean).join(", ");
}

/** The number that decides the game. */
export function total({ board, scoring }: Game, colour: Colour): number {
  const { hexagons, bonus } = score(board, colour);
  return scoring === "points" ? hexagons + bonus : hexagons;
}

/** Who won. `you` is the one person who played the engine, if there is one. */
export function winnerText(game: Game, you?: Colour): string {
  const won = winners(game);
  if (won.length === game.players.length) return phrase("It’s a draw!");
  if (won.length > 1) {
    return phrase("{players} share the win!", { players: listing(won.map(playerName)) });
  }
  if (won[0] === you) return phrase("You win!");
  return phrase("{player} wins!", { player: playerName(won[0]!) });
}

export function keptText({ session: { study }, time }: Kept): string {
  const variations = study.lines.length - 1;
  const when = new Date(time).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const end = gamesAlong(study, mainLine(study)).at(-1)!;
  const parts = [
    study.title,
    end.players.map((colour) => `${playerName(colour)} ${total(end, colour)}`).join(", "),
    plural("{n} tile", "{n} tiles", tileCount(study)),
    variations && plural("{n} variation", "{n} variations", variations),
    time && when,
  ];
  return parts.filter(Boolean).join(" · ");
}
