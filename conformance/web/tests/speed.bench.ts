// Prints the page's size and speed with the processor slowed four times. It asserts no time.
//
// Each time is taken in two ways. By the clock, Chromium slows the page's thread but not its workers, so the engine's
// time is counted four times over. By the processor, nothing is slowed, and the time that all of the page's threads
// ran for is counted four times over. That leaves out the browser's optimising in the background, which nothing waits
// for. Other work on the machine changes the second way much less than the first.

import { readFile } from "node:fs/promises";
import { loadavg } from "node:os";
import { gzipSync } from "node:zlib";
import { test, type Browser, type Page } from "@playwright/test";
import { Referee, serve } from "./referee";

const SLOWED = 4;
const [STARTS, EDITS] = [5, 15];

function report(what: string, times: number[]): void {
  const sorted = times.toSorted((one, other) => one - other).map(Math.round);
  console.log(`${what}: median ${sorted[sorted.length >> 1] ?? 0} ms, from ${sorted[0] ?? 0} to ${sorted.at(-1) ?? 0}`);
}

/** Marks and logs the moment at which the search box or the first ruling appears. A locator would add its own work. */
function watchStart(part: string): void {
  performance.mark("began");
  const observer = new MutationObserver(() => {
    if (!document.querySelector(part)?.getBoundingClientRect()) return;
    observer.disconnect();
    performance.mark("shown");
    console.log("shown");
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** Presses a button, and marks the moment at which the new ruling is laid out. */
function watchEdit(button: HTMLElement): Promise<void> {
  const main = document.querySelector("main") ?? document.body;
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (main.ariaBusy === "true") return;
      observer.disconnect();
      main.getBoundingClientRect();
      performance.mark("shown");
      resolve();
    });
    observer.observe(main, { attributeFilter: ["aria-busy"] });
    performance.mark("began");
    button.click();
  });
}

/** The time between the latest marks, with the engine's part counted `slowed` times. */
function clocked(slowed: number): number {
  const [began = NaN, shown = NaN] = ["began", "shown"].map(
    (name) => performance.getEntriesByName(name).at(-1)?.startTime,
  );
  const engine = performance
    .getEntriesByType("measure")
    .filter(({ startTime }) => began <= startTime && startTime < shown);
  return shown - began + (slowed - 1) * engine.reduce((sum, each) => sum + each.duration, 0);
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  /** The microseconds for which its thread ran. */
  tdur?: number;
  /** The function that asked for a task. */
  args?: { src_func?: string };
}

/** For each pair of marks, the processor time of every task of the page that ran between them. */
function processorTimes(trace: Buffer): number[] {
  const events = (JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] }).traceEvents.sort(
    (one, other) => one.ts - other.ts,
  );
  const named = (name: string): TraceEvent[] => events.filter((event) => event.name === name);
  const tasks = [...named("ThreadControllerImpl::RunTask"), ...named("ThreadPool_RunTask")];
  const optimising = named("wasm.TopTierCompilation");
  const isOptimising = (task: TraceEvent): boolean =>
    /Maglev|OptimizingCompile/.test(task.args?.src_func ?? "") ||
    optimising.some(({ tid, ts }) => tid === task.tid && task.ts <= ts && ts <= task.ts + (task.dur ?? 0));
  return named("shown").map((shown) => {
    const began = named("began").findLast(({ ts }) => ts < shown.ts)?.ts ?? NaN;
    const between = tasks.filter(({ pid, ts, dur = 0 }) => pid === shown.pid && ts < shown.ts && ts + dur > began);
    return (SLOWED * between.filter((task) => !isOptimising(task)).reduce((sum, { tdur = 0 }) => sum + tdur, 0)) / 1000;
  });
}

/** Runs some work on a page, and gives its times. The work calls `lap` after each pair of marks. */
type Method = (page: Page, work: (lap: () => Promise<void>) => Promise<void>) => Promise<number[]>;

const byTheClock: Method = async (page, work) => {
  const [device, times] = [await page.context().newCDPSession(page), [] as number[]];
  await device.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
  await work(async () => void times.push(await page.evaluate(clocked, SLOWED)));
  await device.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return times;
};

const byTheProcessor =
  (browser: Browser): Method =>
  async (page, work) => {
    await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing", "v8.wasm"] });
    await work(() => Promise.resolve());
    return processorTimes(await browser.stopTracing());
  };

for (const by of ["processor", "clock"]) {
  test(`by the ${by}`, async ({ browser, page }) => {
    test.slow();
    const time = by === "clock" ? byTheClock : byTheProcessor(browser);
    const host = await serve();
    console.log(`index.html: ${gzipSync(await readFile("dist/index.html")).length} bytes gzipped`);
    const referee = new Referee(page, host.url);
    await referee.openDispute("armada", "6.58");
    const link = await referee.link();

    for (const [what, url, part] of [
      ["the search box", host.url, ".search"],
      ["a link's ruling", link, ".ruling"],
    ] as const) {
      const times: number[] = [];
      for (let start = 0; start < STARTS; start++) {
        const cold = await browser.newPage({ serviceWorkers: "block" });
        await cold.addInitScript(watchStart, part);
        const open = async (lap: () => Promise<void>): Promise<void> => {
          await Promise.all([cold.waitForEvent("console", (line) => line.text() === "shown"), cold.goto(url)]);
          await lap();
        };
        times.push(...(await time(cold, open)));
        await cold.close();
      }
      report(`cold start to ${what}`, times);
    }

    for (const [game, clause, piece, field] of [
      ["armada", "6.58", /^Howard/, "Victuals"],
      ["colony", "expense/guard", /^Britain £/, "Treasury"],
      ["main", "3.3", /^Red /, "Silver"],
    ] as const) {
      await referee.openDispute(game, clause);
      await referee.tap(piece);
      const edit = async (lap: () => Promise<void>): Promise<void> => {
        for (let count = 0; count < EDITS; count++) {
          await page.waitForTimeout(400);
          await page.getByLabel(`${field}: more`).evaluate(watchEdit);
          await lap();
        }
      };
      report(`${game}: an edit to its ruling`, await time(page, edit));
    }
    console.log(`load average: ${loadavg()[0]?.toFixed(1) ?? ""}`);
    host.close();
  });
}
