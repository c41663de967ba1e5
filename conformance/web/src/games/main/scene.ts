// Spanish Main's position, as it is drawn.

import type { Main } from "referee-engine/core.js";
import type { Draft } from "../../data/json";
import type { Table } from "../../table/table";

export const positionOf = (table: Table): Draft<Main.Position> => table.position.value;
