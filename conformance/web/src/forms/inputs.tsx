// Typed input. What is typed is the referee's until it is committed, whatever is drawn meanwhile.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { listOf, textOf, type Json, type Value } from "../data/json";
import type { ShapeOf } from "../data/shape";
import { tell } from "../ui/notices";
import { beginTyping } from "../ui/typing";

/** A pause in typing figures, after which they are ruled on. */
const PAUSE_MS = 400;

/** Takes what was typed. It `isFinal` once the field is left, and otherwise there is only a pause. */
type Commit = (words: string, isFinal: boolean) => void;

function useTyped(value: string, commit: Commit): JSX.IntrinsicElements["input"] & { value: string } {
  const [shown, show] = useState<string>();
  const field = useRef<{ commit: Commit; typed?: string | undefined; pause?: ReturnType<typeof setTimeout> }>({
    commit,
  }).current;
  field.commit = commit;
  const finish = (): void => {
    const { typed } = field;
    clearTimeout(field.pause);
    show((field.typed = undefined));
    if (typed !== undefined) field.commit(typed.trim(), true);
  };
  return {
    value: shown ?? value,
    autocomplete: "off",
    onInput: ({ currentTarget: { value: words } }) => {
      show((field.typed = words));
      beginTyping(finish);
      clearTimeout(field.pause);
      if (words.trim()) field.pause = setTimeout(() => field.commit(words.trim(), false), PAUSE_MS);
    },
    onKeyDown: (event) => {
      if (event.key !== "Enter") return;
      // If this closes a dialog, the same key must not press the button that opened it.
      event.preventDefault();
      finish();
    },
    onBlur: finish,
  };
}

const fits = ({ least, most, whole }: ShapeOf<"number">, figure: number): boolean =>
  figure >= least && figure <= most && (!whole || Number.isInteger(figure));

const select = (event: FocusEvent): void => (event.currentTarget as HTMLInputElement).select();

interface NumberProps {
  shape: ShapeOf<"number">;
  label: string;
  value: Value;
  fallback?: Value;
  onChange: (value: number | undefined) => void;
}

export function NumberInput({ shape, label, value, fallback, onChange }: NumberProps): JSX.Element {
  // A comma parts thousands, unless it can only be a decimal point.
  const read = (words: string): number =>
    Number(
      words
        .replace(/[£\s]|,(?=\d{3}\b)/g, "")
        .replace(",", ".")
        .replace("−", "-") || NaN,
    );
  const input = useTyped(textOf(value), (words, isFinal) => {
    if (words === "") onChange(undefined);
    else if (fits(shape, read(words))) onChange(read(words));
    else if (isFinal) tell(`${label} cannot be ${words}, so it is as it was`);
  });
  return (
    <input
      {...input}
      class="number"
      aria-label={label}
      aria-invalid={input.value !== "" && !fits(shape, read(input.value))}
      inputMode={shape.least < 0 && shape.whole ? "text" : shape.whole ? "numeric" : "decimal"}
      style={{ width: `${Math.max(input.value.length, 2) + 2.5}ch` }}
      placeholder={textOf(fallback) || "?"}
      onFocus={select}
    />
  );
}

interface FiguresProps extends Omit<NumberProps, "onChange" | "fallback"> {
  /** Whether each item is itself a list, as a counter's steps are. */
  isNested: boolean;
  onChange: (value: Json[] | undefined) => void;
}

/** A list of figures in one field: "9, 4", or with steps "6/3, 4/2". */
export function FiguresInput({ shape, label, value, isNested, onChange }: FiguresProps): JSX.Element {
  const figures = (words: string, apart: RegExp): number[] => words.split(apart).filter(Boolean).map(Number);
  const read = (words: string): (number | number[])[] =>
    isNested
      ? words
          .replace(/\s*\/\s*/g, "/")
          .split(/[\s,;+]+/)
          .filter(Boolean)
          .map((item) => figures(item, /\//))
      : figures(words, /[\s,;+/]+/);
  const isRight = (words: string): boolean =>
    read(words)
      .flat()
      .every((figure) => fits(shape, figure));
  const written = listOf(value).map((item) => [item].flat().map(textOf).join("/"));
  const input = useTyped(written.join(", "), (words, isFinal) => {
    if (isRight(words)) onChange(read(words).length ? read(words) : undefined);
    else if (isFinal) tell(`${label} takes whole numbers with commas between them, so it is as it was`);
  });
  return (
    <input
      {...input}
      class="text"
      aria-label={label}
      aria-invalid={!isRight(input.value)}
      placeholder={isNested ? "With commas between units, and / between steps" : "One figure, or several with commas"}
      onFocus={select}
    />
  );
}

interface TextProps {
  label: string;
  value: string;
  placeholder?: string;
  numeric?: boolean;
  onChange: (text: string) => void;
}

export function TextInput({ label, value, placeholder, numeric, onChange }: TextProps): JSX.Element {
  const input = useTyped(value, (words, isFinal) => {
    if (isFinal && words !== value) onChange(words);
  });
  return (
    <input
      {...input}
      class={numeric ? "number hex" : "text"}
      aria-label={label}
      inputMode={numeric ? "numeric" : "text"}
      placeholder={placeholder}
    />
  );
}
