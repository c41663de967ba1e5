// Every verb, clause and worked dispute is shown without an identifier.

import { expect, test } from "./referee";

for (const [at, game] of ["armada", "colony", "main"].entries()) {
  test(`every clause of ${game} and its dispute read in words`, async ({ referee, page }) => {
    test.slow();
    await referee.visit(`/sheet/${game}`);
    await expect(page.locator(".clause").first()).toBeVisible();
    const links = await page
      .getByRole("link", { name: "Readings and cases" })
      .evaluateAll((all) => all.map((link) => (link as HTMLAnchorElement).hash));
    expect(links.length).toBeGreaterThan(10);
    for (const link of links) {
      await page.evaluate((hash) => (location.hash = hash), link);
      await page.locator(".column > .card").first().waitFor();
      await referee.expectPlain(link);
      const open = page.locator(".column > .primary");
      if (!(await open.count())) continue;
      await open.dispatchEvent("click");
      await page.locator(".move").waitFor();
      await referee.expectPlain(`the dispute of ${link}`);
    }
  });

  test(`every question of ${game} has a card that answers its example in words`, async ({ referee, page }) => {
    test.slow();
    await referee.visit(`/ask/${game}`);
    await page.locator(".cases a").first().waitFor();
    for (const link of await page
      .locator(".cases a")
      .evaluateAll((all) => all.map((a) => (a as HTMLAnchorElement).hash))) {
      await referee.visit(link.slice(1));
      await referee.figure.locator(".answer").waitFor();
      await referee.expectPlain(link);
      await page.getByRole("button", { name: "Show an example" }).dispatchEvent("click");
      await expect(page.getByRole("button", { name: "Clear", exact: true }).last()).toBeVisible();
      await referee.expectPlain(`the example of ${link}`);
      await expect(referee.figure, link).toContainText("The answer, under");
    }
  });

  test(`every verb of ${game} has a sentence and a form`, async ({ referee, page }) => {
    test.slow();
    await referee.press(page.getByRole("button", { name: "Empty table" }).nth(at));
    await referee.tap("Choose a move");
    const verbs = await page.locator(".options b").allInnerTexts();
    expect(verbs.length).toBeGreaterThan(20);
    await expect(page.getByRole("heading", { name: "Other" })).toHaveCount(0);
    for (const verb of verbs) {
      await page.locator(".options b").getByText(verb, { exact: true }).dispatchEvent("click");
      await expect(page.locator(".verb")).toHaveText(verb);
      await page.getByLabel("All of this step").dispatchEvent("click");
      await expect(page.getByRole("textbox", { name: "Note" })).toBeVisible();
      await referee.expectPlain(verb);
      await page.keyboard.press("Escape");
      await page.locator(".verb").dispatchEvent("click");
    }
  });
}

test("the licences are shown as their owners wrote them", async ({ referee, page }) => {
  await referee.visit("/about");
  await page.getByText("Licences of its libraries and fonts").click();
  await expect(page.locator(".licences")).toContainText("Copyright © WHATWG");
});
