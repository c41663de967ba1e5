import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { entries, fieldsOf, isFields, type Fields, type Value } from "../../data/json";
import { useTable } from "../../table/context";
import type { Table } from "../../table/table";
import { AddButton } from "../../ui/buttons";
import { freeName, named } from "../../words/names";
import { PieceChip } from "../chip";
import type { Guide, Names, NewPiece, PieceKind } from "../guide";
import { asOptions, namesIn } from "../shared";
import { event } from "./events";
import { Picture } from "./picture";
import { HOLDINGS, holdingsOf, nationsOf, positionOf, type Holding } from "./scene";
import { Swap } from "./swap";
import { vocabulary } from "./words";

function newHolding(table: Table, kind: Holding, nation: string): NewPiece {
  const [name, home] = [freeName(`New ${kind}`, namesIn(table, HOLDINGS[kind])), ["position", HOLDINGS[kind]]];
  const asks = table.shape([...home, name, "type"]) && ["type"];
  return { label: `${named(nation)}’s ${kind}`, name, home, start: { nation }, asks, isMany: kind === "ship" };
}

function Held({ nation, kind }: { nation: string; kind: Holding }): JSX.Element {
  const table = useTable();
  const [isOpen, setOpen] = useState(false);
  const held = holdingsOf(table, kind, (_, piece) => piece.nation === nation);
  return (
    <details class="nest" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{named(HOLDINGS[kind])}</b> <span>{held.length}</span>
      </summary>
      {isOpen && (
        <div class="chips">
          <AddButton onClick={() => table.make(newHolding(table, kind, nation), kind)}>{kind}</AddButton>
          {held.map(([name, { type }]) => (
            <PieceChip kind={kind} name={name} note={type} colour={nation} />
          ))}
        </div>
      )}
    </details>
  );
}

function Holdings({ name }: { name: string }): JSX.Element {
  return (
    <>
      {(Object.keys(HOLDINGS) as Holding[]).map((kind) => (
        <Held key={kind} nation={name} kind={kind} />
      ))}
    </>
  );
}

function holdings(noun: string, kinds: Holding[], open = false): Names {
  const options = (table: Table): ReturnType<Names["options"]> =>
    kinds.flatMap((kind) =>
      holdingsOf(table, kind).map(([value, { nation = "", type = kind, fleet }]) => ({
        value,
        label: named(value),
        // An opening ship's name says all that there is to say.
        help: value.startsWith(`${nation}-${type}`) ? undefined : `${named(nation || "nobody’s")}, ${type}`,
        group: named(nation || "nobody’s"),
        set: fleet && `of ${named(nation)}’s fleet ${named(fleet)}`,
      })),
    );
  const [first = "ship"] = kinds;
  const make = (table: Table): NewPiece[] => nationsOf(table).map((nation) => newHolding(table, first, nation));
  return { noun, of: kinds, open, options, make };
}

const fleets = (table: Table): (string | undefined)[] => entries(positionOf(table).ships).map(([, ship]) => ship.fleet);
const holding = (kind: Holding, subject: string): PieceKind => ({
  title: named,
  path: (name) => ["position", HOLDINGS[kind], name],
  subject,
  canRename: true,
  canRemove: true,
});

function overlaid(under: Value, over: Value): Value {
  if (!isFields(under) || !isFields(over)) return over ?? under;
  return Object.fromEntries(Object.keys({ ...under, ...over }).map((key) => [key, overlaid(under[key], over[key])]));
}

export const colony: Guide = {
  vocabulary,
  Picture,
  event,
  allNames: (table) => Object.values(HOLDINGS).flatMap((key) => namesIn(table, key)),
  names: {
    ship: holdings("ship", ["ship"]),
    "new-ship": holdings("ship", ["ship"], true),
    fort: holdings("fort", ["fort"], true),
    port: holdings("port", ["port"], true),
    territory: holdings("territory", ["territory"], true),
    combatant: holdings("ship or fort", ["ship", "fort"]),
    work: { ...holdings("piece or place", ["fort", "port", "territory"], true), make: undefined },
    fleet: { noun: "fleet", open: true, options: (table) => asOptions(fleets(table)) },
    mover: {
      noun: "fleet",
      options: (table) => asOptions(entries(positionOf(table).ships).map(([name, ship]) => ship.fleet ?? name)),
    },
  },
  pieces: {
    turn: { title: () => "The turn", path: () => ["position"], only: ["turn", "year"] },
    treaties: {
      title: () => "Wars and treaties",
      path: () => ["position"],
      only: ["wars", "alliances", "pacts", "enforced-peace", "alliance-bars", "tributes", "bans"],
    },
    nation: {
      title: named,
      path: (name) => ["position", "nations", name],
      subject: "nation",
      isSide: true,
      Before: Swap,
      After: Holdings,
    },
    ship: holding("ship", "combatant"),
    fort: holding("fort", "combatant"),
    port: holding("port", "port"),
    territory: holding("territory", "territory"),
  },
  // Whatever a case leaves out comes from the opening charts.
  complete: (stated, loaded): Fields => ({
    ...stated,
    nations: overlaid(loaded.nations, stated.nations),
    ships: stated.ships ?? loaded.ships,
  }),
  // Stating one ship replaces all six opening navies, so the rest must be stated with it.
  entails: ([top, key], _, table) => {
    const isStated = fieldsOf(fieldsOf(table.drawing.stated).position).ships !== undefined;
    return top === "position" && key === "ships" && !isStated
      ? [[["position", "ships"], table.value(["position", "ships"], "start")]]
      : [];
  },
};
