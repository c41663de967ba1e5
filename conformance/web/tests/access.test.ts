// Axe and the width of every screen, and a dispute by keyboard alone.

import type { Locator } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { SIGHTING } from "./cases";
import { expect, test } from "./referee";

for (const colorScheme of ["light", "dark"] as const) {
  for (const width of [360, 1280]) {
    test(`axe finds nothing serious in ${colorScheme} at ${width} px, and nothing is too wide`, async ({
      referee,
      page,
    }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 760 });
      const check = async (screen: string): Promise<void> => {
        await referee.settled();
        await expectAccessible(page, screen, width);
      };
      await check("the first screen");
      await referee.ask("shore party");
      await check("results");
      for (const screen of [
        "/sheet/main/treasure",
        "/clause/armada/10.14",
        "/charts/colony",
        "/ask/colony",
        "/about",
      ]) {
        await referee.visit(screen);
        await check(screen);
      }
      await referee.openDispute("armada", "10.14");
      await check("Armada");
      await referee.tap(/^Tercio, in/);
      await check("a counter");
      await referee.tap("Done", "Share, save and more");
      await check("the menu");
      await referee.tap("Done");
      await referee.openDispute("main", "5.84/load");
      await check("Spanish Main");
      await referee.openDispute("colony", "peace/b");
      await check("Colony Quest");
      await referee.tap("Treaties", /^Nation:/);
      await check("a picker");
    });
  }
}

test("a dispute is changed by keyboard alone", async ({ referee, page }) => {
  const reach = async (target: Locator): Promise<void> => {
    await target.waitFor();
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error("Tab never reaches it");
  };
  await referee.openFile(SIGHTING);
  const die = page.getByRole("button", { name: /^Die/ });
  await reach(die);
  await page.keyboard.press("Enter");
  await reach(page.getByRole("button", { name: "1", exact: true }));
  await page.keyboard.press("Enter");
  await expect(referee.steps).toContainText("rolls 1");
  await expect(die).toBeFocused();
  await reach(page.getByRole("button", { name: /^Revenge, in/ }));
  await page.keyboard.press("Enter");
  await reach(page.getByRole("textbox", { name: "Hex", exact: true }));
  await page.keyboard.type("1009\n");
  await page.keyboard.press("Escape");
  await referee.rules("Illegal");
  await page.keyboard.press("Control+z");
  await referee.rules("Legal");
});
