// Runs the engine off the page's thread, a request at a time.

import { fromBase64 } from "@exodus/bytes/base64.js";
import { load } from "referee-engine/core.js";
import type { FromWorker, Reply, ToWorker } from "./messages";

type Ask = (request: object) => Reply;

const post = (message: FromWorker): void => postMessage(message);

async function compile(base64: string): Promise<WebAssembly.Module> {
  // From a disk, WebKit lets no worker read a Blob.
  const unzipped = new Response(fromBase64(base64)).body?.pipeThrough(new DecompressionStream("gzip"));
  const compiled = await WebAssembly.compileStreaming(
    new Response(unzipped, { headers: { "content-type": "application/wasm" } }),
  );
  post({ compiled });
  return compiled;
}

async function start(engine: WebAssembly.Module | string): Promise<Ask> {
  const referee = await load({ wasm: typeof engine === "string" ? await compile(engine) : engine });
  return (request) => referee.ask(request as Parameters<typeof referee.ask>[0]) as Reply;
}

let started: Promise<Ask> | undefined;

async function answer(message: ToWorker): Promise<void> {
  if ("engine" in message) started = start(message.engine);
  const ask = await started;
  if (!ask || !("request" in message)) return;
  const began = performance.now();
  post({ reply: ask(message.request), took: performance.now() - began });
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  answer(data).catch((error: unknown) => post({ crash: String(error) }));
});
