import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((file) => existsSync(file));

export default defineConfig({
  testDir: "tests",
  workers: 1,
  reporter: "list",
  // Generous, since no test is about speed.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 360, height: 720 },
    hasTouch: true,
    actionTimeout: 30_000,
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath, args: ["--disable-gpu"] },
  },
  projects: [
    { name: "tests", testMatch: "*.test.ts" },
    { name: "engines", testMatch: "*.engines.ts" },
    { name: "bench", testMatch: "*.bench.ts" },
  ],
});
