// The drawings that Python wrote into the page (hexsolve/draw/web/pieces.py), placed by name.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hexagons } from "../rules/board";
import type { Cell } from "../rules/hexes";
import { COLOURS, type Face, isSolid, type Tile, turned } from "../rules/tiles";
import { boundsOf, centre, viewBox } from "./geometry";

export { centre };

function placing(at?: Cell | readonly Cell[], scale = 1): string {
  const [x, y] = at === undefined ? [0, 0] : centre(...[at].flat());
  return `translate(${x} ${y}) scale(${scale})`;
}

interface PieceProps {
  name: string;
  /** A cell, or the cells around a side or a corner. */
  at?: Cell | readonly Cell[];
  scale?: number;
  class?: string;
}

/** A drawing within a table or a diagram. Its class may move it about its own centre. */
export function Piece({ name, at, scale, class: className }: PieceProps) {
  return (
    <g transform={placing(at, scale)}>
      <use href={`#art-${name}`} class={className} />
    </g>
  );
}

/** A drawing by itself, in a line of text or on a button. */
export function Picture({ name }: { name: string }) {
  return (
    <svg viewBox="-1.1 -1.1 2.2 2.2" class="piece" aria-hidden="true">
      <use href={`#art-${name}`} />
    </svg>
  );
}

interface LiveTileProps {
  face: Face;
  at?: Cell;
  /** Whether it is seen to land when it first appears. */
  lands?: boolean;
  children?: ComponentChildren;
}

/** A tile that is seen to turn when its face does. */
export function LiveTile({ face, at, lands, children }: LiveTileProps) {
  const tile = useRef<SVGGElement>(null);
  const shown = useRef<Face | undefined>(undefined);
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = face;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const steps = [1, -1, 2, -2, 3].find((n) => before && turned(before, n) === face);
    const timing = { duration: 170, easing: "ease-out" };
    if (steps && !isSolid(face)) {
      tile.current!.animate({ transform: [`rotate(${-60 * steps}deg)`, "rotate(0)"] }, timing);
    } else if (lands) {
      tile.current!.animate({ transform: ["scale(1.3)", "scale(1)"], opacity: [0.4, 1] }, timing);
    }
  }, [face]);
  return (
    <g transform={placing(at)}>
      <g ref={tile}>
        <use href={`#art-${face}`} />
        {children}
      </g>
    </g>
  );
}

/** Small tiles in the cells where they could go, and a tick where several could. */
export function Suggestions({ tiles }: { tiles: readonly Tile[] }) {
  const hasRival = ([cell, face]: Tile) => tiles.some((t) => t[0] === cell && t[1] !== face);
  return (
    <>
      {[...new Map(tiles)].map((tile) => (
        <g key={tile[0]}>
          <Piece name={hasRival(tile) ? "blocks" : "block"} at={tile[0]} class="block" />
          {!hasRival(tile) && <Piece name={tile[1]} at={tile[0]} scale={0.66} />}
        </g>
      ))}
    </>
  );
}

interface DiagramProps {
  tiles: readonly Tile[];
  /** Empty cells that the picture has room for. */
  cells?: readonly Cell[];
  children?: ComponentChildren;
}

/** A still picture of a few tiles, with their hexagons outlined. */
export function Diagram({ tiles, cells = [], children }: DiagramProps) {
  const board = new Map(tiles);
  return (
    <svg
      class="diagram"
      viewBox={viewBox(boundsOf([...board.keys(), ...cells]))}
      aria-hidden="true"
    >
      {tiles.map(([cell, face]) => (
        <Piece name={face} at={cell} />
      ))}
      {hexagons(board).map((hexagon) => (
        <Piece name="made" at={hexagon.cells} />
      ))}
      {children}
    </svg>
  );
}

/** Small hexagons that fall once across the nearest positioned ancestor. */
export function Confetti() {
  // Steps that share no factor with their range scatter the pieces without chance.
  const style = (i: number) =>
    `left: ${(i * 37) % 100}%; animation-delay: ${(i * 53) % 600}ms;` +
    `animation-duration: ${1300 + ((i * 211) % 900)}ms; background: var(--${COLOURS[i % 3]})`;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 42 }, (_, i) => (
        <i style={style(i)} />
      ))}
    </div>
  );
}
