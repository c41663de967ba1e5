// Installs the tarball in a project outside the checkout, type-checks that, and runs its tests.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { URL, fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const project = mkdtempSync(join(tmpdir(), "referee-engine-"));
const run = (command, words) =>
  execFileSync(command, words, {
    cwd: project,
    encoding: "utf8",
    env: { ...process.env, SCENARIOS: here("../../../scenarios") },
    stdio: "inherit",
  });

try {
  cpSync(here("user"), project, { recursive: true });
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const pack = ["pack", "--silent", "--pack-destination", project];
  const tarball = execFileSync("npm", pack, { cwd: here(".."), encoding: "utf8" }).trim();
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", `./${tarball}`]);
  run(here("../node_modules/.bin/tsc"), ["--typeRoots", here("../node_modules/@types")]);
  run(process.execPath, ["--test", "engine.test.js"]);
} finally {
  rmSync(project, { recursive: true });
}
