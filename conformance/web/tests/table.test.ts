// The pictures, the sentence, the ruling and the steps.

import { LOAN, SIGHTING } from "./cases";
import { expect, test, type Referee } from "./referee";

test("a question opens a worked dispute, with its pieces lit", async ({ referee, page }) => {
  await referee.ask("can shallow ships intercept");
  await referee.tap(/^Armada · 6\.58/i);
  await referee.rules("Illegal", "Disdain may not attack", "Shallow-draft ships cannot attack in an interception");
  await expect(page.getByRole("button", { name: /^Disdain, in/ })).toHaveClass(/lit/);
  await expect(page.getByRole("button", { name: /^Revenge, in/ })).not.toHaveClass(/lit/);
});

test("a counter is dragged out of range, and that is undone and redone", async ({ referee, page }) => {
  await referee.openFile(SIGHTING);
  await referee.rules("Legal", "spots San Martin");
  await expect(page.locator(".counter.english")).toHaveCount(1);
  await referee.drag(page.getByRole("button", { name: "Revenge, in 1010" }), referee.hex("0810"));
  await expect(page.getByRole("button", { name: "Revenge, in 0810" })).toBeVisible();
  await referee.rules("Illegal", "6.5");
  await referee.tap("Undo");
  await referee.rules("Legal");
  await referee.tap("Redo");
  await referee.rules("Illegal");
});

test("the map pans and zooms", async ({ referee, page }) => {
  await referee.openFile(SIGHTING);
  const counter = page.getByRole("button", { name: /^Revenge, in/ });
  const first = await counter.boundingBox();
  await referee.drag(referee.hex("0911"), referee.hex("1111"));
  expect((await counter.boundingBox())?.x).toBeGreaterThan((first?.x ?? Infinity) + 50);
  await page.getByRole("button", { name: "Zoom out" }).click();
  await expect.poll(async () => (await counter.boundingBox())?.width).toBeLessThan((first?.width ?? 0) * 0.8);
});

test("an empty table takes a counter, a city and a siege, and each asks for what matters", async ({
  referee,
  page,
}) => {
  await referee.tap("Empty table", "Add piece", "Add English army", "Add");
  await expect(page.getByRole("alert")).toContainText("Still to give: strength");
  await referee.type(/^Strength/, "6, 3");
  await referee.type("Name", "Garrison");
  await referee.tap("Add", "Done");
  await expect(page.getByRole("button", { name: "Garrison, in 1010" })).toContainText("6");
  await referee.press(referee.hex("1111"));
  await referee.tap("Add City or port", "Add");
  await referee.type("Name", "Corunna");
  await expect(page.getByRole("button", { name: "Corunna, a city in 1111" })).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Hex", exact: true })).toHaveValue("1111");
  await referee.tap("Done");
  await referee.press(referee.hex("0911"));
  await referee.tap("Add Siege", "Spain", "Add");
  await expect(page.getByRole("alert")).toContainText("begun from");
});

test("a piece shows what it may do, and why it may not do the rest", async ({ referee, page }) => {
  await referee.openDispute("main", "5.84/load");
  await referee.tap("Ship A", "What it may do");
  await expect(
    page.getByRole("button", { name: /shore party of Ship A comes back.*away for a full round.*Illegal/ }),
  ).toBeVisible();
  await referee.tap(/^Ship A sails by way of Hill/);
  await referee.rules("Undecided", "while its party is away");
});

test("a hex beside the chosen ship is a move, once its moves are asked for", async ({ referee, page }) => {
  await referee.openFile(SIGHTING);
  await referee.tap("San Martin, in 1012");
  await referee.press(referee.hex("1112"));
  await expect(page.getByRole("heading", { name: "Hex 1112" })).toBeVisible();
  await expect(referee.sentence).toContainText("tries to spot");
  await referee.tap("Done", "San Martin, in 1012", "What it may do");
  await expect(page.locator(".halo.legal")).toHaveCount(6);
  await referee.press(page.locator(".halo.legal"));
  await expect(referee.sentence).toContainText("San Martin sails to");
  await referee.rules("Legal");
});

test("a Spanish Main ship is dragged to another tile", async ({ referee, page }) => {
  await referee.openDispute("main", "5.84/load");
  await referee.tap("Start");
  await referee.drag(page.getByRole("button", { name: "Ship A", exact: true }), page.locator("[data-toc=landfall]"));
  await expect(page.locator("[data-toc=landfall]").getByRole("button", { name: "Ship A" })).toBeVisible();
});

test("Colony Quest has ledgers, treaties and clocks, and a reading is switched beside the ruling", async ({
  referee,
  page,
}) => {
  await referee.openDispute("colony", "peace/b");
  await referee.rules("Legal", "Spain pays France £37.50");
  await referee.press(page.getByRole("radio", { name: /rounded down/ }));
  await expect(referee.ruling.getByRole("listitem").last()).toHaveText("Spain pays France £37 in tribute.");
  await referee.tap("After");
  await expect(page.getByRole("button", { name: /^Spain £113/ })).toBeVisible();
  await referee.tap("Treaties");
  await expect(page.locator(".treaties")).toContainText("Tribute of 25% Spain to France");
  await referee.tap("Clocks");
  await expect(page.locator(".timeline")).toContainText("through turn 9");
});

test("adding one ship leaves the opening navies afloat", async ({ referee, page }) => {
  await referee.openDispute("colony", "expense/guard");
  await referee.tap(/^Italy £/);
  await referee.unfold("Ships");
  await referee.tap("Add ship", "Cruiser", "Add", "Done");
  await expect(page.getByRole("button", { name: /^Italy .* 10 ships/ })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Britain .* 33 ships/ })).toBeVisible();
});

test("a missing fact is answered on the spot, and the answer can be changed", async ({ referee }) => {
  await referee.openFile(LOAN);
  await referee.tap(/^Change the kind of move/, /^Give/);
  await referee.rules("Undecided", "Whether the rulebook lets one player give money");
  await referee.tap("Yes");
  await referee.rules("Legal");
  await referee.tap("No");
  await referee.rules("Illegal");
});

test("steps are added, gone back through, amended and removed, with dice typed or rolled", async ({ referee }) => {
  await referee.openFile(SIGHTING);
  await referee.tap("Add next step", /^Intercept /);
  await referee.rules("Unfinished", "meeting hex");
  await referee.tap(/^Meeting hex/);
  await referee.type("Hex number", "1011");
  await referee.rules("Legal", "San Martin intercepted");
  await referee.tap("Earlier step", /^Die/, "2");
  await expect(referee.steps.last().getByRole("img")).toHaveAccessibleName("Illegal");
  await referee.tap(/^Die/, "Roll for me");
  await expect(referee.steps.first()).toContainText(/rolls [1-6].*rolled/);
  await referee.tap("Later step");
  await expect(referee.sentence).toContainText("intercept");
  await referee.tap("All of this step", "Remove this step");
  await expect(referee.steps).toHaveCount(1);
});

test("a renamed piece is renamed in the steps too", async ({ referee }) => {
  await referee.openFile(SIGHTING);
  await referee.tap("San Martin, in 1012");
  await referee.type("Name", "N.S. del Rosario");
  await referee.rules("Legal", "spots N.S. del Rosario");
});

test("the sheets are browsed by topic, and the charts are tables", async ({ referee, page }) => {
  await referee.press(page.getByRole("link", { name: "Treasure", exact: true }));
  await referee.press(page.getByRole("link", { name: "Readings and cases" }).last());
  await expect(page.getByRole("main")).toContainText("How long is the full round");
  await referee.press(page.locator(".cases a").last());
  await referee.press(page.locator(".steps li button").last());
  await expect(referee.ruling).toBeVisible();
  await referee.visit("/charts/colony");
  await expect(page.getByRole("row", { name: /^Cruiser.*220/ }).first()).toBeVisible();
});

async function addShip(referee: Referee, side: string): Promise<void> {
  await referee.tap(`Add ${side} ship`, "Deep draft");
  await referee.type("Strength at each step", "6, 3");
  await referee.tap("Add");
}

test("an interception is set up from an empty table, with its ships made in the sentence", async ({ referee }) => {
  await referee.tap("Empty table", "Choose a move", /^Intercept /, /^Target/);
  await addShip(referee, "Spanish");
  await referee.tap(/^Interceptors/);
  await addShip(referee, "English");
  await referee.tap("Done", /^Meeting hex/);
  await referee.type("Hex number", "1010");
  await referee.rules("Undecided", "munitions of English ship");
  await referee.type("English ship, munitions", "2");
  await referee.rules("Legal", "Spanish ship intercepted");
});

test("a port that is named in the sentence is made, and the ruling asks whose it is", async ({ referee }) => {
  await referee.tap("Empty table", "Choose a move", /^Lay up/, /^Ports/);
  await referee.type("Name another place", "Corunna");
  await referee.tap("Add", "Done", /^Ports: which ships/);
  await addShip(referee, "Spanish");
  await referee.tap("Done");
  await expect(referee.sentence).toContainText("Spanish ship lays up in Corunna");
  await referee.answer(/^Corunna, whose/, "Spanish");
  await referee.rules("Legal", "You told us");
});

test("two stacks of eight with troops aboard, through to the losses, take 25 taps at most", async ({
  referee,
  page,
}) => {
  await referee.tap("Empty table", "Add piece");
  for (const side of ["English", "Spanish"]) {
    await referee.tap(`Add ${side} ship`, "Deep draft");
    await referee.type("How many", "8");
    await referee.type("Strength at each step", "6, 3");
    await referee.type("Transport Capacity", "4, 2");
    await referee.type(/^Strength of the troops/, "4");
    await referee.tap("Add");
    await expect(page.getByRole("group", { name: "The stack" }).getByRole("button")).toHaveCount(16);
    if (side === "English") await referee.press(referee.hex("1110"));
  }
  await referee.tap(/^Attack 1010/);
  await referee.tap("Enter a combat result", /^Losses/, "Add English ship 2", "Done");
  await referee.rules("Illegal", "6.33");
  await referee.press(page.locator(".remedies button"));
  await referee.rules("Legal");
  console.log(`${referee.taps} taps`);
  expect(referee.taps).toBeLessThanOrEqual(25);
});

test("a whole stack is chosen at once, and one answer serves for all its ships", async ({ referee }) => {
  const ships = [1, 2, 3].map(
    (nth) => `e${nth} = { nation = "english", kind = "deep-draft", hex = "1010", strength = 5 }\n`,
  );
  await referee.openFile(SIGHTING.replace(/revenge = .*\n/, ships.join("")));
  await referee.tap(
    "Add next step",
    /^Intercept /,
    /^Interceptors/,
    "All 3 English ships in 1010",
    "Done",
    /^Meeting hex/,
  );
  await referee.type("Hex number", "1011");
  await expect(referee.sentence).toContainText("E1, E2 and E3");
  await referee.type(/munitions.*, for all 3/i, "2");
  await referee.rules("Legal", "San Martin intercepted");
});

test("troops that are dropped on a ship are aboard it", async ({ referee, page }) => {
  await referee.openFile(
    SIGHTING.replace("[[step]]", 'foot = { nation = "english", kind = "land", hex = "1111", strength = 2 }\n[[step]]'),
  );
  await referee.drag(
    page.getByRole("button", { name: /^Foot, in/ }),
    page.getByRole("button", { name: /^Revenge, in/ }),
  );
  await expect(page.getByRole("button", { name: "Foot, aboard Revenge" })).toBeVisible();
});

test("an arrival is set up from an empty table", async ({ referee, page }) => {
  await referee.press(page.getByRole("button", { name: "Empty table" }).last());
  await referee.tap("Choose a move", /^Land Ho!/, /^Ship/, "Add A ship for Blue", /^Tile/, "Add A tile");
  await referee.rules("Invalid", "Blue, who is not to play");
  await referee.tap(/^Ship: Ship/, "Add A ship for Red");
  await referee.rules("Undecided", "edge");
  await referee.tap("Yes");
  await referee.rules("Legal");
});

test("the opening navies are picked from by nation", async ({ referee, page }) => {
  await referee.press(page.getByRole("button", { name: "Empty table" }).nth(1));
  await referee.tap("Choose a move", /^Fire a shot/, /^Firer/, "Italy");
  await expect(page.locator(".options > button")).toHaveCount(9);
  await referee.tap("Italy Battleship 2");
  await expect(referee.sentence).toContainText("Italy Battleship 2 fires");
});

test("a step is put before the first", async ({ referee }) => {
  await referee.openFile(LOAN);
  await referee.tap("All of this step", "Add a step before this", /^End the turn/);
  await expect(referee.steps).toHaveText([/The turn passes/, /Red lends/]);
});
