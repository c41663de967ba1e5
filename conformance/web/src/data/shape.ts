// What a value of a case may be, in the terms that a form needs, and how to walk a value by it.

import { entries, fieldsOf, isEmpty, isFields, listOf, own, same, valueAt, type Path, type Value } from "./json";

export interface Option {
  value: string;
  label: string;
  help?: string | undefined;
  /** Whose it is, for a long list. */
  group?: string;
  /** What it can be chosen with, as in "English ships in 1010". */
  set?: string | undefined;
}

export interface Field {
  key: string;
  label: string;
  help: string;
  required: boolean;
  /** Whether a form shows it before it is asked for more. */
  common: boolean;
  /** What it is taken to be if left out. */
  fallback: Value;
  shape: Shape;
}

export type Shape =
  | { kind: "flag"; unknowable: boolean }
  | { kind: "number"; least: number; most: number; whole: boolean; faces?: number | undefined }
  | { kind: "text" }
  | { kind: "hex" }
  | { kind: "word"; options: Option[] }
  | { kind: "name"; of: string }
  | { kind: "list"; item: Shape; length: number | undefined; ordered: boolean }
  | { kind: "map"; key: Shape; value: Shape }
  /** With `oneOf`, it holds just one of its fields. */
  | { kind: "record"; fields: Field[]; oneOf?: boolean };

export type ShapeOf<K extends Shape["kind"]> = Extract<Shape, { kind: K }>;

export function fieldOf(shape: Shape | undefined, key: string): Field | undefined {
  return shape?.kind === "record" ? shape.fields.find((field) => field.key === key) : undefined;
}

function inside(shape: Shape | undefined, key: string): Shape | undefined {
  if (shape?.kind === "list") return shape.item;
  return shape?.kind === "map" ? shape.value : fieldOf(shape, key)?.shape;
}

export const shapeAt = (shape: Shape | undefined, path: Path): Shape | undefined => path.reduce(inside, shape);

/** The field that a path ends in, or whose item it ends in. */
export function fieldAt(shape: Shape | undefined, path: Path): Field | undefined {
  const [last, above] = [path.at(-1), path.slice(0, -1)];
  return last === undefined ? undefined : (fieldOf(shapeAt(shape, above), last) ?? fieldAt(shape, above));
}

/** Whether a field says more than leaving it out would. */
export function isStated(field: Field, value: Value): boolean {
  const isPlainNo = value === false && field.shape.kind === "flag" && !field.shape.unknowable;
  return !isEmpty(value) && (field.required || !(isPlainNo || same(value, field.fallback)));
}

/** A copy of a value with one part changed. */
export function withValue(shape: Shape | undefined, value: Value, [key, ...rest]: Path, part: Value): Value {
  if (key === undefined) return part;
  const changed = withValue(inside(shape, key), valueAt(value, [key]), rest, part);
  if (shape?.kind !== "list") return { ...fieldsOf(value), [key]: changed };
  return listOf(value).toSpliced(Number(key) - 1, 1, ...(changed === undefined ? [] : [changed]));
}

/** As much of what a file states as has the right form, so that a case that does not load can still be drawn. */
export function conform(shape: Shape | undefined, value: unknown): Value {
  if (value === null || value === undefined || !shape) return undefined;
  switch (shape.kind) {
    case "flag":
      return typeof value === "boolean" ? value : undefined;
    case "number":
      return typeof value === "number" ? value : undefined;
    case "list":
      return [value]
        .flat()
        .map((item: unknown) => conform(shape.item, item))
        .filter((item) => item !== undefined);
    case "map":
    case "record": {
      if (!isFields(value)) return undefined;
      const parts = entries(value).map(([key, part]) => [key, conform(inside(shape, key), part)] as const);
      return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
    }
    default:
      if (typeof value !== "string" && typeof value !== "number") return undefined;
      return shape.kind === "hex" ? String(value).padStart(4, "0") : String(value);
  }
}

/** A copy in which one name is another. With no new name, whatever used the old one is left out. */
export function renamed(
  shape: Shape | undefined,
  value: Value,
  isIt: (of: string, name: Value) => boolean,
  to?: string,
): Value {
  if (shape?.kind === "name") return isIt(shape.of, value) ? to : value;
  if (Array.isArray(value)) {
    return value.map((item) => renamed(inside(shape, "1"), item, isIt, to)).filter((item) => item !== undefined);
  }
  if (!isFields(value)) return value;
  const parts = Object.keys(value).flatMap((key) => {
    const name = shape?.kind === "map" && shape.key.kind === "name" && isIt(shape.key.of, key) ? to : key;
    return name === undefined ? [] : [[name, renamed(inside(shape, key), own(value, key), isIt, to)] as const];
  });
  return Object.fromEntries(parts);
}

/** A first value for something newly added. The `nth` of a pair differs from the one before it. */
export function seed(shape: Shape, nth = 0): Value {
  switch (shape.kind) {
    case "flag":
      return true;
    case "number":
      return Math.max(shape.least, 1);
    case "word":
      return shape.options[nth % shape.options.length]?.value;
    case "list":
      return Array.from({ length: shape.length ?? 0 }, (_, at) => seed(shape.item, at) ?? "");
    case "map":
      return {};
    case "record": {
      const needed = shape.oneOf ? shape.fields.slice(0, 1) : shape.fields.filter((field) => field.required);
      return Object.fromEntries(needed.map((field, at) => [field.key, seed(field.shape, at)]));
    }
    default:
      return undefined;
  }
}

/** A field that is in no schema. */
export const plainField = (key: string, label: string, shape: Shape): Field => ({
  key,
  label,
  shape,
  help: "",
  required: false,
  common: true,
  fallback: undefined,
});

/** Whether a value has every part that it must have. */
export function isWhole(shape: Shape, value: Value): boolean {
  if (shape.kind !== "record" || shape.oneOf) return !isEmpty(value);
  return (
    !isEmpty(value) &&
    shape.fields.every((field) => !field.required || isWhole(field.shape, fieldsOf(value)[field.key]))
  );
}
