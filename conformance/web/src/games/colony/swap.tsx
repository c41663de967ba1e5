// Recasts a worked dispute with the nations that are at the table.

import type { JSX } from "preact";
import { differences, entries, fieldsOf, isFields, type Value } from "../../data/json";
import { useTable } from "../../table/context";
import { asChange } from "../../table/editing";
import { Toggles } from "../../ui/buttons";
import { asOptions } from "../shared";
import { nationsOf } from "./scene";

/** An opening ship is named for its nation, so it changes with it. */
function swapped(value: Value, one: string, other: string): Value {
  const word = (text: string): string =>
    text.replace(new RegExp(`^(${one}|${other})(?=$|-)`), (nation) => (nation === one ? other : one));
  if (typeof value === "string") return word(value);
  if (Array.isArray(value)) return value.map((item) => swapped(item, one, other) ?? item);
  if (!isFields(value)) return value;
  return Object.fromEntries(entries(value).map(([key, part]) => [word(key), swapped(part, one, other)]));
}

export function Swap({ name }: { name: string }): JSX.Element | null {
  const table = useTable();
  const swap = (other: string): void => {
    const { stated, steps } = table.drawing;
    // Only what the case states is swapped, so each nation keeps its own figures from the opening charts.
    const changes = [
      differences(fieldsOf(stated).position, swapped(fieldsOf(stated).position, name, other), ["position"]),
      ...steps.map(({ action, number }) =>
        differences(table.fields(action), swapped(table.fields(action), name, other), ["step", String(number)]),
      ),
    ];
    table.file.edit(changes.flat().map(asChange), undefined, { label: "the change of nation" });
    table.choose(undefined);
  };
  const isNamed = table.step?.subjects.some((subject) => fieldsOf(subject).nation === name);
  if (!isNamed && !table.isLit({ kind: "nation", name })) return null;
  const others = asOptions(nationsOf(table).filter((nation) => nation !== name));
  return (
    <div class="row">
      <b>Give its part in this dispute to</b>
      <Toggles label="Give its part to" options={others} chosen={undefined} onPick={swap} />
    </div>
  );
}
