// The step that changes one value of Colony Quest's position in the middle of a game.

import { fieldsOf, listOf, same, textOf, type Json, type Value } from "../../data/json";
import { shapeAt } from "../../data/shape";
import { adjusting, merged } from "../../table/events";
import type { Entry } from "../../engine/types";
import type { Guide } from "../guide";

const lacking = (all: Value, others: Value): Json[] =>
  listOf(all).filter((item) => !listOf(others).some((other) => same(item, other)));

/** Takes out one war, treaty, tribute or ban. */
function removal(list: string, item: Json): Entry {
  const { between, payer = "", payee = "", nation, on } = fieldsOf(item);
  if (on) return adjusting(["remove", list, textOf(nation)], [on]);
  return adjusting(["remove", list], [Array.isArray(item) ? item : (between ?? [payer, payee])]);
}

const UNHELD: Record<string, string> = { nation: "holders", "claimed-by": "claims" };

export const event: Guide["event"] = (path, now, was, table) => {
  const [top = "", name, field] = path;
  const shape = shapeAt(table.verb({ do: "adjust" })?.shape, ["set", ...path]);
  if (!shape) return undefined;
  if (name === undefined && shape.kind === "list") {
    const added = lacking(now, was).map((item) => adjusting(["set", top], [item]));
    return [...lacking(was, now).map((item) => removal(top, item)), ...added].reduce<Value>(merged, undefined) as
      Entry | undefined;
  }
  if (now !== undefined) return adjusting(["set", ...path], now);
  if (shape.kind === "flag") return adjusting(["set", ...path], false);
  const list = field === undefined ? top : top === "territories" ? UNHELD[field] : undefined;
  return name === undefined || list === undefined ? undefined : adjusting(["remove", list], [name]);
};
