// Colony Quest's position, as it is drawn.

import type { Colony } from "referee-engine/core.js";
import { entries, type Draft } from "../../data/json";
import { optionsOf } from "../../forms/summary";
import type { Table } from "../../table/table";
import { byName } from "../../words/names";

export type Position = Draft<Colony.Position>;

/** The key of the position that holds each kind of piece. */
export const HOLDINGS = { ship: "ships", fort: "forts", port: "ports", territory: "territories" } as const;
export type Holding = keyof typeof HOLDINGS;

export const positionOf = (table: Table): Position => table.position.value;

export function nationsOf(table: Table): string[] {
  const shape = table.shape(["position", "wars", "1", "1"]);
  return shape ? optionsOf(table, shape).map((option) => option.value) : [];
}

interface Held {
  nation?: string;
  damage?: number;
  type?: string;
  fleet?: string;
}

export function holdingsOf(
  table: Table,
  kind: Holding,
  fits?: (name: string, piece: Held) => boolean,
): [string, Held][] {
  const all = entries<Held>(positionOf(table)[HOLDINGS[kind]]);
  return all.filter((each) => fits?.(...each) ?? true).sort(([one], [other]) => byName(one, other));
}
