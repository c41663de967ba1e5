// Panning and zooming the map.

import { pointer, select } from "d3-selection";
import { zoom, zoomIdentity, type D3ZoomEvent } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ACROSS, DOWN, RADIUS, type Point } from "./geometry";

const [LEAST_SCALE, LEAST_FITTED, MOST_FITTED, MOST_SCALE] = [0.4, 0.5, 1.4, 3];

export interface Viewport {
  /** Its size on the screen, by which a printer fits it to the paper. */
  box: string | undefined;
  transform: string;
  scale: number;
  /** The corners of what shows, on the map. */
  corners: [Point, Point];
  /** The point of the map under a point of the screen, if that is over the map. */
  toMap(clientX: number, clientY: number): Point | undefined;
  zoomBy(factor: number): void;
  fit(): void;
}

/** It opens on the first of `interests` that fits, or else on the last. */
export function useViewport(svg: RefObject<SVGSVGElement | null>, interests: Point[][]): Viewport {
  const [view, setView] = useState(zoomIdentity);
  const [size, setSize] = useState<Point>([0, 0]);
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([LEAST_SCALE, MOST_SCALE])
        .translateExtent([
          [-3 * ACROSS, -3 * DOWN],
          [102 * ACROSS, 102 * DOWN],
        ])
        .clickDistance(8)
        .filter(
          (event: MouseEvent) =>
            !event.button && (event.type === "wheel" || !(event.target as Element).closest(".movable")),
        )
        .on("zoom", (event: D3ZoomEvent<SVGSVGElement, unknown>) => setView(event.transform)),
    [],
  );
  const fit = (): void => {
    if (!svg.current) return;
    const { width, height } = svg.current.getBoundingClientRect();
    const frames = interests
      .filter((points) => points.length > 0)
      .map((points) => {
        const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
        const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
        const scale = Math.min(
          width / (right - left + 5 * RADIUS),
          height / (bottom - top + 2.2 * RADIUS),
          MOST_FITTED,
        );
        return { scale, x: (left + right) / 2, y: (top + bottom) / 2 };
      });
    const frame = frames.find(({ scale }) => scale >= LEAST_FITTED) ?? frames.at(-1);
    if (!frame) return;
    behaviour.transform(
      select(svg.current),
      zoomIdentity
        .translate(width / 2, height / 2)
        .scale(frame.scale)
        .translate(-frame.x, -frame.y),
    );
  };
  useLayoutEffect(() => {
    const element = svg.current;
    if (!element) return undefined;
    select(element).call(behaviour).on("dblclick.zoom", null);
    const observer = new ResizeObserver(() => setSize([element.clientWidth, element.clientHeight]));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(fit, size);
  return {
    box: size[0] > 0 ? `0 0 ${size.join(" ")}` : undefined,
    transform: view.toString(),
    scale: view.k,
    corners: [view.invert([0, 0]), view.invert(size)],
    toMap(clientX, clientY) {
      const [x, y] = pointer({ clientX, clientY }, svg.current);
      return x >= 0 && y >= 0 && x <= size[0] && y <= size[1] ? view.invert([x, y]) : undefined;
    },
    zoomBy: (factor) => svg.current && behaviour.scaleBy(select(svg.current), factor),
    fit,
  };
}
