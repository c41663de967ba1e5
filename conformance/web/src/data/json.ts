// Values of a case, and paths into them.

export type Json = string | number | boolean | Json[] | Fields;
export interface Fields {
  [key: string]: Json | undefined;
}
/** A value, or nothing where it is left out. */
export type Value = Json | undefined;
/** Keys from the top of a case. The items of a list count from "1", as in the engine. */
export type Path = string[];

/** A generated type as a half-built case may have it: anything can be missing, and nothing is null. */
export type Draft<T> = T extends readonly (infer Item)[]
  ? Draft<Item>[]
  : T extends object
    ? { [K in keyof T]?: Draft<NonNullable<T[K]>> }
    : T;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
export const listOf = (value: Value): Json[] => (Array.isArray(value) ? value : []);
export const textOf = (value: Value): string => (typeof value === "object" ? "" : String(value ?? ""));
export const same = (one: Value, other: Value): boolean => JSON.stringify(one) === JSON.stringify(other);

export function entries<T>(record: Record<string, T | undefined> | undefined): [string, T][] {
  return Object.entries(record ?? {}).filter((entry): entry is [string, T] => entry[1] !== undefined);
}

export function isEmpty(value: Value): boolean {
  return value === undefined || value === "" || (typeof value === "object" && Object.values(value).every(isEmpty));
}

/** A key's own value. A piece may be named `constructor`. */
export function own<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function valueAt(value: Value, path: Path): Value {
  return path.reduce<Value>((at, key) => (Array.isArray(at) ? at[Number(key) - 1] : own(fieldsOf(at), key)), value);
}

/** The least that must be set or unset to make one value into another. A list is set whole. */
export function differences(was: Value, now: Value, path: Path): [Path, Value][] {
  if (isFields(was) && isFields(now) ? was === now : same(was, now)) return [];
  if (!isFields(now) || (!isFields(was) && entries(now).length === 0)) return [[path, now]];
  const old = fieldsOf(was);
  const keys = new Set([...Object.keys(old), ...Object.keys(now)]);
  return [...keys].flatMap((key) => differences(own(old, key), own(now, key), [...path, key]));
}
