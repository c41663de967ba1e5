// Colony Quest's table: the nations' ledgers, their treaties, and the clocks that are running.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { entries, fieldsOf } from "../../data/json";
import { useTable } from "../../table/context";
import { Toggles } from "../../ui/buttons";
import { counted, named, pounds } from "../../words/names";
import { PieceChip } from "../chip";
import { HOLDINGS, holdingsOf, nationsOf, positionOf, type Holding } from "./scene";
import { bondsOf, parties, Timeline, Treaties } from "./treaties";

const TABS = ["Ledgers", "Treaties", "Clocks"].map((label) => ({ value: label, label }));

function Ledger({ name }: { name: string }): JSX.Element {
  const table = useTable();
  const piece = { kind: "nation", name };
  const {
    treasury = 0,
    chips = 0,
    land,
  } = entries(positionOf(table).nations).find(([nation]) => nation === name)?.[1] ?? {};
  const troops = Object.values(fieldsOf(land)).reduce<number>((sum, each) => sum + Number(each), 0);
  const ships = entries(positionOf(table).ships).filter(([, ship]) => ship.nation === name).length;
  return (
    <button class={`ledger ${name} ${table.marks(piece)}`} onClick={() => table.choose(piece)}>
      <b>{named(name)}</b>{" "}
      <span>
        <strong>{pounds(treasury)}</strong> <small>{counted(chips, "chip")}</small>
      </span>{" "}
      <small>
        {counted(troops, "unit")}, {counted(ships, "ship")}
      </small>
    </button>
  );
}

export function Picture(): JSX.Element {
  const table = useTable();
  const [tab, setTab] = useState("Ledgers");
  const edit = (): void => table.choose({ kind: "treaties", name: "" });
  return (
    <>
      <div class="colony-table">
        <Toggles look="tabs" label="Show" options={TABS} chosen={tab} onPick={setTab} />
        {tab === "Ledgers" && (
          <div class="ledgers">
            {nationsOf(table).map((name) => (
              <Ledger key={name} name={name} />
            ))}
          </div>
        )}
        {tab === "Treaties" && <Treaties />}
        {tab === "Clocks" && <Timeline />}
      </div>
      <div class="tray">
        {(Object.keys(HOLDINGS) as Holding[]).map((kind) =>
          holdingsOf(table, kind, (name) => table.isLit({ kind, name })).map(
            ([name, { nation, type = kind, damage }]) => (
              <PieceChip kind={kind} name={name} colour={nation} note={damage ? `${type}, ${damage} CH lost` : type} />
            ),
          ),
        )}
        {tab === "Ledgers" &&
          bondsOf(positionOf(table)).map((bond) => (
            <button class={`token bond ${bond.kind}`} onClick={edit}>
              <b>{bond.label}</b> <small>{parties(bond)}</small>
            </button>
          ))}
        <button class="chip add" onClick={edit}>
          Change wars and treaties
        </button>
      </div>
    </>
  );
}
