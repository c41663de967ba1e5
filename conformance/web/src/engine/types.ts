// Short names for the parts of the engine's generated types that the page passes about.

import type { Answers, Requests as Exact } from "referee-engine/core.js";
import type { Fields, Json, Path } from "../data/json";

/** A step, which may be half built. */
export type Entry = Fields & { do: string };
export type Change =
  | { set: Path; value: Json }
  | { unset: Path }
  | { add: Entry; at: number }
  | { replace: number; step: Entry }
  | { remove: number };

/** The page learns a case's game as it runs, so what it sends cannot be typed by game. */
export type Requests = Omit<Exact, "edit" | "choices" | "question"> & {
  question: { game: Exact["question"]["game"]; question: string; values: Fields; readings: Record<string, string> };
  edit: Omit<Exact["edit"], "changes"> & { changes: Change[] };
  choices: Omit<Exact["choices"], "subject"> & { subject?: Record<string, string> };
};
export type { Answers };
export type Op = keyof Requests;
export type GameId = Requests["catalogue"]["game"];
export type Catalogue = Answers["catalogue"];
export type Clause = Catalogue["topics"][number]["clauses"][number];
export type Switch = Catalogue["switches"][number];
export type Chart = Catalogue["charts"][number];
export type Found = Answers["find"]["found"][number];
export type Drawing = Answers["draw"];
export type Scene = NonNullable<Drawing["after"]>;
export type Flaw = Drawing["faults"][number];
export type DrawnStep = Drawing["steps"][number];
export type Told = NonNullable<DrawnStep["ruling"]>;
export type Need = Told["needs"][number];
export type Choice = Answers["choices"]["choices"][number];
export type QuestionEntry = Answers["questions"]["questions"][number];
export type Answered = Answers["question"];
export type Compared = Answers["compare"];
