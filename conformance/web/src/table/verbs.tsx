// Choosing the kind of move.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Verb } from "../data/forms";
import { own, type Fields } from "../data/json";
import { fieldOf } from "../data/shape";
import type { DrawnStep, Entry } from "../engine/types";
import { OptionList } from "../forms/picker";
import { optionsOf } from "../forms/summary";
import { Dialog } from "../ui/dialog";
import { useTable } from "./context";
import type { Table } from "./table";

/** A new step. Each field that it needs is taken from the step in view, or is filled where only one thing fits. */
export function begin(table: Table, verb: Verb): Entry {
  const [earlier, earlierShape] = [table.fields(table.step?.action), table.verb(table.step?.action)?.shape];
  const step: Fields = {};
  for (const { key, shape } of verb.shape.fields.filter((field) => field.required)) {
    const [only, second] = optionsOf(table, shape.kind === "list" ? shape.item : shape);
    const isAlike =
      JSON.stringify(fieldOf(earlierShape, key)?.shape) === JSON.stringify(shape) &&
      !(shape.kind === "number" && shape.faces);
    if (isAlike && key in earlier) step[key] = earlier[key];
    else if (only && !second) step[key] = shape.kind === "list" ? [only.value] : only.value;
  }
  return { do: verb.id, ...own(table.guide.vocabulary.verbs, verb.id)?.start?.(table), ...step };
}

/** The first sentence of a verb's help, unless it only repeats the label. */
function gist(label: string, help: string): string | undefined {
  const [first] = help.split(/(?<=\.) /);
  return first === `${label}.` ? undefined : first;
}

interface Props {
  /** The step to replace. */
  instead?: DrawnStep;
  /** The number of the new step, if it is not to follow the one in view. */
  at?: number;
  onClose: () => void;
}

export function VerbPicker({ instead, at, onClose }: Props): JSX.Element {
  const table = useTable();
  const [filter, setFilter] = useState("");
  const { verbs } = table.guide.vocabulary;
  const groupOf = (verb: Verb): string => own(verbs, verb.id)?.group ?? "Other";
  // The moves most like the one in view come first.
  const near = table.verb(table.step?.action);
  const groups = new Set([near && groupOf(near), ...Object.values(verbs).map((verb) => verb.group), "Other"]);
  const shown = table.forms.verbs.filter((verb) =>
    `${verb.label} ${verb.help}`.toLowerCase().includes(filter.toLowerCase()),
  );
  const pick = (id: string): void => {
    const verb = table.verb({ do: id });
    if (verb && !instead) table.add(begin(table, verb), at);
    else if (verb && instead && verb !== table.verb(instead.action))
      table.file.edit([
        { replace: instead.number, step: begin(table, verb) },
        { unset: ["step", String(instead.number), "note"] },
      ]);
    table.view.value = "before";
    onClose();
  };
  return (
    <Dialog
      title={instead ? "What is done instead?" : at ? "What was done first?" : "What is done next?"}
      onClose={onClose}
    >
      <input
        class="text"
        type="search"
        aria-label="Find a move"
        placeholder="Find a move"
        value={filter}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
      {[...groups].map((group) => {
        const options = shown
          .filter((verb) => groupOf(verb) === group)
          .map(({ id, label, help }) => ({ value: id, label, help: gist(label, help) }));
        return (
          options.length > 0 && (
            <section key={group}>
              <h3>{group}</h3>
              <OptionList options={options} chosen={table.verb(instead?.action)?.id} onPick={pick} />
            </section>
          )
        );
      })}
    </Dialog>
  );
}
