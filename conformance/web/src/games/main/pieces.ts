// New ships and tiles, set out ready for the move in view. The engine rules on whether they may be there.

import { entries, own, type Path, type Value } from "../../data/json";
import type { Table } from "../../table/table";
import { freeName, named } from "../../words/names";
import type { NewPiece } from "../guide";
import { namesIn } from "../shared";
import { positionOf } from "./scene";

export const LETTERS = Array.from("ABCDEFGHIJKL");

const TILE_FOR: Record<string, string> = {
  "land-ho": "unexplored",
  explore: "unexplored",
  "fill-blank": "blank",
  "correct-tile": "illegal",
};

const verbInView = (table: Table): string => table.verb(table.step?.action)?.id ?? "";

export function newTile(table: Table, state = own(TILE_FOR, verbInView(table)) ?? "explored"): NewPiece {
  const name = freeName("New tile", namesIn(table, "tiles"));
  return { label: "A tile", name, values: [[["position", "tiles", name], { state }]] };
}

/** A ship for each player. */
export function newShips(table: Table): NewPiece[] {
  const { seats = [], players, tiles } = positionOf(table);
  const verb = verbInView(table);
  const isArriving = ["land-ho", "landfall"].includes(verb);
  const [berth] = entries(tiles).find(([, tile]) => (tile.state ?? "explored") === "explored") ?? [];
  const bay = newTile(table, "explored");
  const laid: [Path, Value][] = isArriving || berth ? [] : bay.values;
  return seats.flatMap((player) => {
    const letters = own(players, player)?.nation === "english" ? LETTERS.toReversed() : LETTERS;
    const name = letters.find((letter) => !namesIn(table, "ships").includes(letter));
    if (!name) return [];
    const ship = isArriving ? { player, toc: verb } : { player, tile: berth ?? bay.name };
    return { label: `A ship for ${named(player)}`, name, values: [...laid, [["position", "ships", name], ship]] };
  });
}
