// A game of Colony Quest on the moderator's desk: the engine's commands, each as one edit that can be undone.

import type { Answers, Colony, Requests } from "referee-engine/core.js";
import { quick } from "../engine/client";
import type { Drawing } from "../engine/types";
import type { Session } from "../table/session";

export type Nation = Colony.Nation;
export type Desk = Answers<"colony">["desk"];
export type Power = Desk["powers"][number];
export type Mail = Desk["mails"][number];
export type Order = Mail["orders"][number];
export type Unread = Mail["unread"][number];

export interface StageProps {
  session: Session;
  desk: Desk;
}

type Edit = "submit" | "mend" | "run" | "battle" | "territories";
type Op = Edit | "do" | "amend" | "set" | "desk" | "reports" | "pad";
export type Fields<O extends Op> = Omit<Requests<"colony">[O], "source">;

/** Asks something of a game, and keeps nothing. */
export const ask = <O extends Op>(source: string, op: O, fields: Fields<O>): Promise<Answers<"colony">[O]> =>
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- The compiler needs it.
  quick.call(op, { ...fields, source } as never) as Promise<Answers<"colony">[O]>;

/** Gives a command, and keeps the game that it leaves. `label` is what Undo will call it. */
export const command = <O extends Edit>(
  session: Session,
  op: O,
  fields: Fields<O>,
  label: string,
): Promise<Answers<"colony">[O]> => session.file.rewrite((source) => ask(source, op, fields), label);

type Value = string | number | boolean | undefined | string[];

/** Keys and values as a step's line has them. What is empty is left out. */
export function keyed(fields: Record<string, Value>): string {
  const pair = ([key, value]: [string, Value]): string[] => {
    if (Array.isArray(value)) return value.flatMap((item, at) => pair([`${key}.${at + 1}`, item]));
    return value === undefined || value === "" ? [] : [`${key}=${JSON.stringify(value)}`];
  };
  return Object.entries(fields).flatMap(pair).join(" ");
}

/** The game with one more step of the moderator's own. It throws the reason why the rules refuse one. */
export async function withStep(source: string, verb: string, fields: Record<string, Value>): Promise<string> {
  const { text, steps, unread } = await ask(source, "do", { orders: `${verb} ${keyed(fields)}` });
  if (text) return text;
  const [why] = [...(unread ?? []), ...steps.flatMap((step) => [...step.reasons, ...step.needs])];
  throw new Error(why?.message ?? "the rules refuse it");
}

export const enter = (session: Session, label: string, verb: string, fields: Record<string, Value>): Promise<unknown> =>
  session.file.rewrite(async (source) => ({ text: await withStep(source, verb, fields) }), label);

export const stepsOf = (session: Session, turn: number): Drawing["steps"][number][] =>
  session.file.drawing.value?.steps.filter((step) => step.turn === turn) ?? [];

export const nationsOf = (desk: Desk): Nation[] => desk.powers.map(({ nation }) => nation);

export const powerOf = (desk: Desk, nation: string | undefined): Power | undefined =>
  desk.powers.find((power) => power.nation === nation);

export const armyOf = (power: Power | undefined): [string, number][] =>
  Object.entries((power?.army ?? {}) as Record<string, number>);

export const deadlineOf = (desk: Desk, turn: number): string => desk.moderator.deadlines?.[`turn-${turn}`] ?? "";

/** A list with an item put in, or taken out if it was there. */
export const toggled = <T>(all: T[], item: T): T[] =>
  all.includes(item) ? all.filter((each) => each !== item) : [...all, item];
