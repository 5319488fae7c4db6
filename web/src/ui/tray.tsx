import type { Cell } from "../rules/hexes";
import { type Face, type Hand, type Kind, KINDS } from "../rules/tiles";
import { LiveTile } from "./art";
import { dragTile } from "./drag";
import { faceName } from "./names";
import { phrase, plural } from "./words";

interface TrayProps {
  /** The kinds to show, each with how many are left. Infinity shows no number. */
  counts: Partial<Hand>;
  /** The numbers to print, if they are not the `counts`. */
  shown?: Partial<Hand>;
  /** Which way round each kind lies. */
  faces: Readonly<Record<Kind, Face>>;
  held: Kind | null | undefined;
  /** False while the turning buttons act on a laid tile and not on the held one. */
  active?: boolean;
  onPick: (kind: Kind) => void;
  onDrop: (kind: Kind, cell: Cell) => void;
}

/** The tiles to choose from. Each can be pressed, picked by its digit, or dragged to a cell. */
export function Tray({ counts, shown = counts, faces, held, active = true, ...on }: TrayProps) {
  const button = (kind: Kind, index: number) => {
    const [face, left] = [faces[kind], shown[kind] ?? 0];
    const isThere = Boolean(counts[kind]);
    const number = left === Infinity ? [] : [plural("{n} left", "{n} left", left)];
    return (
      <button
        key={kind}
        id={`tray-${kind}`}
        class={kind === held ? "held" : undefined}
        aria-label={[faceName(face), ...number].join(". ")}
        aria-keyshortcuts={String(index + 1)}
        aria-pressed={active && kind === held}
        aria-disabled={!isThere}
        onClick={() => isThere && on.onPick(kind)}
        onPointerDown={(event) =>
          isThere && dragTile(event, face, (cell) => cell && on.onDrop(kind, cell))
        }
      >
        <svg viewBox="-1.45 -1.45 2.9 2.9" class="piece" aria-hidden="true">
          <LiveTile face={face}>
            <use href={`#art-arrow-${face}`} />
          </LiveTile>
        </svg>
        {left !== Infinity && <b>×{left}</b>}
      </button>
    );
  };
  return (
    <div id="tray" role="group" aria-label={phrase("Your tiles")}>
      {KINDS.filter((kind) => kind in counts).map(button)}
    </div>
  );
}
