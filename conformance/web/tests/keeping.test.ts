// Reloads, links, files, kept maps, paper, and working with no network.

import { copyFile, readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { load } from "../package/dist/core.js";
import { CAMPAIGN, LOAN, SIGHTING } from "./cases";
import { expect, Referee, serve, test } from "./referee";

test("work survives a reload, and several games are kept", async ({ referee, page }) => {
  await referee.openFile(SIGHTING);
  await referee.rules("Legal");
  await referee.openFile(LOAN);
  await referee.type("Silver", "7");
  await expect(referee.steps).toContainText("7 silver");
  await page.reload();
  await expect(referee.steps).toContainText("Red lends Blue 7 silver");
  await referee.visit("/");
  await expect(page.locator(".kept li")).toHaveCount(2);
  await referee.drum(page.getByRole("button", { name: "Delete A loan" }));
  await expect(page.locator(".kept a")).toHaveText([/A sighting/]);
  await referee.tap("Delete A sighting", "Put back A loan", "Put back A sighting");
  await expect(page.locator(".kept a")).toHaveText([/A loan.*7 silver/, /A sighting/]);
});

test("the address is the dispute, and a link never overwrites kept work", async ({ referee, page, context }) => {
  await referee.openFile(LOAN);
  const link = await referee.link();
  await expect(page).toHaveURL(link);
  await referee.type("Silver", "7");
  await expect(page).not.toHaveURL(link);
  const other = new Referee(await context.newPage(), referee.url);
  await other.page.goto(link);
  await expect(other.steps).toContainText("3 silver");
  await other.type("Silver", "9");
  await expect(other.steps).toContainText("9 silver");
  await other.visit("/");
  await expect(other.page.locator(".kept li")).toHaveCount(2);
  await page.reload();
  await expect(referee.steps).toContainText("7 silver");
});

test("a link that is opened again in its own tab shows what it holds", async ({ referee, page }) => {
  await referee.openFile(LOAN);
  const link = await referee.link();
  await referee.visit("/");
  await page.goto(link);
  await referee.type("Silver", "7");
  await expect(page).not.toHaveURL(link);
  await page.goto(link.replace(/.{20}$/, "%0A%20$&%3E"));
  await expect(referee.steps).toContainText("3 silver");
});

test("a second tab follows the first, and a list puts back the newest version", async ({ referee, context }) => {
  await referee.openFile(LOAN);
  await referee.rules("Illegal");
  const other = new Referee(await context.newPage(), referee.url);
  await other.visit("/");
  await other.press(other.page.locator(".kept a"));
  await other.type("Silver", "9");
  await expect(referee.steps).toContainText("9 silver");
  await other.visit("/");
  await referee.type("Silver", "7");
  await expect(other.page.locator(".kept a")).toContainText("7 silver");
  await other.tap("Delete A loan");
  await expect(referee.page.getByRole("alert")).toContainText("deleted");
  await other.tap("Put back A loan");
  await expect(referee.page.getByRole("alert")).toHaveCount(0);
  expect(Object.values(await referee.kept())).toEqual([LOAN.replace("silver = 3", "silver = 7")]);
});

test("a tab that has not heard of a newer game keeps its work as a copy", async ({ referee, page, context }) => {
  await referee.openFile(LOAN);
  await referee.rules("Illegal");
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  const other = new Referee(await context.newPage(), referee.url);
  await other.visit("/");
  await other.press(other.page.locator(".kept a"));
  await other.type("Silver", "9");
  await expect.poll(async () => Object.values(await other.kept()).join()).toContain("silver = 9");
  await referee.type("Silver", "7");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A loan (a copy)");
  await referee.visit("/");
  await expect(page.locator(".kept a")).toHaveText([/a copy.*7 silver/, /9 silver/]);
});

test("what is typed is in the next file, and outlasts a reload", async ({ referee, page }) => {
  await referee.openFile(LOAN);
  await referee.tap("Share, save and more");
  await page.getByRole("textbox", { name: "Title" }).fill("Ann’s loan");
  const download = page.waitForEvent("download");
  await referee.tap("Save as a file");
  expect(await readFile(await (await download).path(), "utf8")).toContain("Ann’s loan");
  await expect(page.locator(".whereabouts")).toContainText("saved as a file");
  await page.getByRole("textbox", { name: "Silver" }).fill("8");
  await page.reload();
  await expect(referee.steps).toContainText("8 silver");
  await expect(page.locator(".whereabouts")).toContainText("in no file");
});

test("quick taps on a stepper all count, and Undo undoes what it names", async ({ referee, page }) => {
  await referee.openFile(LOAN);
  await referee.tap(/^Red /);
  await referee.drum(page.getByRole("button", { name: "Silver: more" }), 5);
  await expect(page.getByRole("button", { name: /^Red .*15 silver/ })).toBeVisible();
  await referee.settled();
  await referee.drum(page.getByRole("button", { name: "Undo" }));
  await expect(page.getByRole("button", { name: /^Red .*13 silver/ })).toBeVisible();
  await expect(page.locator(".notice")).toContainText("Undone: the change to Red, silver");
  await referee.openFile(SIGHTING);
  await referee.tap(/^Revenge, in/, "Remove Revenge");
  await expect(page.locator(".notice")).toContainText("Revenge is removed");
  await referee.tap(/^Die/, "2");
  await expect(referee.steps).toContainText("rolls 2");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a name that differs from another only in capitals is refused", async ({ referee, page }) => {
  await referee.openFile(LOAN);
  await referee.tap(/^Red /);
  await referee.type("Name", "BLUE");
  await expect(page.locator(".notice")).toContainText("already one named Blue");
  expect(Object.values(await referee.kept())).toEqual([LOAN]);
});

test("a file that is saved with a step and a piece half entered has no fault", async ({ referee }) => {
  await referee.openFile(`${SIGHTING.replace(", strength = 6", "")}\n[[step]]\ndo = "intercept"\n`);
  await referee.rules("Unfinished");
  const saved = await referee.savedFile();
  expect(saved).toMatch(/^# Left out.*revenge.*1010.*\n# Left out.*intercept/m);
  const engine = await load({ wasm: new Uint8Array(await readFile("package/dist/engine_bg.wasm")) });
  expect(engine.call("check", { source: saved }).steps).toHaveLength(1);
});

test("a file is offered when a turn closes", async ({ referee, page }) => {
  await referee.openFile(CAMPAIGN);
  await referee.tap("Add next step", /^End the turn/);
  await expect(page.locator(".notice")).toContainText("Turn 4 is closed");
  const download = page.waitForEvent("download");
  await referee.tap("Save the game");
  expect((await readFile(await (await download).path(), "utf8")).match(/end-turn/g)).toHaveLength(4);
});

test("Back closes a picker, returns from a clause, and a reload shows the same step", async ({ referee, page }) => {
  await referee.openFile(CAMPAIGN);
  await referee.tap("Earlier step", /^Nation/);
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await referee.press(page.locator(".cite"));
  await expect(page.getByText("Worked disputes")).toBeVisible();
  await referee.press(page.getByRole("link", { name: "Back" }));
  await expect(page.getByText("7 of 8")).toBeVisible();
  await page.reload();
  await expect(page.getByText("7 of 8")).toBeVisible();
});

test("all that the first release kept in the browser opens whole", async ({ referee, page }) => {
  type Stores = Record<string, Record<string, { text: string }>>;
  const stored = JSON.parse(await readFile("../tests/kept/version-1.json", "utf8")) as Record<string, Stores>;
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(`${referee.url}blank`);
  await page.evaluate(async (stored) => {
    for (const [name, stores] of Object.entries(stored)) {
      indexedDB.deleteDatabase(name);
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => {
        for (const [each, records] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(each);
          for (const [key, record] of Object.entries(records)) store.put(record, key);
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    }
  }, stored);
  const [loan, armada, colony] = Object.values(stored["referee-games"]?.games ?? {}).map(({ text }) => text);
  const open = async (nth: number): Promise<void> => {
    await referee.visit("/");
    await referee.press(page.locator(".kept a").nth(nth));
  };
  await open(2);
  await expect(page.getByRole("group", { name: "Stage" })).toBeVisible();
  const download = page.waitForEvent("download");
  await referee.tap("Save it");
  await referee.tap("The moderator’s own copy");
  expect(await readFile(await (await download).path(), "utf8")).toBe(colony);
  await open(2);
  await expect(page.getByText("3 of 26")).toBeVisible();
  expect(await referee.savedFile()).toBe(armada);
  await open(2);
  await referee.rules("Illegal", "may not lend");
  expect(await referee.savedFile()).toBe(loan);
  await referee.visit("/");
  await referee.tap("Empty table");
  await expect(page.getByRole("button", { name: /^Bergen, a city in 2511/ })).toBeVisible();
});

test("a file is saved with its comments", async ({ referee }) => {
  await referee.openFile(LOAN);
  await referee.type("Silver", "7");
  await expect(referee.steps).toContainText("7 silver");
  expect(await referee.savedFile()).toBe(LOAN.replace("silver = 3", "silver = 7"));
});

test("facts and readings are kept for the next dispute", async ({ referee, page }) => {
  await referee.openFile(
    LOAN.replace("[position]", '[readings]\nfull-round = "whole-round"\n[given]\ngifts = true\n[position]'),
  );
  await referee.tap("Share, save and more", /^Keep the map/);
  await expect(page.locator(".notice")).toBeVisible();
  await referee.openDispute("main", "5.84/load");
  expect(await referee.savedFile()).toMatch(/full-round = "whole-round"[^]*gifts = true|gifts = true[^]*"whole-round"/);
});

test("a printed ruling has the move and the clause, and no controls", async ({ referee, page }) => {
  await referee.openFile(LOAN);
  await referee.rules("Illegal");
  await page.emulateMedia({ media: "print" });
  await expect(referee.sentence).toBeVisible();
  await expect(page.getByText("No player may lend money to another.")).toBeVisible();
  await expect(page.getByRole("button", { name: /Undo|Add|Before/ })).toHaveCount(0);
});

test("the folder installs, and works once its host is gone", async ({ page, context }) => {
  const host = await serve();
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(data).toContain("standalone");
  host.close();
  const offline = new Referee(await context.newPage(), host.url);
  await offline.openDispute("main", "3.3");
  await offline.rules("Illegal");
});

test("a new version is announced", async ({ page }) => {
  const host = await serve();
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.suffix = "\n// A later version.";
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator(".notice")).toContainText("A new version");
  host.close();
});

test("index.html works alone from a disk", async ({ referee, page }, info) => {
  await copyFile("dist/index.html", info.outputPath("alone.html"));
  const alone = new Referee(referee.page, pathToFileURL(resolve(info.outputPath("alone.html"))).href);
  await alone.openDispute("main", "3.3");
  await alone.type("Silver", "7");
  await expect(alone.steps).toContainText("7 silver");
  await page.reload();
  await expect(alone.steps).toContainText("7 silver");
});

test("the page's policy lets it send nothing, even to its own host", async ({ page, host }) => {
  await page.goto(host.url);
  expect(
    await page.evaluate(() =>
      fetch("manifest.json").then(
        () => "sent",
        () => "blocked",
      ),
    ),
  ).toBe("blocked");
});

test("a link of version 1 opens", async ({ referee }) => {
  await referee.visit((await readFile("../tests/links/version-1.txt", "utf8")).trim());
  await referee.rules("Illegal", "may not lend");
});

test("the page is at most 3 MB gzipped", async () => {
  expect(gzipSync(await readFile("dist/index.html")).length).toBeLessThanOrEqual(3_000_000);
});
