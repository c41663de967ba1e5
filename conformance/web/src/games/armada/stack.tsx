// The panel of a hex: its stack as a list, one fact for all its ships, and what can be put there.

import type { JSX } from "preact";
import { fieldAt } from "../../data/shape";
import { FormForAll } from "../../forms/at";
import { useTable } from "../../table/context";
import { AddButton } from "../../ui/buttons";
import { named } from "../../words/names";
import { PieceChip } from "../chip";
import type { NewPiece } from "../guide";
import { newPort, newSiege, newUnits } from "./pieces";
import { countersOf, sideOf, stacksOf, type Unit } from "./scene";

const SHARED = ["strength", "capacity", "munitions", "victuals"];
const MOST_TARGETS = 3;

const noteOn = ({ strength, aboard }: Unit): string =>
  `${[strength].flat().join("/")}${aboard ? `, aboard ${named(aboard)}` : ""}`;

/** Enters an attack by one side's counters here on another stack. Whether they may is for the ruling. */
function Attacks({ hex }: { hex: string }): JSX.Element {
  const table = useTable();
  const stacks = stacksOf(table);
  const here = countersOf(stacks.get(hex) ?? []);
  const side = here[0] && sideOf(here[0][1]);
  const units = here.filter(([, unit]) => sideOf(unit) === side).map(([name]) => name);
  const targets = [...stacks].filter(
    ([other, stack]) => other !== hex && stack.some(([, unit]) => sideOf(unit) !== side),
  );
  return (
    <div class="chips">
      {side &&
        targets.length <= MOST_TARGETS &&
        targets.map(([target]) => (
          <button class="chip" onClick={() => table.play({ do: "attack", units, hex: target }, "before")}>
            Attack {target} with this stack
          </button>
        ))}
    </div>
  );
}

export function Stack({ name: hex }: { name: string }): JSX.Element {
  const table = useTable();
  const stack = stacksOf(table).get(hex) ?? [];
  const ships = stack.filter(([, unit]) => unit.kind !== "land");
  const offer = (piece: NewPiece, kind?: string): JSX.Element => (
    <AddButton onClick={() => table.make(piece, kind)}>{piece.label}</AddButton>
  );
  return (
    <>
      <Attacks hex={hex} />
      <div class="chips">
        {[...newUnits(table, "ship", hex), ...newUnits(table, "army", hex)].map((unit) => offer(unit))}
        {offer(newPort(table, hex), "city")}
        {offer(newSiege(hex), "siege")}
      </div>
      {ships.length > 1 && (
        <details class="nest">
          <summary>
            <b>For all {ships.length} ships here</b>
          </summary>
          <div>
            {SHARED.map((key) => {
              // A ship's stores are its fleet's, if it is in one.
              const paths = ships.map(([name, { fleet }]) =>
                fleet && table.shape(["position", "fleets", fleet, key])
                  ? ["position", "fleets", fleet, key]
                  : ["position", "units", name, key],
              );
              const label = fieldAt(table.forms.setup, paths[0] ?? [])?.label ?? key;
              return (
                <div class="row" key={key}>
                  <b>{label}</b> <FormForAll paths={paths} label={`${label} of all`} />
                </div>
              );
            })}
          </div>
        </details>
      )}
      <div class="stack" role="group" aria-label="The stack">
        {stack.map(([name, unit]) => (
          <PieceChip key={name} kind="unit" name={name} colour={sideOf(unit)} note={noteOn(unit)} />
        ))}
      </div>
    </>
  );
}
