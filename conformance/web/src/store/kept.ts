// What this browser keeps: games, and for each game a map with its facts and readings.

import { createStore, del, get, set, update, values } from "idb-keyval";
import type { GameId } from "../engine/types";

export interface Kept {
  id: string;
  game: GameId;
  title: string;
  text: string;
  step: number | undefined;
  /** Whether it is run from the moderator's desk. */
  isMailed?: boolean;
  /** When it was saved. It also tells whether another tab has saved it since. */
  saved: number;
}

const games = createStore("referee-games", "games");
const givens = createStore("referee-givens", "givens");

/** Where a browser forbids storage, nothing is kept, and it is the first save that says so. */
async function orNothing<T>(read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch {
    return undefined;
  }
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export async function keptGames(): Promise<Kept[]> {
  const all = await orNothing(() => values<Kept>(games));
  return (all ?? []).sort((one, other) => other.saved - one.saved);
}

export const keptGame = (id: string): Promise<Kept | undefined> => orNothing(() => get<Kept>(id, games));
export const forgetGame = (id: string): Promise<void> => del(id, games);

/** Keeps a game, unless another tab has saved it since `since`. Says whether it did. */
export async function keepGame(game: Kept, since?: number): Promise<boolean> {
  let isOurs = true;
  const replace = (old: Kept | undefined): Kept => {
    if (!old || old.saved === since) return game;
    isOurs = false;
    return old;
  };
  await update(game.id, replace, games);
  return isOurs;
}

export const keptGiven = (game: GameId): Promise<string | undefined> => orNothing(() => get<string>(game, givens));
export const keepGiven = (game: GameId, text: string): Promise<void> => set(game, text, givens);
export const forgetGiven = (game: GameId): Promise<void> => del(game, givens);
