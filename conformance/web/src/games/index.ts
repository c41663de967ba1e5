import { deriveForms, type Forms } from "../data/forms";
import type { GameId } from "../engine/types";
import { armada } from "./armada";
import { colony } from "./colony";
import type { Guide } from "./guide";
import { main } from "./main";

export const guides: Record<GameId, Guide> = { armada, colony, main };

const derived: Partial<Record<GameId, Forms>> = {};

export const formsOf = (game: GameId): Forms => (derived[game] ??= deriveForms(game, guides[game].vocabulary));
