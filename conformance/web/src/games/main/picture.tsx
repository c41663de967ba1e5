// Spanish Main's table: the ocean chart, the tiles with their ships and parties, and the players' hands.

import { Castle, Footprints, Gem, Sailboat, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import type { Main } from "referee-engine/core.js";
import { entries, listOf, own, textOf, type Draft } from "../../data/json";
import { optionsOf } from "../../forms/summary";
import { useTable } from "../../table/context";
import type { Table } from "../../table/table";
import { AddButton } from "../../ui/buttons";
import { draggable } from "../../ui/drag";
import { freeName, listed, named } from "../../words/names";
import { newTile } from "./pieces";
import { positionOf } from "./scene";
import { vocabulary } from "./words";

type Ship = Draft<Main.Ship>;

const MOST_CARDS_DRAWN = 6;
const COLOURS = ["red", "blue", "green", "gold", "purple", "grey"];

/** A player named for a colour has it, and any other has that of the seat. */
function colourOf(table: Table, player: string | undefined): string {
  const seat = positionOf(table).seats?.indexOf(player ?? "") ?? 0;
  return `seat-${COLOURS.find((colour) => colour === player?.toLowerCase()) ?? COLOURS.at(seat % COLOURS.length) ?? ""}`;
}

function ShipToken({ letter, ship }: { letter: string; ship: Ship }): JSX.Element {
  const table = useTable();
  const [piece, home] = [{ kind: "ship", name: letter }, ["position", "ships", letter]];
  const drop = (x: number, y: number): void => {
    const { tile, toc } =
      document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-tile], [data-toc]")?.dataset ?? {};
    if (tile ?? toc) table.put([...home, tile ? "tile" : "toc"], tile ?? toc);
  };
  return (
    <button
      class={`ship movable ${colourOf(table, ship.player)} ${table.marks(piece)}`}
      aria-label={`Ship ${letter}`}
      onPointerDown={draggable(drop)}
      onClick={() => table.choose(piece)}
    >
      <Sailboat size={15} />
      {letter}
      {!!ship.treasure && <Gem size={12} />}
    </button>
  );
}

function Tile({ name, tile }: { name: string; tile: Draft<Main.Tile> }): JSX.Element {
  const table = useTable();
  const [piece, ships, state] = [{ kind: "tile", name }, entries(positionOf(table).ships), tile.state ?? "explored"];
  const beside = listOf(table.value(["given", "neighbours", name])).map((each) => named(textOf(each)));
  const notes = [
    state !== "explored" && own(vocabulary.words, state),
    tile["original-edge"] && "Edge",
    beside.length > 0 && `By ${listed(beside)}`,
  ].filter(Boolean);
  return (
    <div class={`tile ${state} ${tile["original-edge"] ? "edge" : ""} ${table.marks(piece)}`} data-tile={name}>
      <button class="face" onClick={() => table.choose(piece)}>
        <b>{named(name)}</b> <small>{notes.join(" · ")}</small>
        <span class="features">
          {state === "illegal" && <TriangleAlert size={18} />}
          {tile.treasure && <Gem size={18} role="img" aria-hidden={false} aria-label="A chest" />}
          {tile.fort !== undefined && (
            <>
              <Castle size={18} role="img" aria-hidden={false} aria-label="Fort" />
              {tile.fort}
            </>
          )}
        </span>
      </button>
      <div class="berth">
        {ships.map(([letter, ship]) => ship.tile === name && <ShipToken key={letter} letter={letter} ship={ship} />)}
        {ships.map(
          ([letter, ship]) =>
            ship.party?.tile === name && (
              <button
                class={`ship party ${colourOf(table, ship.player)}`}
                aria-label={`The shore party of ship ${letter}`}
                onClick={() => table.choose({ kind: "ship", name: letter })}
              >
                <Footprints size={15} />
                {letter}
              </button>
            ),
        )}
      </div>
    </div>
  );
}

function Hand({ name }: { name: string }): JSX.Element {
  const table = useTable();
  const piece = { kind: "player", name };
  const { silver, nation, cards: { functional = 0, modifier = 0 } = {} } = own(positionOf(table).players, name) ?? {};
  const cards = (count: number, kind: string): JSX.Element[] =>
    Array.from({ length: Math.min(count, MOST_CARDS_DRAWN) }, () => <i class={kind}>{kind.charAt(0).toUpperCase()}</i>);
  return (
    <button class={`token ${colourOf(table, name)} ${table.marks(piece)}`} onClick={() => table.choose(piece)}>
      <b>{named(name)}</b>{" "}
      <small>{[nation && named(nation), silver !== undefined && `${silver} silver`].filter(Boolean).join(", ")}</small>
      {functional + modifier > 0 && (
        <span class="hand" role="img" aria-label={`${functional} Functional Cards and ${modifier} Modifiers`}>
          {cards(functional, "functional")}
          {cards(modifier, "modifier")}
        </span>
      )}
    </button>
  );
}

export function Picture(): JSX.Element {
  const table = useTable();
  const { seats = [], ships, tiles } = positionOf(table);
  const boxes = optionsOf(table, table.shape(["position", "ships", "A", "toc"]) ?? { kind: "text" });
  const addPlayer = (): void => {
    const name = COLOURS.find((colour) => !seats.includes(colour)) ?? freeName("Player", seats);
    table.put(["position", "seats"], [...seats, name]);
    table.choose({ kind: "player", name });
  };
  return (
    <>
      <div class="main-table" hidden={entries(ships).length + entries(tiles).length === 0}>
        <div class="ocean" role="group" aria-label="The ocean chart">
          {boxes.map(({ value, label }) => (
            <div key={value} data-toc={value}>
              <small>{label}</small>
              {entries(ships).map(
                ([letter, ship]) =>
                  !ship.tile &&
                  (ship.toc ?? "ocean") === value && <ShipToken key={letter} letter={letter} ship={ship} />,
              )}
            </div>
          ))}
        </div>
        <div class="tiles">
          {entries(tiles).map(([name, tile]) => (
            <Tile key={name} name={name} tile={tile} />
          ))}
        </div>
      </div>
      <div class="tray wrapped">
        {seats.map((name) => (
          <Hand key={name} name={name} />
        ))}
        <div class="chips">
          <AddButton onClick={() => table.choose({ kind: "launch", name: "" })}>ship</AddButton>
          <AddButton onClick={() => table.make(newTile(table, "explored"), "tile")}>tile</AddButton>
          <AddButton onClick={addPlayer}>player</AddButton>
        </div>
      </div>
    </>
  );
}
