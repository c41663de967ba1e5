/** The referee, from WebAssembly that the caller supplies. It reads no file and sends nothing. */

import init, { Engine } from "./engine.js";
import type * as Armada from "./types/armada.js";
import type * as Colony from "./types/colony.js";
import type * as Main from "./types/main.js";

export type { Armada, Colony, Main };

/** The word for a game. */
export type Game = Armada.GameId;

interface ByGame {
  armada: Armada.Protocol;
  colony: Colony.Protocol;
  main: Main.Protocol;
}

/** The fields of each command, in one game or in any. */
export type Requests<G extends Game = Game> = ByGame[G]["requests"];

/** The answer to each command, in one game or in any. */
export type Answers<G extends Game = Game> = ByGame[G]["answers"];

/** The name of a command. */
export type Op = keyof Requests;

/** Any request of the protocol, with its `op`. */
export type Request<G extends Game = Game> = ByGame[G]["request"];

/** Any reply of the protocol. */
export type Reply<G extends Game = Game> = ByGame[G]["reply"];

type Keys<G extends Game> = ByGame[G]["keys"];

/** What a served request gives: a command's `answer`, or the one key of an operation on the game. */
type Result<G extends Game, R> = G extends Game
  ? R extends { op: infer O extends keyof Keys<G>; source?: undefined }
    ? Required<Pick<Reply<G>, Keys<G>[O] & keyof Reply<G>>>
    : R extends { op: infer O extends Op }
      ? { answer: Answers<G>[O] }
      : never
  : never;

/** The reply to one request. Its type follows from the request's `op`. */
export type ReplyTo<G extends Game, R> =
  | ({ ok: true; id?: unknown } & Result<G, R>)
  | ({ ok: false; error: string; problems: Problem[] } & Pick<Reply<G>, "id" | "faults">);

/** For each of a game's questions, the `values` that it takes and the `answer` that it gives. */
export type Forms<G extends Game> = ByGame[G]["forms"];

type Form<G extends Game, Q extends keyof Forms<G>, K> = Forms<G>[Q][K & keyof Forms<G>[Q]];

/** The answer to a question. Its `answer` is null while `needs` has an entry. */
export type Answered<G extends Game, Q extends keyof Forms<G>> = Omit<Answers<G>["question"], "answer"> & {
  answer: Form<G, Q, "answer"> | null;
};

/** A conversation about one game, in that game's types. */
export interface Conversation<G extends Game> {
  /** Sends any request that `referee serve` takes. */
  send<R extends Request<G>>(request: R): ReplyTo<G, R>;
  /** Answers a question from plain figures, or throws a {@link RefereeError}. */
  question<Q extends keyof Forms<G>>(
    name: Q,
    values: Partial<Form<G, Q, "values">>,
    readings?: Record<string, string>,
  ): Answered<G, Q>;
}

/** One thing wrong with a request. */
export type Problem = Armada.Placed;

/** WebAssembly, or where to fetch it. */
export type Wasm = BufferSource | WebAssembly.Module | URL | Response;

export interface Options {
  /** The engine. It is compiled once, so only the first `load` uses this. */
  wasm?: Wasm;
  /** The source of dice: a whole number below `limit`, each as likely. */
  roll?: (limit: number) => number;
}

/** A request that could not be served. An illegal step is no error, but a ruling. */
export class RefereeError extends Error {
  override readonly name = "RefereeError";

  constructor(
    message: string,
    readonly problems: Problem[],
  ) {
    super(message);
  }
}

/** One conversation. Every call is synchronous, so a page should run it in a worker. */
export interface Referee {
  /** Sends any request that `referee serve` takes. */
  ask<G extends Game = Game>(request: Request<G>): Reply<G>;
  /** Runs a command, and gives its answer or throws a {@link RefereeError}. */
  call<O extends Op, G extends Game = Game>(op: O, fields: Requests<G>[O]): Answers<G>[O];
  /** The same conversation, typed for one game. */
  of<G extends Game>(game: G): Conversation<G>;
}

function fairRoll(limit: number): number {
  // Draws past the last whole multiple of `limit` would favour the low numbers.
  const fair = 2 ** 32 - (2 ** 32 % limit);
  for (;;) {
    const [drawn = fair] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < fair) return drawn % limit;
  }
}

let ready: Promise<unknown> | undefined;

/** Starts a conversation with no game open. */
export async function load({ wasm, roll = fairRoll }: Options & { wasm: Wasm }): Promise<Referee> {
  ready ??= init({ module_or_path: wasm }).catch((error: unknown) => {
    ready = undefined;
    throw error;
  });
  await ready;

  // An exception must not pass through the engine, which could not be used again.
  let badRoll: Error | undefined;
  const below = (limit: number): number => {
    try {
      const drawn = roll(limit);
      if (Number.isInteger(drawn) && drawn >= 0 && drawn < limit) return drawn;
      badRoll = new RangeError(`roll(${String(limit)}) gave ${String(drawn)}`);
    } catch (cause) {
      badRoll = new Error("roll threw an exception", { cause });
    }
    return 0;
  };
  const engine = new Engine({ below });

  const send = (request: object): Reply => {
    const reply = engine.answer(JSON.stringify(request));
    const failure = badRoll;
    badRoll = undefined;
    if (failure) throw failure;
    return JSON.parse(reply) as Reply;
  };
  const call = (op: string, fields: object): never => {
    const reply = send({ ...fields, op });
    if (!reply.ok) throw new RefereeError(reply.error ?? "", reply.problems ?? []);
    return reply.answer as never;
  };
  const of = (game: Game): object => ({
    send,
    question: (question: string, values: object, readings?: object) =>
      call("question", { game, question, values, readings }),
  });
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- Without them, tsc gives up on the union.
  return { ask: send as never, call: call as never, of: of as never };
}
