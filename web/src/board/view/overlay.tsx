// Which marks each mode puts on the table, and which cells the view must show.

import { fitting } from "../../rules/board";
import { type Threat, threats } from "../../rules/game";
import { type Cell, frontier } from "../../rules/hexes";
import { kindOf, type Tile } from "../../rules/tiles";
import { centre, Piece } from "../../ui/art";
import type { Look } from "../../ui/zoom";
import type { Controller } from "../state/controller";
import type { Game } from "../state/replay";
import { lineOf } from "../state/session";
import {
  Advised,
  Better,
  Block,
  Latest,
  Numbered,
  placeOfBetter,
  Signed,
  Subjects,
  Trial,
} from "./marks";

/** How far apart two marks may be, in cell radii, to share a phone's table at a legible size. */
const reach = () => innerHeight / 55;

const deadCells = ({ board, hands }: Game): Cell[] =>
  frontier(board.keys()).filter((cell) =>
    fitting(board, cell).every((face) => hands.every((hand) => !hand[kindOf(face)])),
  );

function Blocks({ of, taken }: { of: Threat[]; taken: Cell[] }) {
  const blocks = of.flatMap((threat) => threat.blocks);
  const isAlone = ([cell, face]: Tile) => blocks.every((t) => t[0] !== cell || t[1] === face);
  return (
    <>
      {[...new Map(blocks)].map((tile) => (
        <Block
          at={tile[0]}
          face={isAlone(tile) && !taken.includes(tile[0]) ? tile[1] : undefined}
        />
      ))}
    </>
  );
}

/** Since a player's last turn there has been one move of each rival. */
function LatestMoves({ board }: { board: Controller }) {
  const count = board.session.mode === "play" ? board.game.players.length - 1 : 1;
  return (
    <>
      {board.path.slice(-count).map(([cell]) => (
        <Latest at={cell} />
      ))}
    </>
  );
}

function AdviceMarks({ board }: { board: Controller }) {
  const { advice, game, screen, session } = board;
  const pointed = screen.pointed ?? 0;
  const why = advice[pointed]?.why;
  const ranked = board.advisedTiles;
  // Of several moves in one cell the best shows, unless another is pointed at.
  const ranks = [2, 1, 0, pointed].filter((rank) => ranked[rank]);
  const byCell = new Map(ranks.map((rank) => [ranked[rank]![0], rank]));
  byCell.delete(screen.ways?.cell ?? "");
  const isAnalysis = session.mode === "analysis" && game.mover !== undefined;
  const subject = screen.sentence ?? why;
  const threatened = isAnalysis && session.show.threats ? threats(game) : [];
  const taken = [...byCell.keys()];
  // The tiles come last, so that nothing hides which way round they lie.
  return (
    <>
      {isAnalysis &&
        session.show.dead &&
        deadCells(game).map((cell) => <Piece name="dead" at={cell} class="dead" />)}
      {subject && <Subjects of={subject} board={game.board} taken={taken} />}
      {threatened.map((threat) => (
        <Piece name="threat" at={threat.cells} class="threat" />
      ))}
      {[...byCell.values()].map((rank) => (
        <Advised tile={ranked[rank]!} rank={rank} />
      ))}
      <Blocks of={threatened} taken={taken} />
      {[...new Map(screen.sentence?.tiles)].map((tile) => (
        <Trial tile={tile} />
      ))}
    </>
  );
}

function RetryMarks({ board }: { board: Controller }) {
  const { tile, revealed } = board.screen.retry!;
  const better = board.reviewed?.why?.better[0];
  const isGood = board.verdict === "good" || board.verdict === "seems-good";
  const isBad = ["worse", "seems-worse", "same"].includes(board.verdict ?? "");
  return (
    <>
      {revealed && better && <Advised tile={better} />}
      {tile && isGood && <Advised tile={tile} />}
      {tile && !isGood && (
        <Trial tile={tile} kind={isBad ? "mistake" : ""} sign={isBad ? "✗" : "?"} />
      )}
    </>
  );
}

export function Overlay({ board }: { board: Controller }) {
  const { game, reviewed, screen } = board;
  const { preview, retry } = screen;
  if (preview) {
    const laid = preview.tiles.slice(0, preview.step);
    const first = { played: "mistake", better: "best" }[preview.name] ?? "numbered";
    return (
      <>
        {reviewed?.why && <Subjects of={reviewed.why} board={game.board} />}
        <Numbered tiles={laid} kind={first} />
      </>
    );
  }
  if (reviewed?.why && !retry) {
    return (
      <>
        <Subjects of={reviewed.why} board={game.board} taken={[reviewed.why.better[0]![0]]} />
        <Better why={reviewed.why} board={game.board} />
        <Signed at={board.path.at(-1)![0]} kind="mistake" sign={reviewed.mark} />
      </>
    );
  }
  return (
    <>
      <LatestMoves board={board} />
      {retry ? <RetryMarks board={board} /> : <AdviceMarks board={board} />}
      {!retry && reviewed?.remarks.map((remark) => <Subjects of={remark} board={game.board} />)}
    </>
  );
}

/**
 * The view comes close to a choice, a hint or a mistake, and else holds every playable cell. At
 * the end it holds the whole table.
 */
export function lookOf(board: Controller): Look | undefined {
  const { reviewed, screen, game } = board;
  const latest = board.path.at(-1)?.[0];
  if (screen.ways) return { cells: [screen.ways.cell], close: true };
  const playable = board.moves.map(([cell]) => cell);
  if (screen.retry) {
    const answer = screen.retry.revealed && reviewed?.why?.better[0];
    return { cells: answer ? [answer[0]] : playable, enlarge: true };
  }
  if (typeof screen.hint === "object") {
    const subjects = screen.hint.why?.hexagons.flatMap((hexagon) => hexagon.cells) ?? [];
    return { cells: [...board.advisedTiles.map(([cell]) => cell), ...subjects], enlarge: true };
  }
  if (!latest || board.session.mode === "setup") return undefined;
  if (!reviewed?.why) {
    // The view keeps room for the later moves of a line, so an earlier table may need enlarging.
    const isEarlier = board.path.length < lineOf(board.session).length;
    if (!isEarlier && game.mover !== undefined) return { cells: [latest, ...playable] };
    return { cells: [...game.board.keys(), ...playable], enlarge: true };
  }
  const isNear = (cell: Cell) =>
    Math.hypot(centre(cell)[0] - centre(latest)[0], centre(cell)[1] - centre(latest)[1]) <= reach();
  const better = (!screen.preview && placeOfBetter(reviewed.why, game.board)) || latest;
  const others = [better, ...reviewed.why.hexagons.flatMap((hexagon) => hexagon.cells)];
  return { cells: [latest, ...others.filter(isNear)], enlarge: true };
}
