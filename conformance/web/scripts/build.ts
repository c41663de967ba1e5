// Writes dist/: an index.html that holds everything, and beside it what a host needs to install it.

import { createHash } from "node:crypto";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { books } from "./books";
import { licences } from "./licences";

const inputs: string[] = [];

async function bundle(entry: string, constants: Record<string, string> = {}): Promise<string> {
  const define = Object.entries({ ...constants, "process.env.NODE_ENV": "production" });
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: "iife",
    legalComments: "none",
    target: ["chrome111", "firefox121", "safari16.4"],
    loader: { ".woff2": "dataurl" },
    define: Object.fromEntries(define.map(([name, text]) => [name, JSON.stringify(text)])),
  });
  inputs.push(...Object.keys(metafile.inputs));
  return outputFiles.map((file) => file.text).join("");
}

/** Escapes a script or JSON, since one character beyond ASCII makes a browser half as slow again to read the page. */
const ascii = (text: string): string =>
  text.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

const digest = (data: string | Uint8Array): string => createHash("sha256").update(data).digest("base64");

const wasm = new Uint8Array(await readFile("package/dist/engine_bg.wasm"));
const script = ascii(
  await bundle("src/main.tsx", { BOOKS: await books(wasm), WORKER: await bundle("src/engine/worker.ts") }),
);
const style = await bundle("src/styles/index.css");
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${digest(script)}' 'wasm-unsafe-eval'`,
  `style-src 'sha256-${digest(style)}'`,
  "worker-src 'self' blob:",
  "manifest-src 'self'",
  "img-src 'self' data:",
  "font-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
const parts: Record<string, string> = {
  policy,
  script,
  style,
  icon: (await readFile("public/icon.svg")).toString("base64"),
  // Zopfli's gzip is a twentieth smaller than zlib's, and the engine is nine tenths of the page.
  engine: Buffer.from(await gzipAsync(wasm, { numiterations: 1 })).toString("base64"),
  licences: ascii(JSON.stringify(await licences([...inputs, "node_modules/workbox-precaching"]))),
};
const template = await readFile("src/index.html", "utf8");
const page = template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? "");
if (page !== ascii(page)) throw new Error("the page has a character beyond ASCII");

await rm("dist", { recursive: true, force: true });
await cp("public", "dist", { recursive: true });
await writeFile("dist/index.html", page);
const files = (await readdir("dist")).map(async (url) => ({ url, revision: digest(await readFile(`dist/${url}`)) }));
await writeFile("dist/offline.js", await bundle("src/offline.ts", { FILES: JSON.stringify(await Promise.all(files)) }));
console.log(`dist/index.html: ${page.length} bytes, ${gzipSync(page).length} gzipped`);
