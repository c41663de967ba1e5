// Forms for single values.

import { Dices, MapPin, Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { own, textOf } from "../data/json";
import { useScope } from "../table/context";
import { IconButton, Toggles } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { named } from "../words/names";
import type { EditorProps } from "./editor";
import { NumberInput, TextInput } from "./inputs";
import { optionsOf } from "./summary";

const YES_NO = [
  { value: "true", label: "Yes" },
  { value: "false", label: "No" },
];

/** Up to this many words are all shown, and more go in a menu. */
const MOST_SHOWN = 10;

export function FlagEditor({ shape, label, value, onChange }: EditorProps<"flag">): JSX.Element {
  const chosen = textOf(value ?? (shape.unknowable ? undefined : false));
  const pick = (word: string): void => onChange(word === chosen ? undefined : word === "true");
  return <Toggles label={label} options={YES_NO} chosen={chosen} onPick={pick} />;
}

export function NumberEditor({ shape, label, value, fallback, onChange }: EditorProps<"number">): JSX.Element {
  const now = Number(value ?? fallback ?? 0);
  const step = (by: number): void =>
    onChange(Math.min(Math.max(Math.round((now + by) * 100) / 100, shape.least), shape.most));
  if (shape.faces !== undefined) {
    const faces = Array.from({ length: shape.faces }, (_, at) => ({ value: String(at + 1), label: String(at + 1) }));
    return (
      <div class="dice">
        {shape.faces <= 10 ? (
          <Toggles label={label} options={faces} chosen={textOf(value)} onPick={(face) => onChange(Number(face))} />
        ) : (
          <TextInput
            numeric
            label={label}
            value={textOf(value)}
            onChange={(text) => onChange(Number(text) || undefined)}
          />
        )}
        <button class="chip" onClick={() => onChange("dice")}>
          <Dices size={18} /> Roll for me
        </button>
      </div>
    );
  }
  return (
    <div class="stepper">
      <IconButton repeats icon={Minus} label={`${label}: less`} onClick={() => step(-1)} />
      <NumberInput shape={shape} label={label} value={value} fallback={fallback} onChange={onChange} />
      <IconButton repeats icon={Plus} label={`${label}: more`} onClick={() => step(1)} />
    </div>
  );
}

export function TextEditor({ label, value, onChange }: EditorProps<"text">): JSX.Element {
  return <TextInput label={label} value={textOf(value)} onChange={(text) => onChange(text || undefined)} />;
}

export function HexInput({ label, value, onChange }: Omit<EditorProps<"hex">, "shape">): JSX.Element {
  const commit = (text: string): void => onChange(text ? text.padStart(4, "0") : undefined);
  return <TextInput numeric label={label} placeholder="Hex" value={textOf(value)} onChange={commit} />;
}

export function HexEditor({ label, value, onChange }: EditorProps<"hex">): JSX.Element {
  const { HexPicker } = useScope().guide;
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="stepper">
      <HexInput label={label} value={value} onChange={onChange} />
      <IconButton icon={MapPin} label={`${label}: pick on the map`} onClick={() => setOpen(true)} />
      {isOpen && HexPicker && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <HexPicker
            value={textOf(value)}
            onPick={(hex) => {
              onChange(hex);
              setOpen(false);
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

/** Where a name that is not yet in the case may be typed. */
export function NewName({ shape, onChange }: Pick<EditorProps, "shape" | "onChange">): JSX.Element | null {
  const { guide, create } = useScope();
  const kind = shape.kind === "name" ? own(guide.names, shape.of) : undefined;
  if (!kind?.open || shape.kind !== "name") return null;
  const name = (typed: string): void => (create ? create(shape.of, typed, onChange) : onChange(typed));
  const label = `Name another ${kind.noun}`;
  return <TextInput label={label} placeholder={label} value="" onChange={name} />;
}

export function WordEditor({
  shape,
  label,
  value,
  fallback,
  required,
  onChange,
}: EditorProps<"word" | "name">): JSX.Element {
  const known = optionsOf(useScope(), shape);
  const chosen = textOf(value ?? fallback);
  const isKnown = chosen === "" || known.some((option) => option.value === chosen);
  const options = isKnown ? known : [...known, { value: chosen, label: named(chosen) }];
  const pick = (word: string): void => onChange(word === value && !required ? undefined : word || undefined);
  return (
    <div class="words">
      {options.length <= MOST_SHOWN ? (
        <Toggles label={label} options={options} chosen={chosen} onPick={pick} />
      ) : (
        <select aria-label={label} value={chosen} onChange={(event) => pick(event.currentTarget.value)}>
          <option value="">{required ? "Choose" : "Not stated"}</option>
          {options.map((option) => (
            <option value={option.value}>{option.label}</option>
          ))}
        </select>
      )}
      {options.length === 0 && <small>There are none on the table yet.</small>}
      <NewName shape={shape} onChange={onChange} />
    </div>
  );
}
