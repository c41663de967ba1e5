// The form for any value of a case, by its shape.

import type { JSX } from "preact";
import type { Value } from "../data/json";
import type { Shape, ShapeOf } from "../data/shape";
import { ListEditor, MapEditor } from "./collections";
import { RecordEditor } from "./record";
import { FlagEditor, HexEditor, NumberEditor, TextEditor, WordEditor } from "./scalars";

export interface EditorProps<K extends Shape["kind"] = Shape["kind"]> {
  shape: ShapeOf<K>;
  label: string;
  value: Value;
  /** What it is taken to be while it is left out. */
  fallback?: Value;
  required?: boolean;
  onChange: (value: Value) => void;
}

export function Editor({ shape, ...props }: EditorProps): JSX.Element {
  switch (shape.kind) {
    case "flag":
      return <FlagEditor shape={shape} {...props} />;
    case "number":
      return <NumberEditor shape={shape} {...props} />;
    case "text":
      return <TextEditor shape={shape} {...props} />;
    case "hex":
      return <HexEditor shape={shape} {...props} />;
    case "word":
    case "name":
      return <WordEditor shape={shape} {...props} />;
    case "list":
      return <ListEditor shape={shape} {...props} />;
    case "map":
      return <MapEditor shape={shape} {...props} />;
    case "record":
      return <RecordEditor shape={shape} {...props} />;
  }
}
