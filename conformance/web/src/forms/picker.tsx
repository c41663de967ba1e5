// What opens when a word of a sentence is tapped.

import type { JSX } from "preact";
import { fieldsOf, listOf, own, textOf, type Path, type Value } from "../data/json";
import { seed, type Option, type Shape } from "../data/shape";
import type { NewPiece } from "../games/guide";
import { ScopeContext, useTable, type Scope } from "../table/context";
import { VerdictStrip } from "../table/verdict";
import { AddButton } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { capital, folded } from "../words/names";
import { Prose } from "../words/prose";
import { Editor } from "./editor";
import { useGroup } from "./groups";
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
  const [groups, shown] = useGroup(options, chosen ? [chosen] : []);
  return (
    <div class="options">
      {groups}
      {shown.map(({ value, label, help }) => (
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
  const change = (next: Value, first: [Path, Value][] = []): void => {
    if (!isKey) table.putAll([...first, [path, next]]);
    else if (next !== value) {
      const to = path.with(-1, textOf(next));
      const merged = [table.value(to), table.value(path)].flat().filter((item) => item !== undefined);
      table.putAll([...first, [to, merged], [path, undefined]]);
    }
    if (isSingle) onClose();
  };
  const name = shape.kind === "list" ? shape.item : shape.kind === "map" ? shape.key : shape;
  const made = (name.kind === "name" && own(table.guide.names, name.of)?.make?.(table)) || [];
  const withNames = (added: string[]): Value => {
    if (shape.kind === "map")
      return { ...fieldsOf(value), ...Object.fromEntries(added.map((each) => [each, seed(shape.value)])) };
    return shape.kind === "list" ? [...listOf(value), ...added] : added[0];
  };
  const make = (piece: NewPiece): void => table.ask(piece, (names, values) => change(withNames(names), values));
  const scope: Scope = {
    game: table.game,
    guide: table.guide,
    options: (kind) => table.options(kind),
    create(kind, typed, then) {
      const known = table.options(kind).find((option) => folded(option.value) === folded(typed));
      const piece = own(table.guide.names, kind)?.mustExist && made[0];
      if (known || !piece) then(known?.value ?? typed);
      else make({ ...piece, name: typed });
    },
  };
  return (
    <Dialog title={label} onClose={onClose} banner={!isSingle && <VerdictStrip />}>
      {help && (
        <p class="muted">
          <Prose game={table.game} text={help} />
        </p>
      )}
      <ScopeContext.Provider value={scope}>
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
      </ScopeContext.Provider>
      {made.length > 0 && (
        <>
          <h3>Put a new one on the table</h3>
          <div class="chips">
            {made.map((piece) => (
              <AddButton key={piece.label} onClick={() => make(piece)}>
                {piece.label}
              </AddButton>
            ))}
          </div>
        </>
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
