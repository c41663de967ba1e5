// A six-nation turn of Colony Quest with a war, from the players' mails to their reports.

import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import type { Locator } from "@playwright/test";
import { expect, test } from "./referee";

const GAME = `game = "colony"

[addresses]
britain = ["britain@example.org"]
france = ["france@example.org"]
germany = ["germany@example.org"]
italy = ["italy@example.org"]

[position]
turn = 7
year = 1886
`;

const eml = (from: string, body: string, turn = 7): { name: string; mimeType: string; buffer: Buffer } => ({
  name: `${from}.eml`,
  mimeType: "message/rfc822",
  buffer: Buffer.from(`From: ${from}@example.org\nSubject: Turn ${turn} orders\n\n${body}\n`),
});

test("a turn is run from six mails, with no order retyped", async ({ referee, page, context }) => {
  const region = (name: string): Locator => page.getByRole("region", { name, exact: true });
  const look = async (stage: string): Promise<void> => {
    await referee.settled();
    await page.evaluate(() => scrollTo(0, 0));
    await page.screenshot({ path: test.info().outputPath(`${stage}.png`), fullPage: true });
    await referee.expectPlain(stage);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), stage).toBeLessThanOrEqual(360);
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect
      .soft(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`),
        stage,
      )
      .toEqual([]);
  };

  await page.getByRole("link", { name: "Moderator’s desk" }).tap();
  await page
    .getByLabel("Open a game file")
    .setInputFiles({ name: "game.toml", mimeType: "text/plain", buffer: Buffer.from(GAME) });

  // Three mails are picked, one is dropped and one pasted. One has an address that the game lacks.
  await page
    .getByLabel("Saved mails")
    .setInputFiles([
      eml("britain", "Build 2 regulars and a battleship.\nWe accept the alliance with Portugal."),
      eml("france", "We declare war on Spain.\n\nBuilds:\n3 x Regular (£30)\n1 x Dreadnought"),
      eml("germany", "Sign a pact with Italy for 4 turns.\n\nIf there is money left:\n- 4 colonials"),
      eml("lisbon", "Ally with Britain. Build a port at Luanda."),
      eml("italy", "Build a battleship.", 6),
    ]);
  await expect(region("italy.eml was not taken")).toContainText("it is for turn 6, and this is turn 7");
  await region("italy.eml was not taken").getByRole("button", { name: "Discard" }).tap();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "italy.eml"));
    return transfer;
  }, eml("italy", "NAP with Germany, 4 turns\nBuild 4 regs\nInvade Tripoli with 2 regulars").buffer.toString());
  await region("New mail").dispatchEvent("drop", { dataTransfer });
  await expect(region("Who has sent")).toContainText("Yet to send: Spain and Portugal.");
  await expect(region("France")).toContainText("Costs £30, and leaves £210.");
  await look("mail");

  await region("lisbon.eml was not taken").getByLabel("From").selectOption("portugal");
  await referee.tap("Take it");
  await page.getByLabel("A player’s mail").fill("Build 2 artillery. Ally with Italy.");
  await region("New mail").getByLabel("From").selectOption("spain");
  await referee.tap("Read the mail");
  await expect(region("Who has sent")).toContainText("Every nation has sent its orders.");

  await region("Germany")
    .getByRole("listitem")
    .filter({ hasText: "4 colonials" })
    .getByRole("button", { name: "Make an order" })
    .tap();
  await referee.tap("Hold");
  await expect(region("Germany")).toContainText("Build 4 colonials");
  await region("Italy").getByRole("button", { name: "Wave away" }).tap();
  await expect(region("Italy")).not.toContainText("Tripoli");

  await referee.tap("Close");
  await expect(page.getByRole("form")).toContainText("Britain has 3 orders not run.");
  await expect(page.getByRole("form")).toContainText("Germany has 1 unread line not dealt with.");
  await referee.tap("Mail", "Wave away all unread lines", "Run");
  await expect(region("Spain")).toContainText("Italy sent no matching order.");
  await look("run");
  await referee.tap("Run the turn");
  await expect(region("Running the turn")).toContainText("The orders are run");

  await referee.tap("Battles");
  await expect(region("A battle at sea")).toContainText("At war: France and Spain.");
  await referee.unfold("Who fires at whom");
  const aim = page.getByRole("combobox", { name: /^France Battleship 1\b/ });
  await aim.selectOption("Spain Merchant 2");
  await expect(aim).toHaveValue("spain-merchant-2");
  await referee.unfold("Who fires at whom");
  for (const count of [1, 2]) {
    await referee.tap("Fight a round");
    await expect(page.getByRole("list", { name: "Rounds" }).getByRole("listitem")).toHaveCount(count);
  }
  await expect(page.getByRole("list", { name: "Rounds" })).toContainText(/France hits with \d+ of 10 shots/);
  await expect(page.getByRole("list", { name: "Rounds" })).toContainText(/France Battleship 1 [^.]*Spain Merchant 2/);
  await look("battle");
  await referee.tap("France won");
  await expect(page.getByRole("button", { name: "France won" })).toBeHidden();
  await region("A battle on land").getByLabel("Winner").selectOption("Italy");
  await referee.tap("Enter the result");
  await expect(page.locator(".notice")).toContainText("Italy beat natives");

  await referee.tap("Close");
  await expect(page.getByRole("form")).toContainText("Every order is run");
  await page.getByRole("spinbutton", { name: "Italy" }).fill("2.5");
  await page.getByRole("spinbutton", { name: "The year of turn 8" }).fill("1887");
  await look("close");
  await referee.tap("Close the turn");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Turn 8, the year 1887");
  await expect(region("Gazette")).toContainText(/France.*war on Spain/);
  await expect(region("Gazette")).toContainText("France beat Spain at sea");
  await expect(region("Gazette")).toContainText("2.5");
  await expect(region("Gazette")).not.toContainText("Luanda");
  await look("reports");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await region("Portugal").getByRole("button", { name: "Copy" }).tap();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("Luanda");
  const download = page.waitForEvent("download");
  await region("Portugal").getByRole("button", { name: "Mail draft" }).tap();
  expect((await download).suggestedFilename()).toBe("turn-7-portugal.eml");
  expect(await readFile(await (await download).path(), "utf8")).toContain("lisbon@example.org");

  // The game is kept, and its address holds none of it.
  expect(page.url()).toMatch(/#\/desk\/[\d-]+$/);
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Turn 8, the year 1887");
});

test("an address is kept for a new game, and a mail can be undone", async ({ referee, page }) => {
  await referee.visit("/desk");
  await referee.tap("New game");
  await referee.unfold("Name and addresses");
  await referee.type("Spain", "madrid@example.org");
  await page.getByLabel("Saved mails").setInputFiles(eml("madrid", "Build 2 guards.", 1));
  await expect(page.getByRole("region", { name: "Spain" })).toContainText("Build 2 guards");
  await referee.tap("Undo");
  await expect(page.getByRole("region", { name: "Spain" })).toBeHidden();
});

test("a step left half built on the table is mended there, and a winning rate ends the game", async ({
  referee,
  page,
}) => {
  await referee.visit("/desk");
  await referee.tap("New game", "Battles");
  await referee.press(page.getByRole("link", { name: "the table" }));
  await referee.tap("Choose a move", /^Declare war/);
  await referee.rules("Unfinished");
  await referee.press(page.getByRole("link", { name: "Back" }));
  await referee.press(page.getByRole("link", { name: "Put it right on the table" }));
  await referee.tap(/^Nation/, "France", /^Enemy/, "Spain");
  await referee.rules("Legal");
  await referee.press(page.getByRole("link", { name: "Back" }));
  await referee.tap("Close");
  await page.getByRole("spinbutton", { name: "Britain" }).fill("60");
  await referee.tap("Close the turn");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("the game is over");
  await expect(page.getByRole("region", { name: "Gazette" })).toContainText(/France.*war on Spain/);
  await referee.visit("/");
  await referee.press(page.locator(".kept a"));
  await expect(page.getByRole("group", { name: "Stage" })).toBeVisible();
});
