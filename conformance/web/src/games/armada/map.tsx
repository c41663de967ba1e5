// The hex map, with its terrain, cities, sieges and counters.

import { Maximize, Minus, Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { entries, own, textOf, type Path } from "../../data/json";
import { useTable } from "../../table/context";
import type { Put } from "../../table/editing";
import { IconButton } from "../../ui/buttons";
import { draggable } from "../../ui/drag";
import { named } from "../../words/names";
import type { HexPickerProps, Piece } from "../guide";
import { Cargo, Counter } from "./counter";
import { Layout, OUTLINE, type Point } from "./geometry";
import { FIRST_HEXES } from "./pieces";
import { countersOf, givenOf, positionOf, sideOf, stacksOf, type Unit } from "./scene";
import { useViewport } from "./viewport";

const FIRST_HEX = FIRST_HEXES[0];

/** A larger stack is drawn as one pile, and read as a list. */
const MOST_SPREAD = 4;
/** As much of a name as fits across a hex. */
const MOST_LETTERS = 11;

function caption([first, ...others]: [string, Unit][]): string {
  const [name, more] = [named(first?.[0] ?? ""), others.length > 0 ? ` +${others.length}` : ""];
  const room = MOST_LETTERS - more.length;
  return `${name.length > room ? `${name.slice(0, room - 1)}…` : name}${more}`;
}

/** A city's name sits clear of the counters in its hex. */
const cityRise = (counters: number): number =>
  counters === 0 ? 0 : counters === 1 ? -28 : counters === 2 ? -23 : counters > MOST_SPREAD ? -30 : -37;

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
            {view.scale > 0.55 && <text y={-22}>{hex}</text>}
          </g>
        ))}
      </g>
    ),
    [view.transform, layout.lowParity, shown.map((hex) => hex + terrain(hex)).join()],
  );
  const moveTo =
    (paths: Path[]) =>
    (x: number, y: number): void => {
      const to = hexUnder(x, y);
      if (to) table.putAll(paths.map((path) => [path, to]));
    };
  /** Troops go aboard the ship that they are dropped on, or one of their side's in a hex that is not known to have land. */
  const moveUnit =
    (name: string, unit: Unit) =>
    (x: number, y: number): void => {
      const [to, home] = [hexUnder(x, y), ["position", "units", name]];
      if (!to) return;
      const ships = (stacks.get(to) ?? []).filter(([, other]) => unit.kind === "land" && other.kind !== "land");
      const under = document
        .elementsFromPoint(x, y)
        .map((each) => each.closest<SVGElement>("[data-unit]")?.dataset.unit);
      const isAtSea = !["land", "coastal"].includes(terrain(to));
      const ship =
        ships.find(([other]) => under.includes(other)) ??
        ships.find(([, other]) => isAtSea && sideOf(other) === sideOf(unit));
      if (ship) table.putAll([[[...home, "aboard"], ship[0]]], { told: `${named(name)} is aboard ${named(ship[0])}` });
      else
        table.putAll([[[...home, "hex"], to], ...(table.playedBy() ? [] : [[[...home, "aboard"], undefined] as Put])]);
    };
  const handle = (piece: Piece, label: string, drop?: (x: number, y: number) => void): JSX.IntrinsicElements["g"] => {
    if (!isLive) return { class: table.marks(piece) };
    return {
      class: `piece ${drop ? "movable" : ""} ${table.marks(piece)}`,
      role: "button",
      tabindex: 0,
      "aria-label": label,
      onPointerDown: drop && draggable(drop),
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
  const spread = (hex: string, stack: [string, Unit][]): JSX.Element[] => {
    const units = countersOf(stack);
    const across = Math.ceil(Math.sqrt(units.length));
    const [size, rows] = [across === 1 ? 1 : 1.36 / across, Math.ceil(units.length / across)];
    return units.map(([name, unit], nth) => {
      const [x, y] = [(nth % across) - (across - 1) / 2, Math.floor(nth / across) - (rows - 1) / 2];
      return (
        <g key={name} transform={`scale(${size}) translate(${x * 41} ${y * 41})`}>
          <g data-unit={name} {...handle({ kind: "unit", name }, `${named(name)}, in ${hex}`, moveUnit(name, unit))}>
            <Counter unit={unit} />
          </g>
          {stack
            .filter(([, { aboard }]) => aboard === name)
            .map(([cargo, troops], at) => (
              <g key={cargo} transform={`translate(17 ${at * 17 - 17})`}>
                <g
                  {...handle(
                    { kind: "unit", name: cargo },
                    `${named(cargo)}, aboard ${named(name)}`,
                    moveUnit(cargo, troops),
                  )}
                >
                  <Cargo unit={troops} />
                </g>
              </g>
            ))}
        </g>
      );
    });
  };
  const pile = (hex: string, stack: [string, Unit][]): JSX.Element => {
    const units = countersOf(stack);
    const drop = moveTo(units.map(([name]) => ["position", "units", name, "hex"]));
    return (
      <g {...handle({ kind: "hex", name: hex }, `A stack of ${stack.length}, in ${hex}`, drop)}>
        {[units.at(-1), units[1], units[0]].map(
          (each, at) =>
            each && (
              <g
                transform={`translate(${4 - 4 * at} ${3 * at - 4})`}
                class={table.isLit({ kind: "unit", name: each[0] }) ? "lit" : undefined}
              >
                <Counter unit={each[1]} />
              </g>
            ),
        )}
      </g>
    );
  };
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
              <g key={name} transform={at(hex, [0, cityRise(countersOf(stacks.get(hex) ?? []).length)])}>
                <g
                  {...handle(
                    { kind: "city", name },
                    `${named(name)}, a city in ${hex}`,
                    moveTo([["given", "cities", name, "hex"]]),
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
            .map(([hex, stack]) => (
              <g key={hex} transform={at(hex)}>
                {countersOf(stack).length > MOST_SPREAD ? pile(hex, stack) : spread(hex, stack)}
                <text
                  class="name"
                  y={countersOf(stack).length > 2 && countersOf(stack).length <= MOST_SPREAD ? 37 : 30}
                >
                  {caption(countersOf(stack))}
                </text>
              </g>
            ))}
        </g>
      </svg>
      <div class="map-tools">
        <IconButton repeats icon={Plus} label="Zoom in" onClick={() => view.zoomBy(1.4)} />
        <IconButton repeats icon={Minus} label="Zoom out" onClick={() => view.zoomBy(1 / 1.4)} />
        <IconButton icon={Maximize} label="Fit the map to the pieces" onClick={() => view.fit()} />
      </div>
      <div class="map-add">{tools?.(free)}</div>
    </div>
  );
}

export function HexPicker({ value, onPick }: HexPickerProps): JSX.Element {
  return <HexMap onTap={onPick} marks={new Map(value ? [[value, "picked"]] : [])} />;
}
