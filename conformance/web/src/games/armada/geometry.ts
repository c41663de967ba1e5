// Where hexes are drawn. Ranges and neighbours are the engine's business.

export type Point = [x: number, y: number];

export const RADIUS = 36;
export const ACROSS = RADIUS * 1.5;
export const DOWN = RADIUS * Math.sqrt(3);
const LAST = 99;

export const OUTLINE = [0, 1, 2, 3, 4, 5]
  .map((corner) => [Math.cos, Math.sin].map((part) => (RADIUS * part((corner * Math.PI) / 3)).toFixed(1)).join())
  .join(" ");

const number = (column: number, row: number): string =>
  [column, row].map((part) => String(part).padStart(2, "0")).join("");

export class Layout {
  /** `lowParity` is 0 where the even columns sit half a hex lower, and otherwise 1. */
  constructor(readonly lowParity: number) {}

  centre(hex: string): Point {
    const [column, row] = [Number(hex.slice(0, 2)) || 0, Number(hex.slice(2, 4)) || 0];
    return [column * ACROSS, (row + (column % 2 === this.lowParity ? 0.5 : 0)) * DOWN];
  }

  /** Every hex that shows in a rectangle. */
  within([left, top]: Point, [right, bottom]: Point): string[] {
    const span = (from: number, to: number, size: number): number[] => {
      const [first, last] = [Math.max(Math.floor(from / size) - 1, 0), Math.min(Math.ceil(to / size), LAST)];
      return Array.from({ length: last - first + 1 }, (_, at) => first + at);
    };
    return span(left, right, ACROSS).flatMap((column) => span(top, bottom, DOWN).map((row) => number(column, row)));
  }

  at(point: Point): string | undefined {
    const away = (hex: string): number =>
      Math.hypot(...this.centre(hex).map((part, axis) => part - (point[axis] ?? 0)));
    return this.within(point, point).sort((one, other) => away(one) - away(other))[0];
  }
}
