import type { JSX } from "preact";
import { entries, isFields, own, type Path, type Value } from "../../data/json";
import { FormAt } from "../../forms/at";
import { useTable } from "../../table/context";
import type { Table } from "../../table/table";
import { AddButton } from "../../ui/buttons";
import { freeName, named } from "../../words/names";
import type { Guide, Names } from "../guide";
import { asOptions, namesIn, onePlace } from "../shared";
import { event } from "./events";
import { HexPicker } from "./map";
import { Picture } from "./picture";
import { newPort, newUnits, SIDES } from "./pieces";
import { givenOf, positionOf, sideOf, stacksOf, unitsOf, type Unit } from "./scene";
import { Stack } from "./stack";
import { vocabulary } from "./words";

/** A search of this much work ends at once, and the ruling then asks for the referee's own finding. */
const SHORT_SEARCH = 100_000;

/** A copy of a value in which every list that has one name has the other too. */
function joined(value: Value, name: string, twin: string): Value {
  if (Array.isArray(value)) return value.includes(name) ? [...value, twin] : value;
  return isFields(value)
    ? Object.fromEntries(entries(value).map(([key, part]) => [key, joined(part, name, twin)]))
    : value;
}

/** Adds a counter like this one, in the same place and with the same part in the move. */
function Twin({ name }: { name: string }): JSX.Element {
  const table = useTable();
  const add = (): void => {
    const twin = freeName(named(name).replace(/ \d+$/, ""), namesIn(table, "units"));
    const lists = table.step ? ["units", "ports"].map((key) => ["step", String(table.drawing.step), key]) : [];
    const moves = lists.map((path): [Path, Value] => [path, joined(table.value(path), name, twin)]);
    table.putAll([[["position", "units", twin], table.value(["position", "units", name])], ...moves]);
  };
  return <AddButton onClick={add}>another like it</AddButton>;
}

/** What only a ship has. Its stores are its fleet's, if it is in one. */
function AtSea({ name }: { name: string }): JSX.Element | null {
  const unit = own(positionOf(useTable()).units, name);
  const path = unit?.fleet ? ["position", "fleets", unit.fleet] : ["position", "units", name];
  if (unit?.kind === "land") return null;
  return (
    <>
      <FormAt path={["position", "units", name]} label="Sighting" only={["sighting"]} />
      <h3>{unit?.fleet ? `Stores of its fleet, ${named(unit.fleet)}` : "Its own stores"}</h3>
      <FormAt path={path} label="Stores" only={["victuals", "munitions"]} />
    </>
  );
}

const Extras = ({ name }: { name: string }): JSX.Element => (
  <>
    <AtSea name={name} />
    <Twin name={name} />
  </>
);

const units = (noun: string, fits: (unit: Unit) => boolean, ...made: ("ship" | "army")[]): Names => ({
  noun,
  make: (table) => made.flatMap((each) => newUnits(table, each)),
  of: ["unit"],
  options(table) {
    const hexes = new Map([...stacksOf(table)].flatMap(([hex, stack]) => stack.map(([name]) => [name, hex])));
    return unitsOf(table)
      .filter(([, unit]) => fits(unit))
      .map(([value, unit]) => {
        const [hex, group] = [hexes.get(value), named(sideOf(unit))];
        const set = hex && `${group} ${unit.kind === "land" ? "land units" : "ships"} in ${hex}`;
        return { value, label: named(value), group, set };
      });
  },
});
const fleets = (table: Table): (string | undefined)[] => [
  ...namesIn(table, "fleets"),
  ...unitsOf(table).map(([, unit]) => unit.fleet),
];
const sites = (table: Table): (string | undefined)[] => [
  ...Object.keys({ ...givenOf(table).cities, ...givenOf(table).areas }),
  ...unitsOf(table).map(([, unit]) => unit.track),
];
const looseShips = (table: Table): string[] =>
  unitsOf(table)
    .filter(([, unit]) => unit.kind !== "land" && !unit.fleet)
    .map(([name]) => name);
const place = onePlace("units", ["hex", "aboard", "track", "eliminated"]);

export const armada: Guide = {
  vocabulary,
  Picture,
  HexPicker,
  event,
  awaits: ({ combat }) => (combat ? "resolve" : undefined),
  allNames: (table) => [...namesIn(table, "units"), ...fleets(table), ...sites(table)],
  names: {
    unit: units("counter", () => true, "ship", "army"),
    ship: units("ship", (unit) => unit.kind !== "land", "ship"),
    troops: units("unit", (unit) => unit.kind === "land", "army"),
    fleet: { noun: "fleet", of: ["fleet"], open: true, options: (table) => asOptions(fleets(table)) },
    stores: {
      noun: "fleet",
      of: ["fleet", "unit"],
      make: (table) => newUnits(table, "ship"),
      options: (table) => asOptions([...fleets(table), ...looseShips(table)]),
    },
    site: {
      noun: "place",
      of: ["city"],
      make: (table) => [newPort(table)],
      mustExist: true,
      open: true,
      options: (table) => asOptions(sites(table)),
    },
    side: { noun: "side", options: () => asOptions(SIDES) },
    "wind-area": {
      noun: "wind area",
      open: true,
      options: (table) => asOptions(entries(givenOf(table).hexes).map(([, hex]) => hex["wind-area"])),
    },
  },
  pieces: {
    turn: { title: () => "The turn", path: () => ["position"], only: ["turn", "phase", "phasing", "treasury"] },
    unit: {
      title: named,
      path: (name) => ["position", "units", name],
      subject: "unit",
      canRename: true,
      canRemove: true,
      except: ["sighting", "victuals", "munitions"],
      After: Extras,
    },
    fleet: {
      title: named,
      path: (name) => ["position", "fleets", name],
      subject: "fleet",
      canRename: true,
      canRemove: true,
    },
    city: {
      title: named,
      path: (name) => ["given", "cities", name],
      subject: "site",
      canRename: true,
      canRemove: true,
    },
    siege: {
      title: (hex) => `Siege of ${hex}`,
      path: (hex) => ["position", "sieges", hex],
      subject: "hex",
      canRemove: true,
    },
    hex: { title: (hex) => `Hex ${hex}`, path: (hex) => ["given", "hexes", hex], Before: Stack },
  },
  entails: (path, value, table) => {
    const isNewFleet =
      path[1] === "units" &&
      path[3] === "fleet" &&
      typeof value === "string" &&
      !namesIn(table, "fleets").includes(value);
    return isNewFleet ? [[["position", "fleets", value], {}]] : place(path, value);
  },
  shorten: (text) =>
    text.includes("deactivate") ? { set: ["given", "search-limit"], value: SHORT_SEARCH } : undefined,
};
