// Zopfli packs the engine 4% tighter than zlib. It takes half a minute, so its result is kept for the next build.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";

const FOLDER = "node_modules/.cache";
const KEPT = `${FOLDER}/engine.wasm.gz`;

export async function gzipped(bytes: Uint8Array): Promise<Buffer> {
  const kept = readFile(KEPT).then((packed) => (gunzipSync(packed).equals(bytes) ? packed : undefined));
  const packed =
    (await kept.catch(() => undefined)) ?? Buffer.from(await zopfli.gzipAsync(bytes, { numiterations: 1 }));
  await mkdir(FOLDER, { recursive: true });
  await writeFile(KEPT, packed);
  return packed;
}
