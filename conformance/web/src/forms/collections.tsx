// Forms for lists, and for values kept by name.

import { X } from "lucide-preact";
import type { JSX } from "preact";
import { entries, fieldsOf, listOf, textOf, type Json, type Value } from "../data/json";
import { seed, type Shape } from "../data/shape";
import { useTable } from "../table/context";
import { AddButton, IconButton, Toggles } from "../ui/buttons";
import { Editor, type EditorProps } from "./editor";
import { useGroup } from "./groups";
import { NumberInput, TextInput } from "./inputs";
import { RecordEditor } from "./record";
import { HexEditor, NewName } from "./scalars";
import { optionsOf, summary } from "./summary";

interface AdderProps {
  shape: Shape;
  label: string;
  /** The words not to offer. */
  taken?: string[];
  onAdd: (item: Json) => void;
}

/** Offers one more word, name, hex or number. */
function Adder({ shape, label, taken = [], onAdd }: AdderProps): JSX.Element {
  const options = optionsOf(useTable(), shape).filter((option) => !taken.includes(option.value));
  const add = (item: Value): void => {
    if (item) onAdd(item);
  };
  if (shape.kind === "hex")
    return <HexEditor shape={shape} label={`Add to ${label}`} value={undefined} onChange={add} />;
  if (shape.kind !== "word" && shape.kind !== "name") {
    const prompt = shape.kind === "number" ? "Add a turn, by its number" : "Add one, by its name";
    return <TextInput label={prompt} placeholder={prompt} value="" onChange={add} />;
  }
  return (
    <>
      <div class="chips">
        {options.map((option) => (
          <AddButton key={option.value} onClick={() => onAdd(option.value)}>
            {option.label}
          </AddButton>
        ))}
      </div>
      <NewName shape={shape} onChange={add} />
    </>
  );
}

export function ListEditor({ shape, label, value, onChange }: EditorProps<"list">): JSX.Element {
  const table = useTable();
  const { item } = shape;
  const items = listOf(value);
  const put = (at: number, part: Value): void =>
    onChange(items.toSpliced(at, 1, ...(part === undefined ? [] : [part])));
  const add = (part: Value): void => put(items.length, part);
  const [options, chosen] = [optionsOf(table, item), items.map(textOf)];
  const [groups, shown] = useGroup(options, chosen);

  if (shape.length !== undefined) {
    const filled = listOf(seed(shape)).map((first, at) => items[at] ?? first);
    return (
      <div class="form pair">
        {filled.map((each, at) => (
          <Editor
            required
            shape={item}
            label={`${label} ${at + 1}`}
            value={items[at]}
            onChange={(part) => onChange(filled.with(at, part ?? each))}
          />
        ))}
      </div>
    );
  }
  if (item.kind === "number") {
    return (
      <div class="chips">
        {items.map((each, at) => (
          <NumberInput shape={item} label={`${label} ${at + 1}`} value={each} onChange={(part) => put(at, part)} />
        ))}
        <AddButton onClick={() => add(Math.ceil(Number(items.at(-1) ?? 8) / 2))}>
          {items.length ? "reduced step" : "a figure"}
        </AddButton>
      </div>
    );
  }
  if (item.kind === "record" || item.kind === "list") {
    return (
      <div class="form">
        {items.map((each, at) => (
          <div class="item">
            <Editor shape={item} label={`${label} ${at + 1}`} value={each} onChange={(part) => put(at, part)} />
            <button class="quiet danger" onClick={() => put(at, undefined)}>
              Remove
            </button>
          </div>
        ))}
        <AddButton onClick={() => add(seed(item))}>{items.length ? "another" : "one"}</AddButton>
      </div>
    );
  }
  if (shape.ordered || item.kind === "hex") {
    return (
      <div class="form spaced">
        <div class="chips">
          {items.map((each, at) => (
            <button
              class="chip held"
              aria-label={`Take out ${summary(table, item, each)}`}
              onClick={() => put(at, undefined)}
            >
              {summary(table, item, each)} <X size={14} />
            </button>
          ))}
        </div>
        <Adder shape={item} label={label} onAdd={add} />
      </div>
    );
  }
  const others = chosen.filter((word) => !options.some((option) => option.value === word));
  const all = [...shown, ...others.map((word) => ({ value: word, label: summary(table, item, word) }))];
  const toggle = (word: string): void => (chosen.includes(word) ? put(chosen.indexOf(word), undefined) : add(word));
  return (
    <div class="words">
      {groups}
      <Toggles label={label} options={all} chosen={chosen} onPick={toggle} />
      {all.length === 0 && <small>There are none on the table yet.</small>}
      <NewName shape={item} onChange={add} />
    </div>
  );
}

export function MapEditor({ shape, label, value, onChange }: EditorProps<"map">): JSX.Element {
  const table = useTable();
  const parts = fieldsOf(value);
  const put = (key: string, part: Value): void => onChange({ ...parts, [key]: part });
  const first = seed(shape.value) ?? optionsOf(table, shape.value)[0]?.value ?? "";
  return (
    <div class="form spaced">
      {entries(parts).map(([key, part]) => {
        const name = `${shape.key.kind === "number" ? "Turn " : ""}${summary(table, shape.key, key)}`;
        const field = {
          key,
          label: name,
          help: "",
          required: true,
          common: true,
          fallback: undefined,
          shape: shape.value,
        };
        return (
          <div class="keyed" key={key}>
            <RecordEditor
              shape={{ kind: "record", fields: [field] }}
              label={name}
              value={{ [key]: part }}
              onChange={(one) => put(key, fieldsOf(one)[key])}
            />
            <IconButton icon={X} label={`Remove ${name}`} onClick={() => put(key, undefined)} />
          </div>
        );
      })}
      <Adder
        shape={shape.key}
        label={label}
        taken={Object.keys(parts)}
        onAdd={(key) => put(textOf(key), parts[textOf(key)] ?? first)}
      />
    </div>
  );
}
