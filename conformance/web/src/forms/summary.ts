// A value in a few words.

import { entries, fieldsOf, listOf, textOf, type Value } from "../data/json";
import { isStated, type Option, type Shape } from "../data/shape";
import type { Scope } from "../table/context";
import { listed, lowered, named, ranged } from "../words/names";

export function optionsOf(scope: Scope, shape: Shape): Option[] {
  if (shape.kind === "name") return scope.options(shape.of);
  return shape.kind === "word" ? shape.options : [];
}

export function summary(scope: Scope, shape: Shape, value: Value): string {
  switch (shape.kind) {
    case "flag":
      return value ? "yes" : "no";
    case "word":
    case "name": {
      const option = optionsOf(scope, shape).find((each) => each.value.toLowerCase() === textOf(value).toLowerCase());
      return option?.label ?? named(textOf(value));
    }
    case "list":
      return ranged(listed(listOf(value).map((item) => summary(scope, shape.item, item))));
    case "map":
      return entries(fieldsOf(value))
        .map(([key, part]) => `${summary(scope, shape.key, key)}: ${summary(scope, shape.value, part)}`)
        .join("; ");
    case "record":
      return shape.fields
        .flatMap((field) => {
          const part = fieldsOf(value)[field.key];
          if (!isStated(field, part)) return [];
          return part === true ? lowered(field.label) : `${field.label} ${summary(scope, field.shape, part)}`;
        })
        .join(", ");
    default:
      return textOf(value);
  }
}
