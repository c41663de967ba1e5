import type { JSX } from "preact";
import { FormAt } from "../../forms/at";
import { useTable } from "../../table/context";
import type { Table } from "../../table/table";
import { Toggles } from "../../ui/buttons";
import { named } from "../../words/names";
import type { Guide, Names } from "../guide";
import { asOptions, namesIn, onePlace } from "../shared";
import { event } from "./events";
import { Picture } from "./picture";
import { LETTERS, newShips, newTile } from "./pieces";
import { positionOf } from "./scene";
import { vocabulary } from "./words";

const shipName = (letter: string): string => `Ship ${letter}`;

function Launch(): JSX.Element {
  const table = useTable();
  const free = LETTERS.filter((letter) => !namesIn(table, "ships").includes(letter));
  const add = (name: string): void => {
    table.put(["position", "ships", name], { player: positionOf(table)["to-play"] ?? positionOf(table).seats?.[0] });
    table.choose({ kind: "ship", name });
  };
  return <Toggles label="Its letter" options={asOptions(free)} chosen={undefined} onPick={add} />;
}

function Neighbours({ name }: { name: string }): JSX.Element {
  return (
    <div class="row">
      <b>Next to</b>
      <FormAt path={["given", "neighbours", name]} label="Next to" />
    </div>
  );
}

const players: Names = {
  noun: "player",
  of: ["player"],
  options: (table: Table) => asOptions(positionOf(table).seats ?? []),
};
const tiles: Names = {
  noun: "tile",
  of: ["tile"],
  make: (table) => [newTile(table)],
  options: (table) => asOptions(namesIn(table, "tiles")),
};

export const main: Guide = {
  vocabulary,
  Picture,
  event,
  allNames: (table) => [...(positionOf(table).seats ?? []), ...namesIn(table, "tiles")],
  names: {
    player: players,
    seat: { ...players, open: true },
    tile: tiles,
    place: { ...tiles, open: true },
    ship: {
      noun: "ship",
      of: ["ship"],
      make: newShips,
      printed: () => asOptions(LETTERS),
      options: (table) => asOptions(namesIn(table, "ships"), shipName),
    },
    letter: { noun: "ship", of: ["ship"], options: () => asOptions(LETTERS, shipName) },
  },
  pieces: {
    turn: { title: () => "The turn", numbered: "Round", path: () => ["position"], only: ["round", "to-play", "seats"] },
    launch: { title: () => "Which letter is the ship?", path: () => ["position"], only: [], Before: Launch },
    ship: { title: shipName, path: (name) => ["position", "ships", name], subject: "ship", canRemove: true },
    tile: {
      title: named,
      path: (name) => ["position", "tiles", name],
      subject: "tile",
      canRename: true,
      canRemove: true,
      After: Neighbours,
    },
    player: {
      title: named,
      path: (name) => ["position", "players", name],
      subject: "player",
      isSide: true,
      canRename: true,
      canRemove: true,
    },
  },
  entails: onePlace("ships", ["tile", "toc"]),
};
