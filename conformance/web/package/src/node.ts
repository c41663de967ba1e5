/** The referee in Node. */

import { readFile } from "node:fs/promises";

import { load as loadFrom, type Options, type Referee } from "./core.js";

export * from "./core.js";

/** Starts a conversation, reading the engine from beside this module unless it is given. */
export async function load(options: Options = {}): Promise<Referee> {
  const wasm = options.wasm ?? (await readFile(new URL("./engine_bg.wasm", import.meta.url)));
  return loadFrom({ ...options, wasm });
}
