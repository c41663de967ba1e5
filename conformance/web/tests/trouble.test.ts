// Bad links and files, full storage, and a search that takes too long.

import { deflateSync } from "node:zlib";
import { hardPacking, LOAN } from "./cases";
import { expect, test } from "./referee";

test("a damaged, newer or oversized link is explained, and kept work stays", async ({ referee, page }) => {
  await referee.openFile(LOAN);
  const fragment = new URL(await referee.link()).hash.slice(1);
  const links: [string, RegExp][] = [
    [fragment.slice(0, -12), /damaged/],
    [fragment.replace(/^v1/, "v2"), /newer/],
    ["%E0%A4%A", /damaged/],
    [`v1..${deflateSync(Buffer.alloc(17 * 2 ** 20, "#")).toString("base64url")}`, /too large/],
  ];
  for (const [link, message] of links) {
    await referee.visit(link);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await referee.visit("/");
  await expect(page.locator(".kept li")).toHaveCount(1);
});

test("a damaged, newer or oversized file is explained", async ({ referee, page }) => {
  const files: [string | Buffer, RegExp][] = [
    [LOAN.replace('"A loan"', '"A loan'), /not a saved game.*line 3/],
    ["Dear Ann,\nHere are my orders.", /not a saved game/],
    [`format = 2\n${LOAN}`, /format/],
    [Buffer.alloc(17 * 2 ** 20, "#"), /too large/],
    ["", /empty/],
  ];
  for (const [at, [text, message]] of files.entries()) {
    await referee.openFile(text, `file${at}.toml`);
    await expect(page.locator(".notice")).toContainText(`${at}.toml could not be opened`);
    await expect(page.locator(".notice")).toContainText(message);
  }
  await expect(page.locator(".kept li")).toHaveCount(0);
});

test("a file with a slip in it opens, and is mended in place", async ({ referee }) => {
  await referee.openFile(LOAN.replace('"spanish"', '"french"'));
  await referee.rules("Unfinished", "Red, nation");
  await referee.tap("Spanish");
  await referee.rules("Illegal");
});

test("full storage is reported, and the work is still there after a reload", async ({ referee, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.reload();
  await referee.openFile(LOAN);
  const first = await referee.link();
  await expect(page).toHaveURL(first);
  await referee.type("Silver", "7");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(page).not.toHaveURL(first);
  await page.reload();
  await expect(referee.steps).toContainText("7 silver");
  await expect(page.getByRole("alert")).toContainText("storage is full");
});

test("text from a link stays text", async ({ referee, page, context }) => {
  const markup = "<b id=x>$& (bold</b>";
  await referee.openFile(
    LOAN.replace("A loan", () => markup).replaceAll('"blue"', () => `"${markup}"`) + `note = "${markup}"\n`,
  );
  const link = await referee.link();
  await page.close();
  const other = await context.newPage();
  await other.goto(link);
  await expect(other.getByRole("heading", { level: 1 })).toHaveText(markup);
  await expect(other.locator(".sentence")).toContainText(markup);
  await expect(other.locator(".points")).toContainText(markup);
  await expect(other.locator("#x")).toHaveCount(0);
});

test("a long search for a packing leaves the page alive, and can be stopped", async ({ referee, page }) => {
  await referee.openFile(hardPacking());
  await expect(page.getByText("Still working out the ruling")).toBeVisible();
  await page.getByRole("button", { name: "Stop" }).tap();
  await expect(page.locator(".notice")).toContainText("cut short");
  await referee.rules("Illegal", "over its Activation Value");
  await referee.press(page.getByRole("button", { name: "Undo" }));
  await expect(page.getByText("Still working out the ruling")).toBeVisible();
  await page.getByRole("link", { name: "Back" }).tap();
  await referee.ask("loan");
  await referee.tap(/^Spanish Main · 3\.3/i);
  await referee.rules("Illegal");
});
