// What this browser keeps: games, and for each game a map with its facts and readings.
// A record of any release must still open, so a new field is optional.

import { signal } from "@preact/signals";
import { createStore, del, get, promisifyRequest, set, update, values } from "idb-keyval";
import type { GameId } from "../engine/types";

export interface Kept {
  id: string;
  game: GameId;
  title: string;
  /** Its last ruling in a line, which tells it from others of that title. */
  gist?: string | undefined;
  text: string;
  step: number | undefined;
  /** Whether it is run from the moderator's desk. */
  isMailed?: boolean;
  /** Whether this very text is also in a file. */
  isFiled?: boolean;
  saved: number;
}

const games = createStore("referee-games", "games");
const givens = createStore("referee-givens", "givens");

/** Goes up whenever the kept games may have changed, in this tab or another. */
export const revision = signal(0);
const revise = (): void => void (revision.value = revision.peek() + 1);
const tabs = new BroadcastChannel("referee-games");
tabs.onmessage = revise;
// A tab that was asleep has heard nothing.
addEventListener("visibilitychange", revise);

function announce(): void {
  revise();
  tabs.postMessage(null);
}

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

/** Deletes a game, and gives it as it then stood, which may be newer than any list shows. */
export async function forgetGame(id: string): Promise<Kept | undefined> {
  const gone = await games("readwrite", async (store) => {
    const read = store.get(id) as IDBRequest<Kept | undefined>;
    store.delete(id);
    await promisifyRequest(store.transaction);
    return read.result;
  });
  announce();
  return gone;
}

let lasting: Promise<unknown> | undefined;

/** Keeps a game, unless that would overwrite a text other than those that it was made `from`. Says whether it did. */
export async function keepGame(game: Kept, from: (string | undefined)[] = []): Promise<boolean> {
  let isOurs = true;
  const replace = (old: Kept | undefined): Kept => {
    if (!old || [game.text, ...from].includes(old.text)) return game;
    isOurs = false;
    return old;
  };
  await update(game.id, replace, games);
  // Without this, Safari erases a site's storage after seven days with no visit.
  lasting ??= orNothing(() => navigator.storage.persist());
  announce();
  return isOurs;
}

export const keptGiven = (game: GameId): Promise<string | undefined> => orNothing(() => get<string>(game, givens));
export const keepGiven = (game: GameId, text: string): Promise<void> => set(game, text, givens);
export const forgetGiven = (game: GameId): Promise<void> => del(game, givens);
