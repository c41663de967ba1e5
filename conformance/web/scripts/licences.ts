// The licences of the libraries and fonts in the page ask to travel with it.

import { readdir, readFile } from "node:fs/promises";

/** The licence of each package that one of these bundled files comes from. */
export async function licences(files: string[]): Promise<string> {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const notices = [...folders].sort().map(async (folder) => {
    const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
    if (file === undefined) throw new Error(`${folder} has no licence file`);
    return `${folder.replace(/^.*node_modules\//, "")}\n\n${await readFile(`${folder}/${file}`, "utf8")}`;
  });
  return (await Promise.all(notices)).join("\n\n").replaceAll("<", "(").replaceAll(">", ")");
}
