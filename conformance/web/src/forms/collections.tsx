// Forms for lists, and for values kept by name.

import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { entries, fieldsOf, listOf, textOf, type Json, type Value } from "../data/json";
import { isWhole, plainField, seed, type Shape } from "../data/shape";
import { useScope } from "../table/context";
import { AddButton, IconButton, Toggles } from "../ui/buttons";
import { Editor, type EditorProps } from "./editor";
import { setsOf, useGroup } from "./groups";
import { FiguresInput, TextInput } from "./inputs";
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
  const options = optionsOf(useScope(), shape).filter((option) => !taken.includes(option.value));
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

/** A list of a fixed length, which is given only once it is whole. */
function Pair({ shape, label, value, onChange }: EditorProps<"list">): JSX.Element {
  const [draft, setDraft] = useState<Value[]>([]);
  const items = Array.from({ length: shape.length ?? 0 }, (_, at) => listOf(value)[at] ?? draft[at]);
  const put = (at: number, part: Value): void => {
    const all = items.with(at, part ?? items[at]);
    const isDone = all.every((each) => each !== undefined);
    setDraft(isDone ? [] : all);
    if (isDone) onChange(all);
  };
  return (
    <div class="form pair">
      {items.map((each, at) => (
        <Editor
          required
          shape={shape.item}
          label={`${label} ${at + 1}`}
          value={each}
          onChange={(part) => put(at, part)}
        />
      ))}
    </div>
  );
}

/** A list of things with parts. A new one starts blank, and joins the list once it is whole. */
function Items({ shape: { item }, label, value, required, onChange }: EditorProps<"list">): JSX.Element {
  const [draft, setDraft] = useState<Value>();
  const items = listOf(value);
  const blank = item.kind === "list" ? [] : {};
  const last = draft ?? (required && items.length === 0 ? blank : undefined);
  const put = (at: number, part: Value): void => {
    const isDraft = at === items.length && !isWhole(item, part);
    if (at === items.length) setDraft(isDraft ? part : undefined);
    if (!isDraft) onChange(items.toSpliced(at, 1, ...(part === undefined ? [] : [part])));
  };
  return (
    <div class="form">
      {[...items, ...(last === undefined ? [] : [last])].map((each, at) => (
        <div class="item">
          <Editor shape={item} label={`${label} ${at + 1}`} value={each} onChange={(part) => put(at, part)} />
          <button class="quiet danger" onClick={() => put(at, undefined)}>
            Remove
          </button>
        </div>
      ))}
      {last === undefined && <AddButton onClick={() => setDraft(blank)}>{items.length ? "another" : "one"}</AddButton>}
    </div>
  );
}

export function ListEditor(props: EditorProps<"list">): JSX.Element {
  const { shape, label, value, onChange } = props;
  const scope = useScope();
  const { item } = shape;
  const items = listOf(value);
  const put = (at: number, part: Value): void =>
    onChange(items.toSpliced(at, 1, ...(part === undefined ? [] : [part])));
  const add = (part: Value): void => put(items.length, part);
  const [options, chosen] = [optionsOf(scope, item), items.map(textOf)];
  const [groups, shown] = useGroup(options, chosen);

  const figure = item.kind === "list" ? item.item : item;

  if (shape.length !== undefined) return <Pair {...props} />;
  if (figure.kind === "number")
    return <FiguresInput {...{ label, value, onChange }} shape={figure} isNested={figure !== item} />;
  if (item.kind === "record" || item.kind === "list") return <Items {...props} />;
  if (shape.ordered || item.kind === "hex") {
    return (
      <div class="form spaced">
        <div class="chips">
          {items.map((each, at) => (
            <button
              class="chip held"
              aria-label={`Take out ${summary(scope, item, each)}`}
              onClick={() => put(at, undefined)}
            >
              {summary(scope, item, each)} <X size={14} />
            </button>
          ))}
        </div>
        <Adder shape={item} label={label} onAdd={add} />
      </div>
    );
  }
  const others = chosen.filter((word) => !options.some((option) => option.value === word));
  const all = [...shown, ...others.map((word) => ({ value: word, label: summary(scope, item, word) }))];
  const toggle = (word: string): void => (chosen.includes(word) ? put(chosen.indexOf(word), undefined) : add(word));
  const sets = setsOf(options);
  const toggleAll = (names: string[]): void =>
    onChange(
      names.every((name) => chosen.includes(name))
        ? chosen.filter((name) => !names.includes(name))
        : [...new Set([...chosen, ...names])],
    );
  return (
    <div class="words">
      <div class="chips">
        {sets.map(([set, names]) => (
          <button
            class="chip"
            key={set}
            aria-pressed={names.every((name) => chosen.includes(name))}
            onClick={() => toggleAll(names)}
          >
            <b>
              All {names.length} {set}
            </b>
          </button>
        ))}
      </div>
      {groups}
      <Toggles label={label} options={all} chosen={chosen} onPick={toggle} />
      {all.length === 0 && <small>There are none on the table yet.</small>}
      <NewName shape={item} onChange={add} />
    </div>
  );
}

export function MapEditor({ shape, label, value, onChange }: EditorProps<"map">): JSX.Element {
  const scope = useScope();
  const parts = fieldsOf(value);
  const put = (key: string, part: Value): void => onChange({ ...parts, [key]: part });
  const first = seed(shape.value) ?? optionsOf(scope, shape.value)[0]?.value ?? "";
  return (
    <div class="form spaced">
      {entries(parts).map(([key, part]) => {
        const name = `${shape.key.kind === "number" ? "Turn " : ""}${summary(scope, shape.key, key)}`;
        const field = { ...plainField(key, name, shape.value), required: true };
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
