import type { JSX } from "preact";
import { same, type Path, type Value } from "../data/json";
import { fieldAt, type Field } from "../data/shape";
import { useTable } from "../table/context";
import { Editor } from "./editor";

interface Props {
  path: Path;
  label: string;
  /** The fields to show, if not all. */
  only?: string[] | undefined;
  except?: string[] | undefined;
  /** Whether it is of the position before the first step, whatever is in view. */
  isStart?: boolean;
}

/** The form for the value at a path of the open case. */
export function FormAt({ path, label, only, except, isStart }: Props): JSX.Element | null {
  const table = useTable();
  const view = isStart ? "start" : table.view.value;
  const [whole, root] = [table.shape(path), table.root(path)];
  if (!whole) return null;
  const isShown = ({ key }: Field): boolean => only?.includes(key) ?? !except?.includes(key);
  const shown = (field: Field): Field => (only ? { ...field, common: true } : field);
  const shape = whole.kind === "record" ? { ...whole, fields: whole.fields.filter(isShown).map(shown) } : whole;
  const required = fieldAt(root.shape, root.rest)?.required ?? false;
  const change = (value: Value): void => table.putAll([[path, value]], { view });
  return <Editor {...{ shape, label, required }} value={table.value(path, view)} onChange={change} />;
}

interface ForAllProps {
  paths: Path[];
  label: string;
  /** If a ruling asks for it: whether it still does, and whom to tell of an answer. */
  asked?: { isOpen: boolean; onAnswer: () => void };
}

/** One control for the same fact of one piece or of many. */
export function FormForAll({ paths, label, asked }: ForAllProps): JSX.Element | null {
  const table = useTable();
  const view = asked ? "before" : table.view.value;
  const whole = table.shape(paths[0] ?? []);
  if (!whole) return null;
  const [first, ...others] = paths.map((path) => table.value(path, view));
  // What an unstated fact is taken for must not look like an answer.
  const isAhead = table.editing.ahead.value.some(([path]) => same(path, paths[0]));
  const isUnstated = asked?.isOpen && typeof first !== "object" && !isAhead;
  const shape = asked && whole.kind === "flag" ? { ...whole, unknowable: true } : whole;
  const change = (value: Value): void => {
    asked?.onAnswer();
    table.putAll(
      paths.map((path) => [path, value]),
      { view, isAnswer: asked !== undefined },
    );
  };
  const value = !isUnstated && others.every((other) => same(other, first)) ? first : undefined;
  return <Editor {...{ shape, label, value }} onChange={change} />;
}
