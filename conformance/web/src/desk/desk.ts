// A game of Colony Quest on the moderator's desk: the engine's commands, each as one edit that can be undone.

import type { Answers, Colony, Requests } from "referee-engine/core.js";
import { quick } from "../engine/client";
import type { Session } from "../table/session";

export type Nation = Colony.Nation;
export type Tray = Answers<"colony">["inbox"];
export type Mail = Tray["mails"][number];
export type Order = Mail["orders"][number];
export type Unread = Mail["unread"][number];
export type Position = NonNullable<Answers<"colony">["draw"]["after"]>["position"];

type Edit = "submit" | "mend" | "run" | "battle" | "do";
type Op = Edit | "inbox" | "reports";
type Fields<O extends Op> = Omit<Requests<"colony">[O], "source">;

export const NATIONS: Nation[] = ["britain", "france", "germany", "spain", "italy", "portugal"];

/** Asks something of a game, and keeps nothing. */
export const ask = <O extends Op>(source: string, op: O, fields: Fields<O>): Promise<Answers<"colony">[O]> =>
  quick.call(op, { ...fields, source } as never) as Promise<Answers<"colony">[O]>;

/** Gives a command, and keeps the game that it leaves. */
export const command = <O extends Edit>(session: Session, op: O, fields: Fields<O>): Promise<Answers<"colony">[O]> =>
  session.file.rewrite((source) => ask(source, op, fields));

/** Enters the moderator's own step, or throws the reason why not. */
export async function enter(session: Session, orders: string): Promise<void> {
  const { text, steps, unread } = await command(session, "do", { orders });
  if (text) return;
  const [why] = [...(unread ?? []), ...steps.flatMap((step) => [...step.reasons, ...step.needs])];
  throw new Error(why?.message ?? "the rules refuse it");
}

export const positionOf = (session: Session): Position | undefined =>
  session.file.drawing.value?.after?.position as Position | undefined;

/** The ships and forts that there have been, whose names are picked out in the engine's words. */
export function piecesOf(session: Session): string[] {
  const { start, after } = session.file.drawing.value ?? {};
  const positions = [start?.position, after?.position] as (Position | undefined)[];
  return [...new Set(positions.flatMap((position) => Object.keys({ ...position?.ships, ...position?.forts })))];
}
