// What opens when a word of a sentence is tapped.

import type { JSX } from "preact";
import { textOf, type Path, type Value } from "../data/json";
import type { Option, Shape } from "../data/shape";
import { useTable } from "../table/context";
import { VerdictStrip } from "../table/verdict";
import { Dialog } from "../ui/dialog";
import { capital } from "../words/names";
import { Prose } from "../words/prose";
import { Editor } from "./editor";
import { HexInput, NewName } from "./scalars";
import { optionsOf } from "./summary";

export interface Picking {
  path: Path;
  shape: Shape;
  label: string;
  help: string;
  required: boolean;
  /** Whether it is the last key of the path that is picked, and not the value there. */
  isKey: boolean;
}

export function OptionList({
  options,
  chosen,
  onPick,
}: {
  options: Option[];
  chosen?: string;
  onPick: (value: string) => void;
}): JSX.Element {
  const { game } = useTable();
  return (
    <div class="options">
      {options.map(({ value, label, help }) => (
        <button key={value} aria-pressed={value === chosen} onClick={() => onPick(value)}>
          <b>{capital(label)}</b>
          {help && (
            <small>
              <Prose game={game} text={help} />
            </small>
          )}
        </button>
      ))}
    </div>
  );
}

export function Picker({ picking, onClose }: { picking: Picking; onClose: () => void }): JSX.Element {
  const table = useTable();
  const { path, shape, label, help, required, isKey } = picking;
  const { HexPicker } = table.guide;
  const value = isKey ? path.at(-1) : table.value(path);
  const isSingle = !["list", "map", "record"].includes(shape.kind);
  const change = (next: Value): void => {
    if (!isKey) table.put(path, next);
    else if (next !== value) {
      const to = path.with(-1, textOf(next));
      const merged = [table.value(to), table.value(path)].flat().filter((item) => item !== undefined);
      table.putAll([
        [to, merged],
        [path, undefined],
      ]);
    }
    if (isSingle) onClose();
  };
  return (
    <Dialog title={label} onClose={onClose} banner={!isSingle && <VerdictStrip />}>
      {help && (
        <p class="muted">
          <Prose game={table.game} text={help} />
        </p>
      )}
      {shape.kind === "word" || shape.kind === "name" ? (
        <>
          <OptionList options={optionsOf(table, shape)} chosen={textOf(value)} onPick={change} />
          {optionsOf(table, shape).length === 0 && <p>There are none on the table yet.</p>}
          <NewName shape={shape} onChange={change} />
        </>
      ) : shape.kind === "hex" && HexPicker ? (
        <>
          <HexPicker value={textOf(value)} onPick={change} />
          <div class="row brief">
            <b>Tap a hex, or type its number</b>
            <HexInput label="Hex number" value={value} onChange={change} />
          </div>
        </>
      ) : (
        <Editor {...{ shape, label, required, value }} onChange={change} />
      )}
      {!required && value !== undefined && (
        <button
          class="quiet"
          onClick={() => {
            table.put(path, undefined);
            onClose();
          }}
        >
          Leave this out
        </button>
      )}
    </Dialog>
  );
}
