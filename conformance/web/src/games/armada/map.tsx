// The hex map, with its terrain, cities, sieges and counters.

import { Maximize, Minus, Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { entries, own, textOf, type Path } from "../../data/json";
import { useTable } from "../../table/context";
import { IconButton } from "../../ui/buttons";
import { draggable } from "../../ui/drag";
import { named } from "../../words/names";
import type { HexPickerProps, Piece } from "../guide";
import { Counter } from "./counter";
import { Layout, OUTLINE, type Point } from "./geometry";
import { FIRST_HEXES } from "./pieces";
import { givenOf, positionOf, stacksOf } from "./scene";
import { useViewport } from "./viewport";

const FIRST_HEX = FIRST_HEXES.english;

/** A city's name sits clear of the counters in its hex. */
const cityRise = (counters: number): number => (counters === 0 ? 0 : counters === 1 ? -28 : counters === 2 ? -23 : -37);

interface Props {
  onTap: (hex: string) => void;
  /** A class for each hex that is picked out. */
  marks?: Map<string, string>;
  /** Whether pieces can be chosen and dragged. */
  isLive?: boolean;
  /** More tools, given a way to find a free hex in view. */
  tools?: (free: () => string) => ComponentChildren;
}

export function HexMap({ onTap, marks, isLive = false, tools }: Props): JSX.Element {
  const table = useTable();
  const svg = useRef<SVGSVGElement>(null);
  const layout = new Layout(table.value(["readings", "hex-columns"]) === "odd-low" ? 1 : 0);
  const [given, stacks, sieges] = [givenOf(table), stacksOf(table), entries(positionOf(table).sieges)];
  const cities = entries(given.cities).flatMap(([name, city]) => (city.hex ? [{ ...city, name, hex: city.hex }] : []));
  const step = table.fields(table.step?.action);
  const goal = [step.to, step.at, step.hex].map(textOf).find((hex) => /^\d{4}$/.test(hex));
  const concerned = [...stacks]
    .filter(([, units]) => units.some(([name]) => table.isLit({ kind: "unit", name })))
    .map(([hex]) => hex);
  const [disputed, all] = [
    [...concerned, ...(goal ? [goal] : [])],
    [...stacks.keys(), ...(goal ? [goal] : [])],
  ];
  const interests = [
    [...all, ...cities.map((city) => city.hex)],
    all,
    disputed,
    [disputed[0] ?? all[0] ?? cities[0]?.hex ?? FIRST_HEX],
  ];
  const view = useViewport(
    svg,
    interests.map((hexes) => hexes.map((hex) => layout.centre(hex))),
  );
  const shown = layout.within(...view.corners);
  const isShown = new Set(shown);
  const at = (hex: string, [x, y]: Point = [0, 0]): string =>
    `translate(${layout.centre(hex)[0] + x} ${layout.centre(hex)[1] + y})`;
  const hexUnder = (x: number, y: number): string | undefined => {
    const point = view.toMap(x, y);
    return point && layout.at(point);
  };
  const terrain = (hex: string): string => {
    const city = cities.find((each) => each.hex === hex);
    return (
      own(given.hexes, hex)?.terrain ??
      (city ? (city.port ? "coastal" : "land") : (given["other-terrain"] ?? "unknown"))
    );
  };
  // Most edits change no hex, and there can be hundreds in view.
  const grid = useMemo(
    () => (
      <g>
        {shown.map((hex) => (
          <g key={hex} transform={at(hex)} class={`hex ${terrain(hex)}`} data-hex={hex}>
            <polygon points={OUTLINE} />
            {view.scale > 0.6 && <text y={-22}>{hex}</text>}
          </g>
        ))}
      </g>
    ),
    [view.transform, layout.lowParity, shown.map((hex) => hex + terrain(hex)).join()],
  );
  const handle = (piece: Piece, label: string, path?: Path, hex?: string): JSX.IntrinsicElements["g"] => {
    const drop = (x: number, y: number): void => {
      const to = hexUnder(x, y);
      if (to && path) table.place(path, hex, [path, to]);
    };
    if (!isLive) return { class: table.marks(piece) };
    return {
      class: `piece ${path ? "movable" : ""} ${table.marks(piece)}`,
      role: "button",
      tabindex: 0,
      "aria-label": label,
      onPointerDown: path && draggable(drop),
      onKeyDown: (event) => {
        if (!["Enter", " "].includes(event.key)) return;
        event.preventDefault();
        table.choose(piece);
      },
      onClick: (event) => {
        event.stopPropagation();
        table.choose(piece);
      },
    };
  };
  const free = (): string => {
    const [[left, top], [right, bottom]] = view.corners;
    const fromMiddle = (hex: string): number =>
      Math.hypot(layout.centre(hex)[0] - (left + right) / 2, layout.centre(hex)[1] - (top + bottom) / 2);
    return (
      shown.filter((hex) => !stacks.has(hex)).sort((one, other) => fromMiddle(one) - fromMiddle(other))[0] ?? FIRST_HEX
    );
  };
  const tap = (event: MouseEvent): void => {
    const hex = hexUnder(event.clientX, event.clientY);
    if (hex) onTap(hex);
  };
  const counters = [...stacks.values()].flat();
  const isAshore = counters.length > 0 && counters.every(([, unit]) => unit.kind === "land");
  const movers = [...stacks].filter(
    ([hex, units]) => hex !== goal && units.some(([name]) => [step.units].flat().includes(name)),
  );
  return (
    <div class="map">
      <svg
        ref={svg}
        viewBox={view.box}
        class={isAshore ? "ashore" : undefined}
        role="group"
        aria-label="The map"
        onClick={tap}
      >
        <g transform={view.transform}>
          <g aria-hidden="true">
            {grid}
            {shown.map((hex) => {
              const mark =
                marks?.get(hex) ?? (hex === goal || table.isLit({ kind: "hex", name: hex }) ? "concerned" : undefined);
              return (
                mark && (
                  <polygon key={hex} class={`halo ${mark}`} points={OUTLINE} transform={`${at(hex)} scale(.94)`} />
                )
              );
            })}
            {goal &&
              movers.map(([hex]) => (
                <path class="course" d={`M${layout.centre(hex).join()}L${layout.centre(goal).join()}`} />
              ))}
          </g>
          {sieges
            .filter(([hex]) => isShown.has(hex))
            .map(([hex]) => (
              <g key={hex} transform={at(hex)}>
                <g {...handle({ kind: "siege", name: hex }, `Siege of ${hex}`)}>
                  <polygon class="siege" points={OUTLINE} transform="scale(.86)" />
                </g>
              </g>
            ))}
          {cities
            .filter(({ hex }) => isShown.has(hex))
            .map(({ name, hex, fortress }) => (
              <g key={name} transform={at(hex, [0, cityRise(stacks.get(hex)?.length ?? 0)])}>
                <g
                  {...handle(
                    { kind: "city", name },
                    `${named(name)}, a city in ${hex}`,
                    ["given", "cities", name, "hex"],
                    hex,
                  )}
                >
                  <rect
                    class="city"
                    x={-named(name).length * 3.2 - 7}
                    y={-9}
                    width={named(name).length * 6.4 + 14}
                    height={18}
                    rx={fortress ? 0 : 9}
                  />
                  <text class="city-name" y={4}>
                    {named(name)}
                  </text>
                </g>
              </g>
            ))}
          {[...stacks]
            .filter(([hex]) => isShown.has(hex))
            .flatMap(([hex, units]) => {
              const across = Math.ceil(Math.sqrt(units.length));
              const size = across === 1 ? 1 : 1.36 / across;
              const rows = Math.ceil(units.length / across);
              return units.map(([name, unit], nth) => (
                <g
                  key={name}
                  transform={`${at(hex, [((nth % across) - (across - 1) / 2) * 41 * size, (Math.floor(nth / across) - (rows - 1) / 2) * 41 * size + 1])} scale(${size})`}
                >
                  <g
                    {...handle(
                      { kind: "unit", name },
                      `${named(name)}, in ${hex}`,
                      ["position", "units", name, "hex"],
                      unit.aboard ? undefined : hex,
                    )}
                  >
                    <Counter unit={unit} />
                  </g>
                  {across <= 2 && (
                    <text class={`name ${across === 1 ? "under" : nth % 2 ? "right" : "left"}`} y={nth < 2 ? 0 : 20}>
                      {named(name)}
                    </text>
                  )}
                </g>
              ));
            })}
        </g>
      </svg>
      <div class="map-tools">
        <IconButton icon={Plus} label="Zoom in" onClick={() => view.zoomBy(1.4)} />
        <IconButton icon={Minus} label="Zoom out" onClick={() => view.zoomBy(1 / 1.4)} />
        <IconButton icon={Maximize} label="Fit the map to the pieces" onClick={() => view.fit()} />
      </div>
      <div class="map-add">{tools?.(free)}</div>
    </div>
  );
}

export function HexPicker({ value, onPick }: HexPickerProps): JSX.Element {
  return <HexMap onTap={onPick} marks={new Map(value ? [[value, "picked"]] : [])} />;
}
