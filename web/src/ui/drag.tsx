// Dragging a tile, by mouse, finger or pen.

import { render } from "preact";
import type { Cell } from "../rules/hexes";
import type { Face } from "../rules/tiles";
import { Picture } from "./art";

/** How far a pointer moves, in pixels, before a press becomes a drag. */
const DRAG_START = 10;

let abandon = () => {};

function cellUnder({ clientX, clientY }: PointerEvent): Element | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest("[data-cell]") ?? undefined;
}

/**
 * Carry a picture of the tile under the pointer that pressed it, and under no other. If it is a
 * drag, `drop` is told the cell where it ends, or null off the table.
 */
export function dragTile(start: PointerEvent, face: Face, drop: (cell: Cell | null) => void): void {
  if (start.button || !start.isPrimary) return;
  abandon();
  const carried = document.createElement("div");
  carried.className = "dragged";
  render(<Picture name={face} />, carried);
  let target: Element | undefined;
  const aimAt = (cell?: Element) => {
    target?.removeAttribute("data-aimed");
    target = cell;
    target?.setAttribute("data-aimed", "");
  };
  const listening = new AbortController();
  abandon = () => {
    listening.abort();
    carried.remove();
    aimAt(undefined);
  };
  const on = (type: `pointer${"move" | "up" | "cancel"}`, act: (event: PointerEvent) => void) =>
    document.addEventListener(type, (event) => event.pointerId === start.pointerId && act(event), {
      signal: listening.signal,
    });

  on("pointermove", (event) => {
    const { clientX: x, clientY: y } = event;
    if (!carried.isConnected) {
      if (Math.hypot(x - start.clientX, y - start.clientY) <= DRAG_START) return;
      document.body.append(carried);
    }
    carried.style.transform = `translate(${x}px, ${y}px)`;
    aimAt(cellUnder(event));
  });
  on("pointerup", (event) => {
    const dragged = carried.isConnected;
    abandon();
    if (dragged) drop(cellUnder(event)?.getAttribute("data-cell") ?? null);
  });
  on("pointercancel", abandon);
}
