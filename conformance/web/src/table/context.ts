import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Table } from "./table";

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("no table is open");
  return table;
}
