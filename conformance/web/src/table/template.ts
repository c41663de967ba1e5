// Reads the sentence of a verb.
//
//   {units}            a field, or with dots a part of one
//   {units|all ships}  with the words for when it is left out, or for a flag when it is set
//   {@ports.lisbon}    the key itself, and not its value
//   [ by {ship}]       said only if its first field is stated
//   sail(s)            agrees with the field before it
//   turn(+s)           is plural unless the number before it is 1

import type { Verb } from "../data/forms";
import { listOf, own, textOf, valueAt, type Fields, type Path, type Value } from "../data/json";
import { fieldAt, isStated, shapeAt, type Field, type Shape } from "../data/shape";
import { summary } from "../forms/summary";
import { lowered } from "../words/names";
import type { Table } from "./table";

export interface Slot {
  path: Path;
  field: Field;
  shape: Shape;
  value: Value;
  isKey: boolean;
  isStated: boolean;
  /** What it reads as. */
  words: string;
}

export interface Sentence {
  parts: (string | Slot)[];
  /** The fields that it leaves out, which may be added. */
  offers: Slot[];
}

/** A name of the referee's, as a part of a path in a sentence. */
export const quoted = (name: string): string =>
  encodeURIComponent(name).replace(/[.()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

function slot(table: Table, verb: Verb, step: Fields, source: string): Slot | undefined {
  const [key = "", otherwise] = source.split("|");
  const [isKey, path] = [key.startsWith("@"), key.replace("@", "").split(".").map(decodeURIComponent)];
  const [field, above] = [fieldAt(verb.shape, path), shapeAt(verb.shape, path.slice(0, -1))];
  const shape = isKey && above?.kind === "map" ? above.key : shapeAt(verb.shape, path);
  if (!field || !shape) return undefined;
  const value = isKey ? path.at(-1) : valueAt(step, path);
  const stated = isStated(field, value);
  const unstated =
    otherwise ??
    (shape.kind === "number" && !shape.faces ? textOf(value ?? field.fallback ?? "?") : `${lowered(field.label)}?`);
  const words = !stated ? unstated : value === true && otherwise ? otherwise : summary(table, shape, value);
  return { path, field, shape, value, isKey, isStated: stated, words };
}

export function sentence(table: Table, verb: Verb, step: Fields): Sentence {
  const given = own(table.guide.vocabulary.verbs, verb.id)?.sentence ?? verb.label;
  const [parts, offers]: [Sentence["parts"], Slot[]] = [[], []];
  let isPlural = false;
  for (const [at, run] of (typeof given === "string" ? given : given(step)).split(/[[\]]/).entries()) {
    const pieces = run.split(/[{}]/).map((piece, nth) => (nth % 2 ? (slot(table, verb, step, piece) ?? "") : piece));
    const first = pieces[1];
    if (at % 2 && typeof first === "object" && !first.isStated) {
      offers.push(first);
      continue;
    }
    for (const piece of pieces) {
      if (typeof piece === "object")
        isPlural =
          piece.shape.kind === "list"
            ? listOf(piece.value).length !== 1
            : piece.shape.kind === "number" && piece.words !== "1";
      parts.push(
        typeof piece === "object"
          ? piece
          : piece.replace(/\((e?s)\)/g, isPlural ? "" : "$1").replaceAll("(+s)", isPlural ? "s" : ""),
      );
    }
  }
  // A yes or no that may be unknown is not offered, as the ruling asks for it when it matters.
  const covered = new Set([...parts, ...offers].map((part) => typeof part === "object" && part.path[0]));
  for (const { key, label, required } of verb.shape.fields.filter(
    (field) => !covered.has(field.key) && field.key !== "note",
  )) {
    const extra = slot(table, verb, step, key);
    if (extra && (extra.isStated || required)) parts.push(`; ${lowered(label)}: `, extra);
    else if (extra && !(extra.shape.kind === "flag" && extra.shape.unknowable)) offers.push(extra);
  }
  return { parts, offers };
}

/** A step as a line of text. */
export function said(table: Table, action: unknown): string {
  const verb = table.verb(action);
  if (!verb) return "A move that this game does not have";
  const { parts } = sentence(table, verb, table.fields(action));
  const words = parts
    .map((part) => (typeof part === "string" ? part : part.value === "dice" ? "the die" : part.words))
    .join("");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
