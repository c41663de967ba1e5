// Colony Quest's position, as it is drawn.

import type { Colony } from "referee-engine/core.js";
import type { Draft } from "../../data/json";
import { optionsOf } from "../../forms/summary";
import type { Table } from "../../table/table";

export type Position = Draft<Colony.Position>;

/** The key of the position that holds each kind of piece. */
export const HOLDINGS = { ship: "ships", fort: "forts", port: "ports", territory: "territories" } as const;
export type Holding = keyof typeof HOLDINGS;

export const positionOf = (table: Table): Position => table.position.value as Position;

export function nationsOf(table: Table): string[] {
  const shape = table.shape(["position", "wars", "1", "1"]);
  return shape ? optionsOf(table, shape).map((option) => option.value) : [];
}

export function holdingsOf(
  table: Table,
  kind: Holding,
): [string, { nation?: string; damage?: number; type?: string }][] {
  return Object.entries(positionOf(table)[HOLDINGS[kind]] ?? {}).map(([name, piece]) => [name, piece ?? {}]);
}
