// Dragging a tile, by mouse, finger or pen.

/** How far a pointer moves, in pixels, before a press becomes a drag. */
const DRAG_START = 10;

/**
 * Carry a picture of the tile under the pointer until it is let go.
 * @param {PointerEvent} start
 * @param {string} face
 * @param {(cell: string | null) => void} drop Told the cell under the pointer, if it was a drag.
 */
function dragTile(start, face, drop) {
  if (start.button) return;
  const carried = make("div", { class: "dragged" }, icon(face));
  document.onpointermove = ({ clientX: x, clientY: y }) => {
    const moved = Math.hypot(x - start.clientX, y - start.clientY) > DRAG_START;
    if (moved) document.body.append(carried);
    carried.setAttribute("style", `translate: ${x}px ${y}px`);
  };
  document.onpointerup = document.onpointercancel = ({ type, clientX: x, clientY: y }) => {
    const dragged = carried.isConnected && type === "pointerup";
    document.onpointermove = document.onpointerup = document.onpointercancel = null;
    carried.remove();
    const cell = document.elementFromPoint(x, y)?.closest("[data-cell]");
    if (dragged) drop(cell?.getAttribute("data-cell") ?? null);
  };
}
