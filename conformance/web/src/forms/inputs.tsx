// Typed input. What is typed is the referee's until it is committed, whatever is drawn meanwhile.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { textOf, type Value } from "../data/json";
import type { ShapeOf } from "../data/shape";

/** A pause in typing a number, after which it is ruled on. */
const PAUSE_MS = 400;

interface NumberProps {
  shape: ShapeOf<"number">;
  label: string;
  value: Value;
  fallback?: Value;
  onChange: (value: number | undefined) => void;
}

export function NumberInput({ shape, label, value, fallback, onChange }: NumberProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  const text = typed ?? textOf(value);
  const read = (words: string): number => Number(words.replace(/[£,\s]/g, "").replace("−", "-"));
  const fits = (words: string): boolean =>
    read(words) >= shape.least && read(words) <= shape.most && (!shape.whole || Number.isInteger(read(words)));
  const commit = (words: string): void => {
    clearTimeout(pause.current);
    if (words.trim() === "") onChange(undefined);
    else if (fits(words)) onChange(read(words));
  };
  return (
    <input
      class="number"
      aria-label={label}
      aria-invalid={text !== "" && !fits(text)}
      inputMode={shape.least < 0 && shape.whole ? "text" : shape.whole ? "numeric" : "decimal"}
      style={{ width: `${Math.max(text.length, 2) + 2.5}ch` }}
      placeholder={textOf(fallback) || "?"}
      value={text}
      onFocus={(event) => event.currentTarget.select()}
      onInput={({ currentTarget: { value: words } }) => {
        setTyped(words);
        clearTimeout(pause.current);
        if (words !== "") pause.current = setTimeout(() => commit(words), PAUSE_MS);
      }}
      onKeyDown={(event) => event.key === "Enter" && commit(text)}
      onBlur={() => {
        if (typed !== undefined) commit(typed);
        setTyped(undefined);
      }}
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
  const [typed, setTyped] = useState<string>();
  useLayoutEffect(() => setTyped(undefined), [value]);
  const commit = (): void => {
    if (typed !== undefined && typed.trim() !== value) onChange(typed.trim());
    setTyped(undefined);
  };
  return (
    <input
      class={numeric ? "number hex" : "text"}
      aria-label={label}
      inputMode={numeric ? "numeric" : "text"}
      autocomplete="off"
      placeholder={placeholder}
      value={typed ?? value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        // If this closes a dialog, the same key must not press the button that opened it.
        event.preventDefault();
        commit();
      }}
      onBlur={commit}
    />
  );
}
