// Armada's table: the map, and under it whatever is not on the map.

import type { JSX } from "preact";
import { entries, fieldsOf, textOf } from "../../data/json";
import { useChoices } from "../../table/choices";
import { useTable } from "../../table/context";
import { AddButton } from "../../ui/buttons";
import { listed, named } from "../../words/names";
import { PieceChip } from "../chip";
import { HexMap } from "./map";
import { givenOf, positionOf, sideOf, stacksOf, unitsOf, type Unit } from "./scene";

function offMap(unit: Unit): string | undefined {
  if (unit.hex ?? unit.aboard) return undefined;
  return unit.track ? `on the track of ${named(unit.track)}` : unit.eliminated ? "eliminated" : "not in play";
}

const few = (names: string[]): string =>
  listed(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names);

export function Picture(): JSX.Element {
  const table = useTable();
  const chosen = table.chosen.value;
  // While they are asked for, the moves of the chosen counter alone, by their hexes. The legal ones come first, and so win.
  const moves = (useChoices(chosen?.kind === "unit" && table.showsMoves.value ? chosen : undefined) ?? [])
    .filter(({ step }) => ["sail", "march"].includes(step.do) && [fieldsOf(step).units].flat().length === 1)
    .map((choice) => [textOf(fieldsOf(choice.step).to), choice] as const);
  const marks = new Map<string, string>(moves.toReversed().map(([hex, choice]) => [hex, choice.ruling.verdict]));
  if (chosen?.kind === "hex") marks.set(chosen.name, "picked");
  const tap = (hex: string): void => {
    const move = moves.find(([to]) => to === hex);
    if (move) table.play(move[1].step);
    else table.choose({ kind: "hex", name: hex });
  };
  const { fleets, sieges } = positionOf(table);
  return (
    <>
      <HexMap
        isLive
        onTap={tap}
        marks={marks}
        tools={(free) => <AddButton onClick={() => table.choose({ kind: "hex", name: free() })}>piece</AddButton>}
      />
      <div class="tray">
        {[...stacksOf(table)].map(
          ([hex, stack]) =>
            stack.length > 1 && (
              <PieceChip
                kind="hex"
                name={hex}
                colour={stack[0] && sideOf(stack[0][1])}
                note={few(stack.map(([name]) => named(name)))}
              />
            ),
        )}
        {entries(fleets).map(([name, { victuals, munitions }]) => (
          <PieceChip kind="fleet" name={name} note={`victuals ${victuals ?? "?"}, munitions ${munitions ?? "?"}`} />
        ))}
        {entries(sieges).map(([hex]) => (
          <PieceChip kind="siege" name={hex} />
        ))}
        {entries(givenOf(table).cities).map(([name, city]) => (
          <PieceChip
            kind="city"
            name={name}
            colour={city.side}
            note={city["activation-value"] === undefined ? city.hex : `value ${city["activation-value"]}`}
          />
        ))}
        {unitsOf(table).map(
          ([name, unit]) =>
            offMap(unit) && <PieceChip kind="unit" name={name} colour={sideOf(unit)} note={offMap(unit)} />,
        )}
      </div>
    </>
  );
}
