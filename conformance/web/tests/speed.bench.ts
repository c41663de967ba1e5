// Prints the page's size and speed with the processor slowed four times. It asserts no time.
//
// Chromium slows a page's own thread but not its workers, so the engine's time is measured and counted four times over.

import { readFile } from "node:fs/promises";
import { loadavg } from "node:os";
import { gzipSync } from "node:zlib";
import { test, type Page } from "@playwright/test";
import { Referee, serve } from "./referee";

const SLOWED = 4;
const [STARTS, EDITS] = [5, 21];

function report(what: string, times: number[]): void {
  const sorted = times.toSorted((one, other) => one - other).map(Math.round);
  console.log(`${what}: median ${sorted[sorted.length >> 1] ?? 0} ms, from ${sorted[0] ?? 0} to ${sorted.at(-1) ?? 0}`);
}

async function slow(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
}

/** Notes when the search box and the first ruling appear. */
function watchStart(): void {
  new MutationObserver(() => {
    for (const part of [".search", ".ruling"]) {
      if (document.querySelector(part) && performance.getEntriesByName(part).length === 0) performance.mark(part);
    }
  }).observe(document, { childList: true, subtree: true });
}

function timeOf(name: string): number[] {
  const shown = performance.getEntriesByName(name)[0]?.startTime ?? NaN;
  const engine = performance.getEntriesByType("measure").filter((each) => each.startTime < shown);
  return [shown, engine.reduce((sum, each) => sum + each.duration, 0)];
}

/** Presses a button, and gives the time until the new ruling is laid out, and the engine's part of that. */
function timeEdit(button: HTMLElement): Promise<number[]> {
  const main = document.querySelector("main") ?? document.body;
  return new Promise((resolve) => {
    const began = performance.now();
    const observer = new MutationObserver(() => {
      if (main.ariaBusy === "true") return;
      observer.disconnect();
      main.getBoundingClientRect();
      const engine = performance
        .getEntriesByType("measure")
        .filter((each) => each.startTime >= began && /edit|draw/.test(each.name));
      resolve([performance.now() - began, engine.reduce((sum, each) => sum + each.duration, 0)]);
    });
    observer.observe(main, { attributeFilter: ["aria-busy"] });
    button.click();
  });
}

const counted = ([whole = NaN, engine = 0]: number[]): number => whole + (SLOWED - 1) * engine;

test("size and speed", async ({ browser, page }) => {
  test.slow();
  const host = await serve();
  console.log(`index.html: ${gzipSync(await readFile("dist/index.html")).length} bytes gzipped`);
  const referee = new Referee(page, host.url);
  await referee.openDispute("armada", "6.58");
  const link = await referee.link();

  for (const [what, url, part] of [
    ["the search box", host.url, ".search"],
    ["a link's ruling", link, ".ruling"],
  ] as const) {
    const times: number[][] = [];
    for (let start = 0; start < STARTS; start++) {
      const cold = await browser.newPage({ serviceWorkers: "block" });
      await slow(cold);
      await cold.addInitScript(watchStart);
      await cold.goto(url);
      await cold.locator(part).waitFor();
      times.push(await cold.evaluate(timeOf, part));
      await cold.close();
    }
    report(`cold start to ${what}`, times.map(part === ".search" ? ([shown = NaN]) => shown : counted));
  }

  const edits = [
    ["armada", "6.58", /^Howard/, "Victuals"],
    ["colony", "expense/guard", /^Britain £/, "Treasury"],
    ["main", "3.3", /^Red /, "Silver"],
  ] as const;
  await slow(page);
  for (const [game, clause, piece, field] of edits) {
    await referee.openDispute(game, clause);
    await referee.tap(piece);
    const times: number[][] = [];
    for (let edit = 0; edit < EDITS; edit++) {
      await page.waitForTimeout(300);
      times.push(await page.getByLabel(`${field}: more`).evaluate(timeEdit));
    }
    report(`${game}: an edit to its ruling`, times.map(counted));
    report(
      "  the engine's part, not slowed",
      times.map(([, engine = NaN]) => engine),
    );
  }
  console.log(`load average: ${loadavg()[0]?.toFixed(1) ?? ""}`);
  host.close();
});
