// A campaign of Colony Quest on the moderator's desk, and a player's order pad.

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { expect, test, type Referee } from "./referee";

const GAME = `game = "colony"
moderator.address = "gm@example.org"

[addresses]
britain = ["britain@example.org"]
france = ["france@example.org"]
spain = ["spain@example.org"]

[position]
turn = 7
year = 1886
forts.cadiz = { nation = "spain", type = "old", ch = 40 }

[[step]]
do = "adjust"
reason = "An old ship"
set.ships."Re d’Italia" = { nation = "italy", type = "battleship", damage = 1 }
`;

const MAP = "Territory\tNation\tSpaces\tPoints\tCivilized\nCuba\tSpain\t4\t2.5\tyes\nAlgeria\tFrance\t3\t1\tyes";

const eml = (from: string, body: string, turn = 7): { name: string; mimeType: string; buffer: Buffer } => ({
  name: `${from}.eml`,
  mimeType: "message/rfc822",
  buffer: Buffer.from(`From: ${from}@example.org\nSubject: Turn ${turn} orders\n\n${body}\n`),
});

const regions =
  (page: Page) =>
  (name: string): Locator =>
    page.getByRole("region", { name, exact: true });

async function look(referee: Referee, stage: string): Promise<void> {
  const { page } = referee;
  await referee.settled();
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: test.info().outputPath(`${stage}.png`), fullPage: true });
  await referee.expectPlain(stage);
  await expectAccessible(page, stage, 360);
}

async function open(referee: Referee): Promise<void> {
  await referee.visit("/desk");
  await referee.page
    .getByLabel("Open a game file")
    .setInputFiles({ name: "game.toml", mimeType: "text/plain", buffer: Buffer.from(GAME) });
  await expect(referee.page.getByRole("group", { name: "Stage" })).toBeVisible();
}

test("two turns are run, with allies, a fort, a capture and a correction", async ({ referee, page }) => {
  test.slow();
  const [region, heading] = [regions(page), page.getByRole("heading", { level: 1 })];
  await open(referee);
  await referee.tap("Game");
  await referee.unfold("Territories");
  await page.getByLabel("Rows of territories").fill(MAP);
  await referee.tap("Read the territories");
  await expect(page.getByRole("dialog")).toContainText("Spain has 4 spaces and 2.5 points a turn");
  await referee.tap("Enter them", "Mail");

  await page
    .getByLabel("Saved mails")
    .setInputFiles([
      eml("britain", "Ally with France. We declare war on Spain.\n\nIf there is money left:\n- 4 colonials"),
      eml("france", "Ally with Britain. We declare war on Spain.\n\nOrders for the map:\n- Invade Cuba\n- Shell Cadiz"),
      eml("lisbon", "Build a port at Luanda."),
    ]);
  await region("lisbon.eml was not taken").getByLabel("From").selectOption("portugal");
  await referee.tap("Take it");
  await expect(region("Britain").locator("mark.undecided").last()).toContainText("4 colonials");
  await look(referee, "mail");
  await referee.tap("Take: Build 4 colonials", "Wave away", "Run", "Run the turn");
  await expect(region("Running the turn")).toContainText("The orders are run");

  // The allies attack a fort. Neither a reload nor an undo changes who is in the battle.
  await referee.tap("Battles");
  await referee.unfold("An interception");
  await page.getByLabel("Water").selectOption("port");
  await page.getByLabel("One fleet’s mode").selectOption("patrol");
  await page.getByLabel("The other’s mode").selectOption("blockade");
  await referee.tap("Roll for it");
  await expect(page.getByRole("group", { name: "An interception" })).toContainText("100%");
  await page.getByLabel("Where at sea").fill("Cadiz");
  await page.getByRole("combobox", { name: "One side" }).selectOption("france");
  await referee.answer("For France", "Britain: First fleet");
  await referee.answer("For Spain", "Fort at Cadiz");
  await referee.tap("Fight a round");
  await expect(page.getByRole("list", { name: "Rounds" })).toContainText(/Britain hits with \d+ of/);
  await page.reload();
  await referee.tap("Battles", "France and Britain won", "Undo");
  await expect(page.getByRole("button", { name: "France and Britain won" })).toBeVisible();
  await referee.drum(page.getByRole("button", { name: "Spain won" }));
  await expect(page.getByRole("button", { name: "Spain won" })).toBeHidden();

  await page.getByLabel("Place", { exact: true }).fill("Cuba");
  await referee.answer("Winners", "France");
  await referee.answer("Winners", "Britain");
  await referee.answer("Losers", "Spain");
  await page.getByLabel("Spain: Regular").fill("2");
  await page.getByLabel("Taken by").selectOption("france");
  await look(referee, "battles");
  await referee.tap("Enter the battle");
  await expect(region("Orders for the map")).toContainText(/the battle of Cuba.*the battle of Cadiz/);

  await referee.tap("Close");
  await expect(page.getByRole("spinbutton", { name: "France" })).toHaveValue("3.5");
  await page.getByLabel("When orders for turn 8 are due").fill("Friday at noon");
  await referee.drum(page.getByRole("button", { name: "Close the turn" }));
  await expect(heading).toContainText("Turn 8");
  for (const news of [
    "Spain beat France and Britain at sea (Cadiz)",
    "fort cadiz beat off an attack",
    "France and Britain beat Spain in the battle for Cuba",
    "No orders came from Germany, Spain and Italy",
    "Friday at noon",
  ])
    await expect(region("Gazette")).toContainText(news);
  await expect(region("Gazette")).not.toContainText("Luanda");
  await expect(region("France")).toContainText(/Invade Cuba.*France took it/);
  await expect(region("Portugal").getByRole("link", { name: "Start a mail" })).toHaveAttribute(
    "href",
    /^mailto:lisbon@example.org\?subject=/,
  );
  await look(referee, "reports");

  // In the next turn Spain surrenders, and a payment that was entered by mistake is taken out.
  await referee.tap("Run", "Run the turn", "Game");
  await referee.unfold("A surrender");
  await page.getByLabel("Who surrenders").selectOption("spain");
  await page.getByLabel("Kind").selectOption("conditional");
  await page.getByLabel("France’s term").selectOption("b");
  await referee.tap("Enter the surrender");
  await expect(region("Wars, treaties and clocks")).toContainText("Spain pays France");
  await referee.unfold("Money, chips and the year");
  await page.getByRole("combobox", { name: "Nation" }).selectOption("italy");
  await page.getByLabel("Money to add").fill("500");
  await page.getByLabel("Reason").fill("A slip");
  await referee.tap("Enter the adjustment");
  await referee.unfold("A treaty");
  await page.getByRole("combobox", { name: "Treaty" }).selectOption("form-alliance");
  await referee.answer("Between", "Germany");
  await referee.answer("Between", "Italy");
  await referee.tap("Enter the treaty");
  await expect(region("Wars, treaties and clocks")).toContainText(/Germany and Italy are all/);
  await referee.unfold("Repairs to ships");
  await referee.answer("Repair in full", "Italy: Re d’Italia, 1 CH lost");
  await referee.tap("Enter the repairs");
  await expect(page.getByRole("button", { name: /Re d’Italia/ })).toBeHidden();
  await referee.unfold("Corrections");
  await page.getByRole("combobox", { name: "Turn" }).selectOption("7");
  await expect(page.getByRole("group", { name: "Corrections" })).toContainText("Luanda");
  await page.getByRole("combobox", { name: "Turn" }).selectOption("");
  await look(referee, "game");
  await referee.press(
    page
      .getByRole("listitem")
      .filter({ hasText: "A slip" })
      .getByRole("button", { name: /^Take out/ }),
  );
  await expect(page.getByRole("dialog")).toContainText("Treasuries");
  expect(await page.getByRole("dialog").innerText()).not.toContain("are entered");
  await referee.tap("Take it out", "Close");

  // A slip in a rate does not end the game unasked.
  await page.getByRole("spinbutton", { name: "Britain" }).fill("105");
  await referee.tap("Close the turn", "Cancel");
  await page.getByRole("spinbutton", { name: "Britain" }).fill("10.5");
  await referee.tap("Close the turn");
  await expect(heading).toContainText("Turn 9");
  await expect(region("Gazette")).toContainText("Spain surrendered conditionally to France");
  await expect(region("Italy")).not.toContainText("A slip");
});

test("a campaign is handed over as one player's view, which opens as an order pad", async ({ referee, page }) => {
  const region = regions(page);
  await referee.openFile(GAME);
  await referee.tap("Share, save and more", "Print the ruling");
  await page.evaluate(() => (window.print = () => undefined));
  await referee.tap("For Spain");
  expect(page.url()).toMatch(/#\/table\/[\d-]+$/);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: /^Spain's statement/ })).toBeVisible();
  await expect(page.locator("main")).toBeHidden();
  await page.emulateMedia({ media: "screen" });

  const download = page.waitForEvent("download");
  await referee.tap("Share, save and more", "Save as a file", "For France");
  const view = await readFile(await (await download).path(), "utf8");
  expect(view).not.toMatch(/cadiz|spain@/);

  await referee.openFile(view);
  await referee.tap(/^Regular/, /^Regular/, /^Dreadnaught/);
  await expect(page.getByRole("status").first()).toContainText("Spent £20");
  await expect(region("Your orders")).toContainText(/Build 2 regulars.*1895/);
  await page.getByLabel("Orders for the map").fill("Invade Cuba, if it is empty");
  await look(referee, "pad");
  await page.reload();
  const link = new URL((await page.getByRole("link", { name: "Send by mail" }).getAttribute("href")) ?? "");
  expect(link.pathname).toBe("gm@example.org");

  await open(referee);
  await page.getByLabel("Saved mails").setInputFiles(eml("france", link.searchParams.get("body") ?? ""));
  await expect(region("France")).toContainText("Costs £20");
  await expect(region("France")).not.toContainText("Waits for you");
  await referee.tap("Undo");
  await expect(region("France")).toBeHidden();
});

test("a game of Spanish Main is handed over with no other player's secrets", async ({ referee, page }) => {
  const position = `seats = ["red", "blue"]\nplayers = { red = { silver = 17 }, blue = { silver = 93 } }`;
  await referee.openFile(`game = "main"\n[position]\n${position}\n${'[[step]]\ndo = "end-turn"\n'.repeat(6)}`);
  const download = page.waitForEvent("download");
  await referee.tap("Share, save and more", "Save as a file", "For Red");
  const view = await readFile(await (await download).path(), "utf8");
  expect(view).toContain("17");
  expect(view).not.toContain("93");
  expect(page.url()).toMatch(/#\/table\/[\d-]+$/);
});

test("a step left half built on the table can be left out at the desk", async ({ referee, page }) => {
  await referee.visit("/desk");
  await referee.tap("New game", "Game");
  await referee.unfold("Name and addresses");
  await referee.type("Spain", "madrid@example.org");
  await referee.press(page.getByRole("link", { name: "the table" }));
  await referee.tap("Choose a move", /^Declare war/);
  await referee.rules("Unfinished");
  await referee.press(page.getByRole("link", { name: "Back" }));
  await referee.tap("Leave it out", "Mail");
  await page.getByLabel("Saved mails").setInputFiles(eml("madrid", "Build 2 guards.", 1));
  await expect(regions(page)("Spain")).toContainText("Build 2 guards");
});
