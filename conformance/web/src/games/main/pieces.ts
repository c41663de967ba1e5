// New ships and tiles, set out ready for the move in view. The engine rules on whether they may be there.

import { books } from "../../data/books";
import { entries, own } from "../../data/json";
import type { Table } from "../../table/table";
import { freeName, named } from "../../words/names";
import type { NewPiece } from "../guide";
import { namesIn } from "../shared";
import { positionOf } from "./scene";

const { letters } = books.main.catalogue;
export const LETTERS = Object.keys(letters);

const TILE_FOR: Record<string, string> = {
  "land-ho": "unexplored",
  explore: "unexplored",
  "fill-blank": "blank",
  "correct-tile": "illegal",
};

const verbInView = (table: Table): string => table.verb(table.step?.action)?.id ?? "";

export function newTile(table: Table, state = own(TILE_FOR, verbInView(table)) ?? "explored"): NewPiece {
  const name = freeName("New tile", namesIn(table, "tiles"));
  return { label: "A tile", name, home: ["position", "tiles"], start: { state } };
}

/** A ship for each player. */
export function newShips(table: Table): NewPiece[] {
  const { seats = [], players, tiles } = positionOf(table);
  const verb = verbInView(table);
  const isArriving = ["land-ho", "landfall"].includes(verb);
  const [berth] = entries(tiles).find(([, tile]) => (tile.state ?? "explored") === "explored") ?? [];
  const bay = newTile(table, "explored");
  const first: NewPiece["first"] = isArriving || berth ? [] : [[[...bay.home, bay.name], bay.start]];
  return seats.flatMap((player) => {
    const nation = own(players, player)?.nation;
    const name = LETTERS.find(
      (letter) => (!nation || letters[letter] === nation) && !namesIn(table, "ships").includes(letter),
    );
    if (!name) return [];
    const start = isArriving ? { player, toc: verb } : { player, tile: berth ?? bay.name };
    return { label: `A ship for ${named(player)}`, name, home: ["position", "ships"], start, first };
  });
}
