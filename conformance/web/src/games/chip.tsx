import type { JSX } from "preact";
import { own } from "../data/json";
import { useTable } from "../table/context";
import type { Piece } from "./guide";

interface Props extends Piece {
  note?: string | undefined;
  /** The class of its side's colour. */
  colour?: string | undefined;
}

/** A piece that has no place in the picture, as a button that chooses it. */
export function PieceChip({ kind, name, note, colour = "" }: Props): JSX.Element {
  const table = useTable();
  return (
    <button class={`token ${colour} ${table.marks({ kind, name })}`} onClick={() => table.choose({ kind, name })}>
      <b>{own(table.guide.pieces, kind)?.title(name)}</b> {note && <small>{note}</small>}
    </button>
  );
}
