// What is fixed about each game: its clauses, its questions, and the schema of its cases.

import type { Catalogue, Clause, GameId, QuestionEntry } from "../engine/types";

/** As much of JSON Schema as the engine's schemas use. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  default?: unknown;
  const?: string;
  enum?: string[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  minimum?: number;
  maximum?: number;
  items?: Schema;
  maxItems?: number;
  required?: string[];
  properties?: Record<string, Schema | true>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
}

interface Book {
  catalogue: Catalogue;
  questions: QuestionEntry[];
  definitions: Record<string, Schema>;
}

export const books = JSON.parse(BOOKS) as Record<GameId, Book>;
export const GAMES = Object.keys(books) as GameId[];

export const isGame = (word: string | undefined): word is GameId => GAMES.some((game) => game === word);
export const gameName = (game: GameId): string => books[game].catalogue.name;
const clausesOf = (game: GameId): Clause[] => books[game].catalogue.topics.flatMap((topic) => topic.clauses);
export const clauseOf = (game: GameId, id: string): Clause | undefined =>
  clausesOf(game).find((each) => each.id === id);
