import type { Path } from "../data/json";
import { fieldAt, shapeAt } from "../data/shape";
import { lowered, named } from "../words/names";
import type { Table } from "./table";

/** A path in words, from its piece down: "Revenge, strength". */
export function whereIs(table: Table, path: Path): string {
  const { shape, rest, base } = table.root(path);
  const words = rest.map((key, at) => {
    const kind = shapeAt(shape, rest.slice(0, at))?.kind;
    if (kind !== "record") return kind === "list" ? "" : named(key);
    const label = fieldAt(shape, rest.slice(0, at + 1))?.label ?? named(key);
    return at > 2 || (base.length > 0 && at > 0) ? lowered(label) : label;
  });
  // A figure that is kept by name, as a side's treasury is, needs its field to say what it is.
  const isFigure = rest.length === 3 && shapeAt(shape, rest)?.kind !== "record";
  return words
    .slice(base.length ? 0 : Math.min(isFigure ? 1 : 2, words.length - 1))
    .filter(Boolean)
    .join(", ");
}
