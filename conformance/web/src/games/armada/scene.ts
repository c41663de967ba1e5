// Armada's position and map, as they are drawn.

import type { Armada } from "referee-engine/core.js";
import { books } from "../../data/books";
import { entries, own, type Draft } from "../../data/json";
import type { Table } from "../../table/table";
import { byName } from "../../words/names";

export type Unit = Draft<Armada.Unit>;

export const positionOf = (table: Table): Draft<Armada.Position> => table.position.value;
export const givenOf = (table: Table): Draft<Armada.Given> => (table.value(["given"]) ?? {}) as Draft<Armada.Given>;
export const unitsOf = (table: Table): [string, Unit][] =>
  entries(positionOf(table).units).sort(([one], [other]) => byName(one, other));
export const sideOf = (unit: Unit): string =>
  own<string | undefined>(books.armada.catalogue.sides, unit.nation ?? "") ?? "neutral";

/** The units in each hex, with troops aboard in their ship's. */
export function stacksOf(table: Table): Map<string, [string, Unit][]> {
  const stacks = new Map<string, [string, Unit][]>();
  for (const [name, unit] of unitsOf(table)) {
    const hex = unit.aboard ? own(positionOf(table).units, unit.aboard)?.hex : unit.hex;
    if (hex) stacks.set(hex, [...(stacks.get(hex) ?? []), [name, unit]]);
  }
  return stacks;
}

/** Those of a stack that are not aboard another. */
export const countersOf = (stack: [string, Unit][]): [string, Unit][] => stack.filter(([, unit]) => !unit.aboard);
