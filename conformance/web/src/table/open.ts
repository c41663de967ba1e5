// The ways to a table: a clause's dispute, a worked case, an empty table, a file, a link, a kept game.

import { quick, ruling } from "../engine/client";
import type { GameId } from "../engine/types";
import { go } from "../route";
import { readCase } from "../store/files";
import { keptGame, keptGiven } from "../store/kept";
import { attempt } from "../ui/notices";
import { clauseName } from "../words/names";
import { Session } from "./session";

/** The tables of this visit, so that going back to one finds it as it was left, with its undo. */
const sessions: Session[] = [];
const MOST_REMEMBERED = 20;

function remember(session: Session): Session {
  sessions.unshift(session);
  sessions.splice(MOST_REMEMBERED);
  return session;
}

export function show(session: Session, screen = "table"): void {
  go(screen, remember(session).id);
}

/** Opens a clause's worked dispute, or with no clause an empty table, on the kept map if there is one. */
export function openNew(game: GameId, clause?: string): void {
  attempt("That could not be opened", async () => {
    const { text, title } = await quick.call("new", { game, clause, given: await keptGiven(game) });
    const titled = title
      ? await quick.call("edit", { source: text, changes: [{ set: ["title"], value: title }] })
      : { text };
    show(
      new Session({ text: titled.text }, { game, retitle: clause && `A dispute under ${clauseName(game, clause)}` }),
    );
  });
}

export function openCase(game: GameId, path: string, title: string): void {
  attempt("That could not be opened", async () =>
    show(new Session(await quick.call("scenario", { path }), { game, retitle: `Based on: ${title}` })),
  );
}

export function openFile(file: File): void {
  attempt(`${file.name} could not be opened`, async () =>
    show(new Session({ text: await readCase(file) }, { keep: true })),
  );
}

/** The table at an address. A link from elsewhere has no `id`, so it always makes a table of its own. */
export async function reopen(id: string | undefined, fragment: string | undefined): Promise<Session> {
  const open = sessions.find((session) => session.id === id);
  const kept = id === undefined ? undefined : await keptGame(id);
  if (open && !(kept && open.isBehind(kept))) return open;
  if (kept) return remember(new Session(kept, { kept }));
  if (fragment === undefined) throw new Error("this game is not kept in this browser");
  // On a cold start, one worker then does all that stands before the ruling.
  const { text, step } = await ruling.call("unlink", { fragment });
  return remember(new Session({ text, step: step ?? undefined }, {}));
}
