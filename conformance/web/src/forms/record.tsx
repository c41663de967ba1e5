// The form for a value with named fields.

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { fieldsOf, isEmpty, type Value } from "../data/json";
import { isStated, seed, type Field } from "../data/shape";
import { useScope } from "../table/context";
import { Prose } from "../words/prose";
import { Editor, type EditorProps } from "./editor";
import { summary } from "./summary";

interface RowProps {
  field: Field;
  value: Value;
  onChange: (value: Value) => void;
}

function Row({ field, value, onChange }: RowProps): JSX.Element {
  const scope = useScope();
  const [isOpen, setOpen] = useState(false);
  const { shape, label, required, fallback } = field;
  const editor = <Editor {...{ shape, label, required, fallback, value, onChange }} />;
  const help = field.help && (
    <small>
      <Prose game={scope.game} text={field.help} />
    </small>
  );
  if (
    shape.kind === "record" ||
    shape.kind === "map" ||
    (shape.kind === "list" && shape.item.kind !== "number" && !required)
  ) {
    return (
      <details class="nest" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <b>{label}</b> <span>{summary(scope, shape, value)}</span>
        </summary>
        {isOpen && (
          <div>
            {help}
            {editor}
            {!required && !isEmpty(value) && (
              <button class="quiet" onClick={() => onChange(undefined)}>
                Clear
              </button>
            )}
          </div>
        )}
      </details>
    );
  }
  const isBrief = ["flag", "number", "hex"].includes(shape.kind);
  return (
    <div class={isBrief ? "row brief" : "row"}>
      <div class="label">
        <b>{label}</b>
        {(shape.kind !== "word" || !field.common) && help}
      </div>
      {editor}
    </div>
  );
}

/** A row that is drawn again only when its own value changes, since an edit changes one of many. */
function SteadyRow({ field, value, onChange }: RowProps): JSX.Element {
  const latest = useRef(onChange);
  latest.current = onChange;
  return useMemo(
    () => <Row field={field} value={value} onChange={(part) => latest.current(part)} />,
    [field, JSON.stringify(value)],
  );
}

export function RecordEditor({ shape, label, value, onChange }: EditorProps<"record">): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const parts = fieldsOf(value);
  // A field that has been shown stays, though it is cleared.
  const shown = useRef(new Set<string>()).current;
  for (const field of shape.fields)
    if (field.common || (isStated(field, parts[field.key]) && parts[field.key] !== 0)) shown.add(field.key);
  const only = shape.oneOf ? shape.fields.find((field) => field.key in parts) : undefined;
  const first = shape.fields.filter((field) => (shape.oneOf ? field === only : shown.has(field.key) || showsAll));
  const pick = (key: Value): void => {
    const field = shape.fields.find((each) => each.key === key);
    if (field) onChange({ [field.key]: seed(field.shape) });
  };
  const options = shape.fields.map((field) => ({ value: field.key, label: field.label }));
  return (
    <div class="form">
      {shape.oneOf && (
        <Editor shape={{ kind: "word", options }} label={label} value={only?.key} required onChange={pick} />
      )}
      {first.map((field) => (
        <SteadyRow
          key={field.key}
          field={field}
          value={parts[field.key]}
          onChange={(part) => onChange({ ...parts, [field.key]: part })}
        />
      ))}
      {!shape.oneOf && first.length < shape.fields.length && (
        <button class="quiet" onClick={() => setShowsAll(true)}>
          More details
        </button>
      )}
    </div>
  );
}
