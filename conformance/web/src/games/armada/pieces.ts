// New counters, ports and sieges. Each asks for its figures.

import { books } from "../../data/books";
import { fieldsOf, own, type Fields } from "../../data/json";
import { plainField } from "../../data/shape";
import type { Table } from "../../table/table";
import { capital, freeName } from "../../words/names";
import type { NewPiece } from "../guide";
import { sideOf, unitsOf } from "./scene";

export const SIDES = [...new Set(Object.values(books.armada.catalogue.sides))].sort();

/** Where an empty table opens, and so where each side's first counter goes. */
export const FIRST_HEXES = ["1010", "1111"] as const;

/** How a counter starts out when it is made for a move, so that it fits the sentence. */
const FOR_VERB: Record<string, Fields> = {
  build: { hex: undefined },
  spot: { sighting: "untried" },
  intercept: { sighting: "spotted" },
};

const UNITS = ["position", "units"];

function troopsAboard(table: Table, nation: string): NewPiece["extra"] {
  const shape = table.shape([...UNITS, "any", "strength"]);
  return {
    fields: shape ? [plainField("troops", "Strength of the troops aboard each, if any", shape)] : [],
    values: (aboard, { troops: strength }, free) =>
      strength ? [[[...UNITS, free(`${capital(nation)} troops`)], { nation, kind: "land", strength, aboard }]] : [],
  };
}

/** A counter for each side: in `hex`, or else with its friends and ready for the move in view. */
export function newUnits(table: Table, noun: "ship" | "army", hex?: string): NewPiece[] {
  const step = fieldsOf(table.step?.action);
  // Once the move has its target, a new ship is one of those that look for it.
  const ready = hex || step.target !== undefined ? {} : own(FOR_VERB, table.verb(step)?.id ?? "");
  return SIDES.map((nation, at) => {
    const label = `${capital(nation)} ${noun}`;
    const friend = unitsOf(table).find(([, unit]) => unit.hex && sideOf(unit) === nation)?.[1];
    const start = { nation, hex: hex ?? friend?.hex ?? FIRST_HEXES[at], ...ready };
    const piece = { label, name: label, home: UNITS, isMany: true };
    return noun === "army"
      ? { ...piece, start: { ...start, kind: "land" }, asks: ["strength"] }
      : { ...piece, start, asks: ["kind", "strength", "capacity"], extra: troopsAboard(table, nation) };
  });
}

export const newPort = (table: Table, hex = unitsOf(table)[0]?.[1].hex ?? FIRST_HEXES[0]): NewPiece => ({
  label: "City or port",
  name: freeName("New port", table.allNames.value),
  home: ["given", "cities"],
  start: { hex, port: true },
  asks: ["side", "port", "fortress", "activation-value", "hex"],
});

export const newSiege = (hex: string): NewPiece => ({
  label: "Siege",
  name: hex,
  isFixed: true,
  home: ["position", "sieges"],
  start: {},
  asks: ["besieger", "from", "troops-entered", "ships-entered"],
});
