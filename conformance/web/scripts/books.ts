// Asks the engine for what never changes, so that the sheets and forms need not wait for it to start.

import { readFile } from "node:fs/promises";
import { load } from "referee-engine/core.js";

interface Schema {
  $defs: Record<string, unknown>;
}

/** The definitions that a case or a question uses. The rest describe replies, and are most of the file. */
function inputDefinitions({ $defs }: Schema): Record<string, unknown> {
  const used: Record<string, unknown> = {};
  const visit = (name: string): void => {
    if (name in used) return;
    used[name] = $defs[name];
    for (const [, inner] of JSON.stringify($defs[name]).matchAll(/"#\/\$defs\/([^"/]+)"/g)) if (inner) visit(inner);
  };
  ["Readings", "Given", "Position", "step", "forms"].forEach(visit);
  return used;
}

/** Each game's catalogue, questions and schema, as JSON. */
export async function books(wasm: Uint8Array<ArrayBuffer>): Promise<string> {
  const referee = await load({ wasm });
  const all: Record<string, unknown> = {};
  for (const game of ["armada", "colony", "main"] as const) {
    const schema = JSON.parse(await readFile(`package/dist/schemas/${game}.json`, "utf8")) as Schema;
    all[game] = {
      catalogue: referee.call("catalogue", { game }),
      ...referee.call("questions", { game }),
      definitions: inputDefinitions(schema),
    };
  }
  return JSON.stringify(all);
}
