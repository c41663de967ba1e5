import type { JSX } from "preact";
import type { Path } from "../data/json";
import { fieldAt } from "../data/shape";
import { useTable } from "../table/context";
import { Editor } from "./editor";

interface Props {
  path: Path;
  label: string;
  /** The fields to show, if not all. */
  only?: string[] | undefined;
}

/** The form for the value at a path of the open case. */
export function FormAt({ path, label, only }: Props): JSX.Element | null {
  const table = useTable();
  const [whole, root] = [table.shape(path), table.root(path)];
  if (!whole) return null;
  const shape =
    only && whole.kind === "record"
      ? {
          ...whole,
          fields: whole.fields.filter(({ key }) => only.includes(key)).map((field) => ({ ...field, common: true })),
        }
      : whole;
  const required = fieldAt(root.shape, root.rest)?.required ?? false;
  return (
    <Editor {...{ shape, label, required }} value={table.value(path)} onChange={(value) => table.put(path, value)} />
  );
}
