/** The referee in a browser, or under a bundler. */

import { load as loadFrom, type Options, type Referee } from "./core.js";

export * from "./core.js";

/** Starts a conversation, fetching the engine from beside this module unless it is given. */
export function load(options: Options = {}): Promise<Referee> {
  const wasm = options.wasm ?? new URL("./engine_bg.wasm", import.meta.url);
  return loadFrom({ ...options, wasm });
}
