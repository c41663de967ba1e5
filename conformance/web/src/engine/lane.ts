// One worker, whose requests are answered in order and can be abandoned.

import type { FromWorker, Problem, Reply, ToWorker } from "./messages";
import type { Answers, Op, Requests } from "./types";

/** The engine's own refusal of a request. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly problems: Problem[],
  ) {
    super(message);
  }
}

/** A request that was abandoned. */
export class Stopped extends Error {}

interface Waiting {
  op: Op;
  resolve(reply: Reply): void;
  reject(error: Error): void;
}

const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
let compiled: WebAssembly.Module | undefined;

/** The engine comes last in the file, so that the first screen need not wait for it. */
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

export class Lane {
  #worker: Worker | undefined;
  #waiting: Waiting[] = [];

  async call<O extends Op>(op: O, fields: Requests[O]): Promise<Answers[O]> {
    const reply = await new Promise<Reply<Answers[O]>>((resolve, reject) => {
      const worker = (this.#worker ??= this.#spawn());
      // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- Without it, tsc gives up on the union.
      this.#waiting.push({ op, resolve: resolve as Waiting["resolve"], reject });
      parsed.then(() => worker.postMessage({ request: { op, ...fields } } satisfies ToWorker)).catch(reject);
    });
    if (!reply.ok) throw new Refused(reply.error, reply.problems ?? []);
    return reply.answer;
  }

  /** Abandons whatever is waiting. The next request starts a new worker. */
  stop(why: Error = new Stopped()): void {
    if (this.#waiting.length === 0) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const waiting of this.#waiting.splice(0)) waiting.reject(why);
  }

  #spawn(): Worker {
    const worker = new Worker(script);
    const crash = (why: string): void => this.stop(new Error(`The rules could not be run in this browser (${why})`));
    worker.onerror = (event) => crash(event.message);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker !== this.#worker) return;
      if ("compiled" in data) compiled = data.compiled;
      else if ("crash" in data) crash(data.crash);
      else this.#answer(data.reply, data.took);
    };
    void parsed.then(() =>
      worker.postMessage({
        engine: compiled ?? document.getElementById("engine")?.dataset.gzipped ?? "",
      } satisfies ToWorker),
    );
    return worker;
  }

  #answer(reply: Reply, took: number): void {
    const waiting = this.#waiting.shift();
    if (!waiting) return;
    // For the benchmark and the browser's profiler, which cannot see inside a worker.
    performance.measure(`engine ${waiting.op}`, {
      end: performance.now(),
      duration: Math.min(took, performance.now()),
    });
    waiting.resolve(reply);
  }
}
