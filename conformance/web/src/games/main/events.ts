// The step that changes one value of Spanish Main's position in the middle of a game.

import { shapeAt } from "../../data/shape";
import { adjusting } from "../../table/events";
import type { Guide } from "../guide";

export const event: Guide["event"] = (path, now, was, table) => {
  const [top, name = "", field] = path;
  if (field === "state" && was !== undefined && now === "illegal") return { do: "mark-illegal", tile: name };
  if (field === "state" && was === "illegal" && now === "explored") return { do: "correct-tile", tile: name };
  const shape = shapeAt(table.verb({ do: "adjust" })?.shape, path);
  if (now !== undefined) return shape && adjusting(path, now);
  if (shape?.kind === "flag") return adjusting(path, false);
  if (top === "ships" && field === undefined) return adjusting([top, name, "remove"], true);
  if (top === "ships" && field === "party") return adjusting([top, name, "clear"], [field]);
  return top === "tiles" && field === "fort" ? adjusting([top, name, "remove-fort"], true) : undefined;
};
