// The licences of the libraries and fonts in the page ask to travel with it.

import { readdir, readFile } from "node:fs/promises";

/** Our licence, that of each package that one of these bundled files comes from, and those of the engine's crates. */
export async function licences(files: string[]): Promise<string> {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const notices = [...folders].sort().map(async (folder) => {
    const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
    if (file === undefined) throw new Error(`${folder} has no licence file`);
    return `${folder.replace(/^.*node_modules\//, "")}\n\n${await readFile(`${folder}/${file}`, "utf8")}`;
  });
  const ours = readFile("package/LICENSE-MIT", "utf8").then((text) => `Referee\n\n${text}`);
  const all = await Promise.all([ours, ...notices, readFile("package/LICENSE-CRATES", "utf8")]);
  return all.join("\n\n").replaceAll("<", "(").replaceAll(">", ")");
}
