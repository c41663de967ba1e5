// What you see is what is judged.

import { CAMPAIGN, VOYAGE } from "./cases";
import { expect, test } from "./referee";

test("a worked dispute is one move, with every ship in view and no attempt to come alive", async ({
  referee,
  page,
}) => {
  await referee.openDispute("armada", "6.53");
  await expect(referee.steps).toHaveCount(1);
  await expect(page.getByRole("button", { name: /^Dreadnought, in/ })).toBeInViewport();
  await referee.tap(/^Charles, in/, "Remove Charles");
  await expect(referee.sentence).not.toContainText("Charles");
  await referee.rules("Legal");
});

test("a ruling names the earlier step that decided it", async ({ referee, page }) => {
  await referee.openDispute("main", "5.84/load");
  await expect(page.getByRole("group", { name: "What came before" })).toContainText("sends a shore party");
});

test("a kept map does not spoil a worked dispute", async ({ referee, page }) => {
  await referee.openDispute("main", "5.84/load");
  const ruled = await referee.ruling.innerText();
  await referee.openFile(
    VOYAGE.replace("[position]", '[given]\nneighbours.hill = ["cape"]\n[position]').replace(
      "bay = {},",
      "bay = {}, cape = {},",
    ),
  );
  await referee.tap("Share, save and more", /^Keep the map/);
  await expect(page.locator(".notice")).toBeVisible();
  await referee.openDispute("main", "5.84/load");
  await expect(referee.ruling).toHaveText(ruled, { useInnerText: true });
});

test("an edit in turn 4 takes effect from there, and changing the past lists what it changes", async ({
  referee,
  page,
}) => {
  await referee.openFile(CAMPAIGN);
  await expect(page.getByRole("heading", { name: "Turn 3" })).toBeVisible();
  await referee.tap("Earlier step", /^Italy £300/);
  await referee.drum(page.getByRole("button", { name: "Spaces: more" }), 4);
  await referee.settled();
  await expect(referee.steps).toHaveCount(9);
  await expect(referee.steps.nth(6)).toContainText("The table is changed");
  await expect(page.getByRole("textbox", { name: "Spaces", exact: true })).toHaveValue("4");
  await expect(page.getByRole("button", { name: /^Italy £300/ })).toBeVisible();
  await referee.tap("Change the past");
  await referee.type("Income", "1");
  await referee.tap("Done");
  await expect(page.getByRole("group", { name: "What that changed" })).toContainText("Step 9 is no longer legal");
  await referee.tap("Undo that change");
  await expect(referee.steps.last().getByRole("img")).toHaveAccessibleName("Legal");
});

test("what can be changed only from the start is put to the referee", async ({ referee, page }) => {
  await referee.openDispute("armada", "10.14");
  await referee.tap("Share, save and more", "Facts from the rulebook");
  await referee.unfold("Cities");
  await referee.press(page.locator(".keyed summary"));
  await referee.answer("Fortress", "Yes");
  await expect(page.getByRole("dialog", { name: "Change the past?" })).toContainText(/Step \d/);
  await referee.tap("Cancel", "Done");
  expect(await referee.kept()).toEqual({});
});

test("a tile that a ship has used is found to be illegally laid, and the move stands until then", async ({
  referee,
  page,
}) => {
  await referee.openFile(VOYAGE);
  await referee.tap("After", /^Hill/, "Illegally laid", "Done");
  await expect(referee.steps).toHaveText([/sails/, /Hill is found to be illegally laid/]);
  await expect(referee.steps.first().getByRole("img")).toHaveAccessibleName("Legal");
  await expect(page.locator("main")).toContainText(/Ship A has used Hill/);
});

test("an assumption makes the verdict conditional until it is answered", async ({ referee }) => {
  await referee.openFile(CAMPAIGN.replace("spaces = 0, ", "").replace(/\[\[step\]\]\ndo = "end-turn"[^]*/, ""));
  await referee.rules("Legal, on an assumption");
  await expect(referee.ruling).not.toContainText("You told us");
  await referee.type("Italy, spaces", "0");
  await referee.rules("Legal$", "You told us");
});
