import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Option } from "../data/shape";
import type { GameId } from "../engine/types";
import type { Guide } from "../games/guide";
import type { Table } from "./table";

/** All that a form needs to know of where it is: on a table, or on a question's card. */
export interface Scope {
  game: GameId;
  guide: Guide;
  options(kind: string): Option[];
  /** Where a name that is typed must be a piece's: makes that piece, and then goes on with its name. */
  create?: (kind: string, name: string, then: (name: string) => void) => void;
}

export const TableContext = createContext<Table | undefined>(undefined);
export const ScopeContext = createContext<Scope | undefined>(undefined);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("no table is open");
  return table;
}

export function useScope(): Scope {
  const [scope, table] = [useContext(ScopeContext), useContext(TableContext)];
  const nearest = scope ?? table;
  if (!nearest) throw new Error("a form is on no table and no card");
  return nearest;
}
