// The answer comes first: a question as a card.

import { readFile } from "node:fs/promises";
import { expect, test } from "./referee";

test("a search opens on its question, and the figure follows each edit and the switch", async ({ referee, page }) => {
  await referee.ask("when does my besieged port fall");
  await expect(referee.figure).toContainText("fill in");
  await referee.answer("The port is a fortress", "No");
  await referee.type(/besieging troops came/, "3");
  await referee.type(/besieging ships entered/, "4");
  await expect(referee.figure).toContainText("turn 6");
  await referee.tap(/besieging ships entered: more/);
  await expect(referee.figure).toContainText("turn 7");
  const figure = await referee.figure.innerText();
  await referee.press(page.getByRole("radio", { checked: false }));
  await expect(referee.figure).not.toHaveText(figure, { useInnerText: true });
  await referee.settled();
  const switched = await referee.figure.innerText();
  await page.reload();
  await expect(referee.figure).toHaveText(switched, { useInnerText: true });
});

test("the troops that two stacks of eight must lose take six taps at most", async ({ referee }) => {
  await referee.ask("how many troops are lost when their ships sink");
  await referee.type(/^Transport Capacity/, "27");
  await referee.type(/^Strength of each/, "4 4 4 4, 4,4 4 4");
  await expect(referee.figure).toContainText(/\b5\b/);
  expect(referee.taps).toBeLessThanOrEqual(6);
});

test("when the sheet is silent, that is said first", async ({ referee, page }) => {
  await referee.ask("how many movement points does a galleon have");
  await expect(page.locator("main h2").first()).toContainText("rulebook stands");
  await expect(referee.figure).toHaveCount(0);
});

test("a question's link of version 1 opens, even as mail mangles it", async ({ referee, page }) => {
  const link = (await readFile("../tests/links/question-1.txt", "utf8")).trim();
  for (const sent of [link, link.replace(/.{20}$/, "%0A$&%3E.")]) {
    await referee.visit(sent);
    await expect(referee.figure).toContainText("turn 6");
    await expect(page.getByRole("textbox", { name: /troops came/ })).toHaveValue("3");
  }
  await referee.visit(link.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("cut short");
});
