// The ways to a table: a clause's dispute, a worked case, an empty table, a file, a link, a kept game.

import { quick, ruling } from "../engine/client";
import type { GameId } from "../engine/types";
import { go, type Showing } from "../route";
import { readCase } from "../store/files";
import { keptGame, keptGiven } from "../store/kept";
import { leaveUnsaved, takeUnsaved } from "../store/unsaved";
import { attempt } from "../ui/notices";
import { commitTyping } from "../ui/typing";
import { clauseName } from "../words/names";
import { Session } from "./session";

/** The tables of this visit, so that going back to one finds it as it was left, with its undo. */
const sessions: Session[] = [];
const MOST_REMEMBERED = 20;

function remember(session: Session): Session {
  sessions.unshift(session);
  sessions.push(...sessions.splice(MOST_REMEMBERED).filter((old) => old.unsaved));
  return session;
}

/** Finishes what a closed tab left unsaved, and does as much for this one. */
export function guardWork(): void {
  for (const unsaved of takeUnsaved()) remember(new Session(unsaved, { unsaved }));
  addEventListener("visibilitychange", commitTyping);
  addEventListener("pagehide", () => {
    commitTyping();
    for (const { unsaved } of sessions) if (unsaved) leaveUnsaved(unsaved);
  });
  // A page that was only put aside still has its work.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    for (const left of takeUnsaved()) if (!sessions.some(({ id }) => id === left.id)) leaveUnsaved(left);
  });
}

export function show(session: Session, screen = "table"): void {
  go(screen, remember(session).id);
}

/** Opens a clause's worked dispute, or with no clause an empty table, with whatever is kept for its game. */
export function openNew(game: GameId, clause?: string): void {
  attempt("That could not be opened", async () => {
    const kept = await keptGiven(game);
    const { text, title } = await quick.call(
      "new",
      clause ? { game, clause, kept, alone: true } : { game, given: kept },
    );
    const titled = title
      ? await quick.call("edit", { source: text, changes: [{ set: ["title"], value: title }] })
      : { text };
    show(new Session(titled, { game, retitle: clause && `A dispute under ${clauseName(game, clause)}` }));
  });
}

/** Opens one step of a worked case, or a case that has none. */
export function openCase(game: GameId, path: string, title: string, step?: number): void {
  attempt("That could not be opened", async () => {
    const opened = await quick.call("scenario", { path, step, kept: await keptGiven(game) });
    show(new Session(opened, { game, retitle: `Based on: ${title}` }));
  });
}

export function openFile(file: File): void {
  attempt(`${file.name} could not be opened`, async () => {
    const text = await readCase(file);
    if (/^view-of = /m.test(text)) go("pad", (await quick.call("link", { source: text })).fragment);
    else show(new Session({ text }, { keep: true, isFiled: true }));
  });
}

/** The table at an address. A link from elsewhere shows no table yet, so it always makes one of its own. */
export async function reopen({ table, step, isUnkept }: Showing, fragment?: string): Promise<Session> {
  const open = sessions.find((session) => session.id === table);
  if (open) return open;
  // If the kept copy is behind, the link has the work.
  const kept = table === undefined || (isUnkept && fragment) ? undefined : await keptGame(table);
  if (kept) return remember(new Session({ text: kept.text, step: step ?? kept.step }, { kept }));
  if (fragment === undefined) throw new Error("this game is not kept in this browser");
  // On a cold start, one worker then does all that stands before the ruling.
  const linked = await ruling.call("unlink", { fragment });
  return remember(new Session({ text: linked.text, step: step ?? linked.step ?? undefined }, { keep: isUnkept }));
}
