import type { JSX } from "preact";
import type { Path } from "../data/json";
import { fieldAt, type Field } from "../data/shape";
import { useTable } from "../table/context";
import { Editor } from "./editor";

interface Props {
  path: Path;
  label: string;
  /** The fields to show, if not all. */
  only?: string[] | undefined;
  except?: string[] | undefined;
}

/** The form for the value at a path of the open case. */
export function FormAt({ path, label, only, except }: Props): JSX.Element | null {
  const table = useTable();
  const [whole, root] = [table.shape(path), table.root(path)];
  if (!whole) return null;
  const isShown = ({ key }: Field): boolean => only?.includes(key) ?? !except?.includes(key);
  const shown = (field: Field): Field => (only ? { ...field, common: true } : field);
  const shape = whole.kind === "record" ? { ...whole, fields: whole.fields.filter(isShown).map(shown) } : whole;
  const required = fieldAt(root.shape, root.rest)?.required ?? false;
  return (
    <Editor {...{ shape, label, required }} value={table.value(path)} onChange={(value) => table.put(path, value)} />
  );
}
