// The panel for the piece that is chosen. The picture stays in view above it.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { own } from "../data/json";
import { FormAt } from "../forms/at";
import { TextInput } from "../forms/inputs";
import type { Piece } from "../games/guide";
import { Toggles } from "../ui/buttons";
import { useLayer } from "../ui/layers";
import { tell } from "../ui/notices";
import { named } from "../words/names";
import { Choices, useChoices } from "./choices";
import { useTable } from "./context";
import { VerdictStrip } from "./verdict";

const TABS = [
  { value: "details", label: "Details" },
  { value: "moves", label: "What it may do" },
];

/** In a game with steps, when a change takes effect. */
function Reach(): JSX.Element | null {
  const table = useTable();
  const [played, isStart] = [table.playedBy(), table.view.value === "start"];
  if (played === 0 && !(isStart && table.drawing.steps.length > 1)) return null;
  return (
    <p class="reach">
      <small>
        {isStart
          ? "This is the start, so a change here changes the past."
          : `A change takes effect after step ${played}.`}
      </small>
      <button class="quiet" onClick={() => (table.view.value = isStart ? "before" : "start")}>
        {isStart ? "Back to the present" : "Change the past"}
      </button>
    </p>
  );
}

export function Inspector({ piece }: { piece: Piece }): JSX.Element | null {
  const table = useTable();
  const tab = table.showsMoves.value ? "moves" : "details";
  const close = (): void => table.choose(undefined);
  useLayer(close, false);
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
  const rename = (to: string): void => {
    const other = table.known(to, piece.kind);
    if (other !== undefined && other !== name) tell(`There is already one named ${named(other)}`);
    else if (to) table.rename(piece, to);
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
        {kind.subject && (
          <Toggles
            look="tabs"
            label="Show"
            options={TABS}
            chosen={tab}
            onPick={(to) => (table.showsMoves.value = to === "moves")}
          />
        )}
        {tab === "moves" ? (
          <Choices choices={choices} />
        ) : (
          <>
            <Reach />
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
              <button class="quiet danger" onClick={() => table.remove(piece)}>
                Remove {title}
              </button>
            )}
          </>
        )}
      </div>
    </aside>
  );
}
