// Reloads, links, files, kept maps, paper, and working with no network.

import { copyFile, readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { LOAN, SIGHTING } from "./cases";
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
  await referee.tap("Delete A loan");
  await expect(page.locator(".kept li")).toHaveCount(1);
  await referee.tap("Undo");
  await expect(page.locator(".kept li")).toHaveCount(2);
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

test("two tabs that change one game each keep their work", async ({ referee, context }) => {
  await referee.openFile(LOAN);
  await referee.rules("Illegal");
  const other = new Referee(await context.newPage(), referee.url);
  await other.visit("/");
  await other.press(other.page.locator(".kept a"));
  await other.type("Silver", "9");
  await expect(other.steps).toContainText("9 silver");
  await referee.type("Silver", "7");
  await expect(referee.page.locator(".notice")).toContainText("kept as a copy");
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
  await referee.rules("Illegal", "round 5");
  expect(await referee.savedFile()).toContain("gifts = true");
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

test("the page is at most 2.5 MB gzipped", async () => {
  expect(gzipSync(await readFile("dist/index.html")).length).toBeLessThanOrEqual(2_500_000);
});
