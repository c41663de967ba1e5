// The panel for the piece that is chosen. The picture stays in view above it.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { own } from "../data/json";
import { FormAt } from "../forms/at";
import { TextInput } from "../forms/inputs";
import type { Piece } from "../games/guide";
import { Toggles } from "../ui/buttons";
import { tell } from "../ui/notices";
import { named } from "../words/names";
import { Choices, useChoices } from "./choices";
import { useTable } from "./context";
import { VerdictStrip } from "./verdict";

const TABS = [
  { value: "details", label: "Details" },
  { value: "moves", label: "What it may do" },
];

export function Inspector({ piece }: { piece: Piece }): JSX.Element | null {
  const table = useTable();
  const [tab, setTab] = useState("details");
  const panel = useRef<HTMLElement>(null);
  const kind = own(table.guide.pieces, piece.kind);
  const choices = useChoices(tab === "moves" ? piece : undefined);
  useEffect(() => {
    const opener = document.activeElement;
    scrollTo(0, 0);
    panel.current?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus({ preventScroll: true });
    };
  }, []);
  if (!kind) return null;
  const { name } = piece;
  const { Before, After } = kind;
  const [title, path] = [kind.title(name), kind.path(name)];
  const close = (): void => table.choose(undefined);
  const rename = (to: string): void => {
    if (table.value(kind.path(to)) !== undefined) tell(`There is already one named ${to}`);
    else if (to) table.rename(piece, to);
  };
  const remove = (): void => {
    table.rename(piece);
    tell(`${title} is removed`, () => table.file.undo());
  };
  return (
    <aside
      class="inspector"
      ref={panel}
      tabIndex={-1}
      aria-label={title}
      onKeyDown={(event) => event.key === "Escape" && !document.querySelector("dialog") && close()}
    >
      <div class="panel-head">
        <h2>{title}</h2>
        <button class="primary" onClick={close}>
          Done
        </button>
      </div>
      <VerdictStrip />
      <div class="panel-body">
        {kind.subject && <Toggles look="tabs" label="Show" options={TABS} chosen={tab} onPick={setTab} />}
        {tab === "moves" ? (
          <Choices choices={choices} />
        ) : (
          <>
            {table.played > 0 && <small>As things stood before the first step.</small>}
            {Before && <Before name={name} />}
            <FormAt path={path} label={title} only={kind.only} except={kind.except} />
            {After && <After name={name} />}
            {kind.canRename && (
              <div class="row">
                <b>Name</b>
                <TextInput label="Name" value={named(name)} onChange={rename} />
              </div>
            )}
            {kind.canRemove && table.value(path) !== undefined && (
              <button class="quiet danger" onClick={remove}>
                Remove {title}
              </button>
            )}
          </>
        )}
      </div>
    </aside>
  );
}
