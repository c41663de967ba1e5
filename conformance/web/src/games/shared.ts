// What the three guides have in common.

import { fieldsOf, valueAt, type Path, type Value } from "../data/json";
import type { Option } from "../data/shape";
import type { Table } from "../table/table";
import { named } from "../words/names";
import type { VerbWords } from "./guide";

export const asOptions = (names: (string | undefined)[], label = named): Option[] =>
  [...new Set(names)].filter((name) => name !== undefined).map((value) => ({ value, label: label(value) }));

/** The names under a key of the position, at the start or in the scene in view. */
export function namesIn(table: Table, key: string): string[] {
  const positions = [table.value(["position"], "start"), table.position.value];
  return [...new Set(positions.flatMap((position) => Object.keys(fieldsOf(valueAt(position, [key])))))];
}

/** A piece is in one place, so giving it one of these keys takes the others away. */
export function onePlace(pieces: string, places: string[]): (path: Path, value: Value) => [Path, Value][] {
  return (path, value) => {
    const key = path[3] ?? "";
    if (!value || path[0] !== "position" || path[1] !== pieces || !places.includes(key)) return [];
    return places.filter((other) => other !== key).map((other) => [path.with(3, other), undefined]);
  };
}

type Row = [label: string, sentence: VerbWords["sentence"], rest?: Pick<VerbWords, "start" | "more">];

/** The verbs of a game, from a table of them by group. */
export function grouped(groups: Record<string, Record<string, Row>>): Record<string, VerbWords> {
  const rows = Object.entries(groups).flatMap(([group, verbs]) =>
    Object.entries(verbs).map(([id, [label, sentence, rest]]) => [id, { group, label, sentence, ...rest }] as const),
  );
  return Object.fromEntries(rows);
}
