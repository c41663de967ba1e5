// A value in a few words.

import { entries, fieldsOf, listOf, textOf, type Value } from "../data/json";
import { isStated, type Option, type Shape } from "../data/shape";
import type { Table } from "../table/table";
import { listed, lowered, named } from "../words/names";

export function optionsOf(table: Table, shape: Shape): Option[] {
  if (shape.kind === "name") return table.options(shape.of);
  return shape.kind === "word" ? shape.options : [];
}

export function summary(table: Table, shape: Shape, value: Value): string {
  switch (shape.kind) {
    case "flag":
      return value ? "yes" : "no";
    case "word":
    case "name": {
      const option = optionsOf(table, shape).find((each) => each.value.toLowerCase() === textOf(value).toLowerCase());
      return option?.label ?? named(textOf(value));
    }
    case "list":
      return listed(listOf(value).map((item) => summary(table, shape.item, item)));
    case "map":
      return entries(fieldsOf(value))
        .map(([key, part]) => `${summary(table, shape.key, key)}: ${summary(table, shape.value, part)}`)
        .join("; ");
    case "record":
      return shape.fields
        .flatMap((field) => {
          const part = fieldsOf(value)[field.key];
          if (!isStated(field, part)) return [];
          return part === true ? lowered(field.label) : `${field.label} ${summary(table, field.shape, part)}`;
        })
        .join(", ");
    default:
      return textOf(value);
  }
}
