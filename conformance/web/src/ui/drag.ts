// Dragging a piece of a picture, by finger or mouse alike.

/** How far a press may wander and still be a tap. */
const SLACK_PX = 8;

type Piece = HTMLElement | SVGGraphicsElement;

/** The handler of `pointerdown` for a piece. A tap still reaches the piece as a click, and a drag does not. */
export function draggable(onDrop: (x: number, y: number) => void): (event: PointerEvent) => void {
  return (down) => {
    if (!down.isPrimary || down.button !== 0) return;
    const piece = down.currentTarget as Piece;
    const scale = piece instanceof SVGGraphicsElement ? (piece.getScreenCTM()?.a ?? 1) : 1;
    const drag = new AbortController();
    const until = { signal: drag.signal };
    let isDragging = false;

    const move = (event: PointerEvent): void => {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      isDragging ||= Math.hypot(x, y) > SLACK_PX;
      piece.classList.toggle("dragged", isDragging);
      if (isDragging) piece.style.translate = `${x / scale}px ${y / scale}px`;
    };
    const end = (event: PointerEvent): void => {
      // The click that ends a drag comes in the same task as its `pointerup`.
      setTimeout(() => drag.abort());
      addEventListener("pointerdown", () => drag.abort(), { ...until, capture: true });
      removeEventListener("pointermove", move);
      piece.classList.remove("dragged");
      piece.style.translate = "";
      if (isDragging && event.type === "pointerup") onDrop(event.clientX, event.clientY);
    };
    addEventListener("pointermove", move, until);
    addEventListener("pointerup", end, until);
    addEventListener("pointercancel", end, until);
    addEventListener("click", (event) => isDragging && event.stopPropagation(), { ...until, capture: true });
  };
}
