// The step that changes one value of Armada's position in the middle of a game.

import { textOf } from "../../data/json";
import { adjusting } from "../../table/events";
import type { Guide } from "../guide";

export const event: Guide["event"] = ([top, name = "", field], now, was) => {
  if (top === "treasury" && typeof now === "number" && typeof was === "number")
    return adjusting(["ducats", name], now - was);
  if (top === "control" && now) return adjusting(["control", name], now);
  if ((field === "victuals" || field === "munitions") && now !== undefined)
    return adjusting(["stores", name, field], now);
  if (top !== "units") return undefined;
  switch (field) {
    case undefined:
    case "hex":
      return now ? adjusting(["place", name], now) : adjusting(["remove"], [name]);
    case "track":
      return now ? adjusting(["track", name], now) : undefined;
    case "eliminated":
      return now ? adjusting(["eliminate"], [name]) : undefined;
    case "fleet":
      return now ? adjusting(["attach", name], now) : adjusting(["detach"], [name]);
    case "aboard":
      return now ? { do: "embark", units: [name], ship: textOf(now) } : { do: "disembark", units: [name] };
    default:
      return undefined;
  }
};
