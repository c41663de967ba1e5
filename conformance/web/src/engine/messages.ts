// What passes between the page and a worker.

/** The first message: the compiled engine, or else its gzipped bytes in base64. Every later one is a request. */
export type ToWorker = { engine: WebAssembly.Module | string } | { request: object };

export type Reply<Answer = unknown> = { ok: true; answer: Answer } | { ok: false; error: string; problems?: Problem[] };

export interface Problem {
  message: string;
  help?: string | null;
  line?: number | null;
}

export type FromWorker = { compiled: WebAssembly.Module } | { reply: Reply; took: number } | { crash: string };
