// Prints the licences of the crates that a package links, as cargo-bundle-licenses gathers them, each text once.
// Usage: node .ci/licences.mjs FOLDER TARGET

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const [cwd, target] = process.argv.slice(2);
const env = { ...process.env, RUST_LOG: "error" };
const cargo = (words) => execFileSync("cargo", words.split(" "), { cwd, env, encoding: "utf8", maxBuffer: Infinity });

// Our own crates are followed by their path, and so match nothing below.
const tree = cargo(`tree --locked --target ${target} --edges normal,no-proc-macro --prefix none`);
const linked = new Set(tree.split(/\r?\n/));
const bundle = JSON.parse(cargo("bundle-licenses --format json --prefer MIT"));
const { packages } = JSON.parse(cargo("metadata --locked --format-version 1"));

// Where these crates keep a licence that the tool does not find.
const ELSEWHERE = { encoding_rs: "LICENSE-WHATWG", "mail-builder": "LICENSES/MIT.txt", "mail-parser": "LICENSES/MIT.txt" };

function elsewhere(name, version) {
  if (!ELSEWHERE[name]) throw new Error(`a licence of ${name} was not found: add its file to ELSEWHERE`);
  const { manifest_path } = packages.find((each) => each.name === name && each.version === version);
  return readFileSync(join(dirname(manifest_path), ELSEWHERE[name]), "utf8");
}

const users = new Map();
for (const { package_name, package_version, licenses } of bundle.third_party_libraries) {
  const crate = `${package_name} v${package_version}`;
  if (!linked.has(crate)) continue;
  for (const { text: found } of licenses) {
    const text = (found === "NOT FOUND" ? elsewhere(package_name, package_version) : found).trim();
    users.set(text, [...(users.get(text) ?? []), crate]);
  }
}
if (users.size === 0) throw new Error("no crate was found");
for (const [text, crates] of users) console.log(`${crates.join(", ")}\n\n${text}\n\n`);
