// A new piece asks for what matters about it.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fieldsOf, isEmpty, textOf, type Fields } from "../data/json";
import { fieldOf, plainField, type Field } from "../data/shape";
import { RecordEditor } from "../forms/record";
import type { NewPiece } from "../games/guide";
import { Dialog } from "../ui/dialog";
import { commitTyping } from "../ui/typing";
import { folded, freeName, listed, lowered } from "../words/names";
import { useTable } from "./context";
import type { Put } from "./editing";

export interface Making {
  piece: NewPiece;
  /** Is given their names, and what puts them on the table. */
  then: (names: string[], values: Put[]) => void;
}

const NAME = plainField("name", "Name", { kind: "text" });
const COUNT = { ...plainField("count", "How many", { kind: "number", least: 1, most: 99, whole: true }), fallback: 1 };

export function NewPieceDialog({ making: { piece, then } }: { making: Making }): JSX.Element {
  const table = useTable();
  const answers = useSignal<Fields>({ name: piece.name, ...piece.start });
  const [complaint, complain] = useState<string>();
  const shape = table.shape([...piece.home, piece.name]);
  const asked = (piece.asks ?? []).flatMap((key): Field[] => {
    const field = fieldOf(shape, key);
    return field ? [{ ...field, common: true, help: "" }] : [];
  });
  const fields = [
    ...(piece.isMany ? [COUNT] : []),
    ...asked,
    ...(piece.extra?.fields ?? []),
    ...(piece.isFixed ? [] : [NAME]),
  ];
  const close = (): void => void (table.making.value = undefined);
  const add = (): void => {
    commitTyping();
    const given = answers.value;
    const lacking = asked.filter((field) => field.required && isEmpty(given[field.key]));
    const count = Number(given.count ?? 1);
    const taken = [...table.allNames.value];
    const stem = textOf(given.name) || piece.name;
    if (lacking.length > 0) complain(`Still to give: ${listed(lacking.map((field) => lowered(field.label)))}.`);
    else if (!piece.isFixed && !piece.isMany && taken.some((name) => folded(name) === folded(stem)))
      complain(`There is already one named ${stem}.`);
    else {
      const free = (name: string): string => {
        const taking = freeName(name, taken, count > 1);
        taken.push(taking);
        return taking;
      };
      const names = Array.from({ length: count }, () => (piece.isFixed ? stem : free(stem)));
      const own = { ...piece.start, ...Object.fromEntries(asked.map(({ key }) => [key, given[key]])) };
      const values = names.flatMap((name): Put[] => [
        [[...piece.home, name], own],
        ...(piece.extra?.values(name, given, free) ?? []),
      ]);
      close();
      then(names, values);
    }
  };
  return (
    <Dialog
      title={piece.label}
      action={{ label: "Add", run: add }}
      banner={
        complaint && (
          <p class="strip illegal" role="alert">
            {complaint}
          </p>
        )
      }
      onClose={close}
    >
      <RecordEditor
        shape={{ kind: "record", fields }}
        label={piece.label}
        value={answers.value}
        onChange={(value) => (answers.value = fieldsOf(value))}
      />
    </Dialog>
  );
}
