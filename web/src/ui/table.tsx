// The table on the screen: what is drawn on it, and a cursor for the mouse, a finger or the keys.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Board, type Hexagon, hexagonName, hexagons, mismatchedSides } from "../rules/board";
import { type Cell, neighbours, ORIGIN } from "../rules/hexes";
import type { Face } from "../rules/tiles";
import { LiveTile, Piece } from "./art";
import { Button } from "./button";
import { dragTile } from "./drag";
import { type Bounds, centre, framing, inNextRow, inReadingOrder, viewBox } from "./geometry";
import { isForField } from "./keys";
import { cellContents } from "./names";
import { phrase } from "./words";
import { type Look, Viewport } from "./zoom";

const CELL_OUTLINE = "M0 -1L.866 -.5V.5L0 1L-.866 .5V-.5Z";
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

export interface TableProps {
  board: Board;
  /** The empty cells that can be pressed. */
  cells: readonly Cell[];
  /** More cells for the view to hold. */
  frame?: readonly Cell[];
  /** When this changes, the view is chosen afresh. */
  viewKey?: string | number;
  /** When this changes, the view moves to show it. */
  look?: Look;
  /** Whether a finger on a cell that is too small to be sure of zooms in, and does not press it. */
  magnifies?: boolean;
  /** Layers of the drawing: under the tiles, on their edges, and over the hexagons. */
  under?: ComponentChildren;
  edges?: ComponentChildren;
  over?: ComponentChildren;
  /** The hexagons to outline, if not all on the board. */
  made?: readonly Hexagon[];
  /** The hexagons that have just been made. */
  fresh?: readonly Hexagon[];
  /** Whether sides that do not match are marked. They are, unless this is false. */
  clashes?: boolean;
  /** When this changes, the keyboard's cursor goes there. */
  cursor?: Cell | null;
  onCursor?: (cell: Cell, byKeys: boolean) => void;
  /** `again` is true for the second click of a double click. */
  onPress: (cell: Cell, again: boolean) => void;
  /** A right click. */
  onErase?: (cell: Cell) => void;
  /** The face to show faintly under the mouse or the cursor. */
  preview?: (cell: Cell) => Face | null | undefined;
  /** The face of a tile that can be dragged from this cell, after which `onMove` is told where to. */
  lift?: (cell: Cell) => Face | null | undefined;
  onMove?: (from: Cell, to: Cell | null) => void;
  /** What a screen reader adds about a cell. */
  describe?: (cell: Cell) => string;
}

/** The table fills its parent. */
export function Table(props: TableProps) {
  const order = inReadingOrder([...props.board.keys(), ...props.cells]);
  const view = useRef<HTMLDivElement>(null);
  const { bounds, viewport, zoomBy, magnify } = useViewport(view, order, props);
  const [hovered, setHovered] = useState<Cell | null>(null);
  const [pointed, setPointed] = useState(props.cursor);
  useLayoutEffect(() => setPointed(props.cursor), [props.cursor, props.viewKey]);
  const firstEmpty = order.find((cell) => !props.board.has(cell)) ?? order[0];
  const cursor = pointed && order.includes(pointed) ? pointed : firstEmpty;
  const column = useRef(0);
  const byFinger = useRef(false);

  function focus(cell: Cell) {
    view
      .current!.querySelector<SVGElement>(`[data-cell="${cell}"]`)
      ?.focus({ preventScroll: true });
  }

  function point(cell: Cell, byKeys: boolean) {
    setPointed(cell);
    props.onCursor?.(cell, byKeys);
    if (!byKeys) return;
    setHovered(cell);
    focus(cell);
    viewport.current?.reveal([cell]);
  }

  // The focus follows the cursor, also when the cell that had it is no longer there.
  const hadFocus = view.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && cursor) focus(cursor);
  }, [cursor]);

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!cursor || event.altKey || event.ctrlKey || event.metaKey) return;
    if (step && /Left|Right/.test(event.key)) {
      const cell = order[order.indexOf(cursor) + step] ?? cursor;
      column.current = centre(cell)[0];
      point(cell, true);
    } else if (step) point(inNextRow(order, cursor, step, column.current) ?? cursor, true);
    else if (event.key === "Enter" || event.key === " ") props.onPress(cursor, event.repeat);
    else return;
    event.preventDefault();
  }

  // An arrow that nothing else wants brings the keyboard to the table.
  useLayoutEffect(() => {
    const enter = (event: KeyboardEvent) => {
      const isTaken = event.defaultPrevented || event.altKey || isForField(event);
      if (!ARROWS[event.key] || isTaken || !cursor || document.querySelector("dialog[open]"))
        return;
      event.preventDefault();
      column.current = centre(cursor)[0];
      point(cursor, true);
    };
    addEventListener("keydown", enter);
    return () => removeEventListener("keydown", enter);
  });

  const cellButton = (cell: Cell) => (
    <g
      key={cell}
      role="button"
      data-cell={cell}
      tabindex={cell === cursor ? 0 : -1}
      class={props.lift?.(cell) ? "movable" : undefined}
      transform={`translate(${centre(cell).join(" ")})`}
      aria-label={[cell, cellContents(props.board, cell), props.describe?.(cell)]
        .filter(Boolean)
        .join(". ")}
      onClick={(event) => {
        column.current = centre(cell)[0];
        if (props.magnifies && byFinger.current && magnify(event.currentTarget)) return;
        point(cell, false);
        props.onPress(cell, event.detail > 1);
      }}
      onContextMenu={(event) => {
        event.preventDefault();
        // A finger that rests on a tile is about to drag it.
        if (!(byFinger.current && props.lift)) props.onErase?.(cell);
      }}
      onPointerDown={(event) => {
        byFinger.current = event.pointerType === "touch";
        const face = props.lift?.(cell);
        if (face) dragTile(event, face, (to) => to !== cell && props.onMove?.(cell, to));
      }}
      onPointerEnter={(event) => setHovered(event.pointerType === "mouse" ? cell : null)}
    >
      <path d={CELL_OUTLINE} class="casing" />
      <path d={CELL_OUTLINE} />
    </g>
  );

  const previewed = hovered && order.includes(hovered) && props.preview?.(hovered);
  return (
    <div class="table">
      <div
        id="view"
        ref={view}
        // Not every browser heeds touch-action inside a drawing.
        onTouchMove={(event) => {
          if ((event.target as Element).closest(".movable")) event.preventDefault();
        }}
      >
        <svg
          id="table"
          role="application"
          aria-label={phrase("The table. Arrow keys move and Enter lays a tile.")}
          viewBox={viewBox(bounds)}
        >
          <Drawing key={props.viewKey} {...props} />
          <g id="preview" aria-hidden="true">
            {previewed && <Piece name={previewed} at={hovered} />}
          </g>
          <g id="cells" onKeyDown={onKeyDown} onPointerLeave={() => setHovered(null)}>
            {order.map(cellButton)}
          </g>
        </svg>
      </div>
      <div class="zoom">
        <Button
          id="zoom-out"
          icon="minus"
          label={phrase("Zoom out")}
          keys="-"
          enabled={(viewport.current?.zoom ?? 1) > 1}
          onPress={() => zoomBy(-1)}
        />
        <Button
          id="zoom-in"
          icon="plus"
          label={phrase("Zoom in")}
          keys="+ ="
          enabled={viewport.current?.canZoomIn}
          onPress={() => zoomBy(1)}
        />
      </div>
    </div>
  );
}

/** Keep the view on the cells, through changes of table, of `look` and of the window's size. */
function useViewport(view: { current: HTMLElement | null }, cells: Cell[], props: TableProps) {
  const { viewKey, look, frame = [] } = props;
  const framed = useRef<{ viewKey: typeof viewKey; bounds: Bounds } | null>(null);
  const before = framed.current?.viewKey === viewKey ? framed.current?.bounds : undefined;
  const bounds = framing(cells.length ? [...cells, ...frame] : [ORIGIN], before);
  framed.current = { viewKey, bounds };

  const viewport = useRef<Viewport | null>(null);
  /** Until the user zooms, the zoom is ours to choose again at each new size. */
  const chosenByUser = useRef(false);
  const latestLook = useRef(look);
  latestLook.current = look;
  const [, setZoomState] = useState("");

  function adjust(change: (viewport: Viewport) => void) {
    const current = (viewport.current ??= new Viewport(view.current!, bounds));
    current.bounds = framed.current!.bounds;
    change(current);
    setZoomState(`${current.zoom} ${current.canZoomIn}`);
  }
  const settle = () =>
    adjust((current) => {
      current.zoomTo(chosenByUser.current ? current.zoom : 1);
      if (latestLook.current) current.show(latestLook.current);
    });

  useLayoutEffect(() => {
    chosenByUser.current = false;
    settle();
  }, [viewKey]);
  useLayoutEffect(() => adjust((current) => current.zoomTo(current.zoom)), [viewBox(bounds)]);
  useLayoutEffect(() => adjust((current) => look && current.show(look)), [JSON.stringify(look)]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(settle);
    observer.observe(view.current!.parentElement!);
    return () => observer.disconnect();
  }, []);

  function zoomBy(steps: number) {
    chosenByUser.current = true;
    adjust((current) => current.zoomBy(steps));
  }
  function magnify(cell: Element): boolean {
    const isMagnified = viewport.current!.magnify(cell);
    if (isMagnified) zoomBy(0);
    return isMagnified;
  }
  return { bounds, viewport, zoomBy, magnify };
}

function Drawing({ board, under, edges, over, made, fresh = [], clashes = true }: TableProps) {
  // The tiles that are there at first do not land.
  const isShown = useRef(false);
  useLayoutEffect(() => {
    isShown.current = true;
  }, []);
  const news = fresh.map(hexagonName);
  const mismatches = [...board].flatMap((tile) =>
    mismatchedSides(board, tile)
      .filter((side) => side < 3)
      .map((side) => [tile[0], neighbours(tile[0])[side]!]),
  );
  return (
    <g id="art" aria-hidden="true">
      <g>{under}</g>
      {[...board].map(([cell, face]) => (
        <LiveTile key={cell} face={face} at={cell} lands={isShown.current} />
      ))}
      <g>{edges}</g>
      {(made ?? hexagons(board)).map((hexagon) => (
        <g key={hexagonName(hexagon)}>
          <Piece name="made" at={hexagon.cells} class="made" />
          {news.includes(hexagonName(hexagon)) && (
            <Piece name="made" at={hexagon.cells} class="fresh" />
          )}
        </g>
      ))}
      <g>{over}</g>
      {clashes && mismatches.map((cells) => <Piece name="clash" at={cells} class="clash" />)}
    </g>
  );
}
