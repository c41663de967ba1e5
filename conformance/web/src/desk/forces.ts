// The fleets and forts that a battle's sides are made of.

import { byName, capital, named } from "../words/names";
import type { Nation, Position } from "./desk";

export interface Force {
  /** How the engine names it in a side. */
  value: string;
  label: string;
  nation: Nation;
  pieces: string[];
}

/** Every fleet, then each ship in no fleet, then each fort. */
function allForces({ ships, forts }: Position): Force[] {
  const all = new Map<string, Force>();
  const add = (nation: Nation, force: string, label: string, piece: string): void => {
    const value = `${nation}:${force}`;
    all.set(value, { value, label, nation, pieces: [...(all.get(value)?.pieces ?? []), piece] });
  };
  const afloat = Object.entries(ships ?? {}).sort(([one], [other]) => byName(one, other));
  for (const [name, { nation, fleet }] of afloat) if (fleet) add(nation, fleet, `${named(fleet)} fleet`, name);
  for (const [name, { nation, fleet }] of afloat) if (!fleet) add(nation, name, named(name), name);
  for (const [name, { nation }] of Object.entries(forts)) add(nation, name, `Fort at ${named(name)}`, name);
  return [...all.values()];
}

/** A nation's own forces, and then those of the others who are at war with its enemy. */
export function forcesAgainst(position: Position, own: Nation, enemy: Nation): Force[] {
  const isAtWar = (one: Nation, other: Nation): boolean =>
    position.wars.some((pair) => pair.includes(one) && pair.includes(other));
  const joins = (nation: Nation): boolean =>
    nation !== own && nation !== enemy && isAtWar(nation, enemy) && !isAtWar(nation, own);
  const all = allForces(position);
  return [
    ...all.filter(({ nation }) => nation === own),
    ...all
      .filter(({ nation }) => joins(nation))
      .map((force) => ({ ...force, label: `${capital(force.nation)}: ${force.label}` })),
  ];
}
