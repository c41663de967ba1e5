// An edit to the picture in the middle of a game, as the steps that make it take effect from there on.

import { entries, fieldsOf, isFields, own, type Fields, type Json, type Path, type Value } from "../data/json";
import type { Entry } from "../engine/types";

const REASON = "The table is changed";

/** The `adjust` that has this value at this path. */
export function adjusting(path: Path, value: Json): Entry {
  return {
    do: "adjust",
    reason: REASON,
    ...fieldsOf(path.reduceRight<Json>((inner, key) => ({ [key]: inner }), value)),
  };
}

export const isOurs = (step: Fields): boolean => step.do === "adjust" && step.reason === REASON;

/** Whether it only sets values, so that a later one can be laid over it. Lists, removals and sums add up instead. */
export const onlySets = (step: Fields): boolean =>
  isOurs(step) && !/\[|"(remove[\w-]*|ducats)":/.test(JSON.stringify(step));

export function merged(one: Value, other: Value): Value {
  if (Array.isArray(one) && Array.isArray(other)) return [...one, ...other];
  if (!isFields(one) || !isFields(other)) return other ?? one;
  return Object.fromEntries(
    entries({ ...one, ...other }).map(([key]) => [key, merged(own(one, key), own(other, key))]),
  );
}

/** The steps of one edit, with all its adjustments as the first. */
export function gathered(steps: Entry[]): Entry[] {
  const distinct = [...new Map(steps.map((step) => [JSON.stringify(step), step])).values()];
  const adjustment = distinct.filter(isOurs).reduce<Value>(merged, undefined) as Entry | undefined;
  return [...(adjustment ? [adjustment] : []), ...distinct.filter((step) => !isOurs(step))];
}
