// New counters and ports. Their figures are stand-ins, for the referee to change.

import { fieldsOf, type Fields } from "../../data/json";
import type { Table } from "../../table/table";
import { capital, freeName } from "../../words/names";
import type { NewPiece } from "../guide";
import { namesIn } from "../shared";
import { givenOf, sideOf, unitsOf } from "./scene";

/** Where an empty table opens, and so where each side's first counter goes. */
export const FIRST_HEXES = { english: "1010", spanish: "1111" };

/** How a counter starts out when it is made for a move, so that it fits the sentence. */
const FOR_VERB: Record<string, Fields> = {
  build: { hex: undefined },
  spot: { sighting: "untried" },
  intercept: { sighting: "spotted" },
};

/** A counter for each side: in `hex`, or else with its friends and ready for the move in view. */
export function newUnits(table: Table, noun: "ship" | "army", hex?: string): NewPiece[] {
  const step = fieldsOf(table.step?.action);
  const ready = hex ? {} : FOR_VERB[table.verb(step)?.id ?? ""];
  return Object.entries(FIRST_HEXES).map(([nation, first]) => {
    const label = `${capital(nation)} ${noun}`;
    const name = freeName(label, namesIn(table, "units"));
    const friend = unitsOf(table).find(([, unit]) => unit.hex && sideOf(unit) === nation)?.[1];
    const unit = {
      nation,
      kind: noun === "ship" ? "deep-draft" : "land",
      hex: hex ?? friend?.hex ?? first,
      strength: [4],
      // Once the move has its target, a new ship is one of those that look for it.
      ...(step.target === undefined && ready),
    };
    return { label, name, values: [[["position", "units", name], unit]] };
  });
}

export function newPort(table: Table, hex = unitsOf(table)[0]?.[1].hex ?? FIRST_HEXES.english): NewPiece {
  const name = freeName("New port", Object.keys(givenOf(table).cities ?? {}));
  return { label: "City or port", name, values: [[["given", "cities", name], { hex, port: true }]] };
}
