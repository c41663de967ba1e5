// Ten disputes, written in players' words by a model that had not seen the page. Each prints its taps.

import { expect, test, type Referee } from "./referee";

const MOST_TAPS = 12;

/** Asks in players' words, and opens the clause's dispute from among the first three results. */
async function find(referee: Referee, question: string, clause: RegExp): Promise<void> {
  await referee.ask(question);
  await referee.settled();
  await referee.press(referee.page.locator(".result:nth-child(-n+3) .result-main", { hasText: clause }));
  await expect(referee.ruling).toBeVisible();
}

const goTo = (referee: Referee, step: number): Promise<void> =>
  referee.press(referee.steps.nth(step - 1).getByRole("button"));

test.afterEach(({ referee }, { title }) => {
  console.log(`${referee.taps} taps: ${title}`);
  expect(referee.taps).toBeLessThanOrEqual(MOST_TAPS);
});

test("eleven points of soldiers aboard, and a gale cuts the capacity to eight", async ({ referee }) => {
  await find(referee, "gale cut my capacity, do the soldiers aboard drown", /6\.33/);
  await goTo(referee, 1);
  await referee.tap(/^Urca, in/);
  await referee.type("Transport Capacity 1", "12");
  await referee.type("Transport Capacity 2", "8");
  await referee.press(referee.page.getByRole("button", { name: /^Tercio, in/ }));
  await referee.type("Strength 1", "11");
  await referee.tap("Done");
  await referee.rules("Illegal", "11 points of troops with a capacity of 8");
});

test("galleons and galleys roll a four to get away", async ({ referee }) => {
  await find(referee, "spanish roll to break off", /7\.43/);
  await goTo(referee, 2);
  await referee.rules("Legal", "A roll of 4 fails", "5 or more needed");
  await referee.tap(/^Units/, "Girona", "Done");
  await referee.rules("Illegal", "7.4");
});

test("two barges for a track of ten that holds four", async ({ referee }) => {
  await find(referee, "do barges take room on the Santander track", /5\.32/);
  await referee.tap(/^Lisbon value/);
  await referee.type("Activation Value", "10");
  await referee.tap("Done", /^Santa Ana/);
  await referee.type("Strength 1", "4");
  await referee.press(referee.page.getByRole("button", { name: /^San Martin, in/ }));
  await referee.tap("Barge");
  await referee.rules("Legal");
  await referee.tap("Add another like it", "Done");
  await referee.rules("Illegal", "12 naval points", "over its Activation Value of 10");
});

test("ships join a siege on turn five", async ({ referee }) => {
  await find(referee, "when does my besieged port fall", /10\.14/);
  await goTo(referee, 1);
  await referee.tap(/^Turn 4/, "Turn: more", "Done");
  await referee.rules("Legal", "will fall as England's Land Combat Phase of turn 7 ends");
});

test("a territory and tribute from Spain's conditional surrender", async ({ referee }) => {
  await find(referee, "can the victor take two terms after a surrender", /one term/i);
  await referee.tap(/^France £/);
  await referee.answer("Give its part to", "Spain");
  await expect(referee.sentence).toContainText("Spain surrenders");
  await referee.tap(/^Kind of surrender/, "Conditionally", /^Term: term F/, /^Term A/);
  await referee.rules("Illegal", "has had its one pick");
  await referee.tap(/^Term: term B/);
  await expect(referee.page.getByRole("dialog")).toContainText("25% of income over 2 turns");
});

test("a battleship on half its hits fires, and runs two zones", async ({ referee }) => {
  await find(referee, "is my battleship crippled at half", /Naval \(crippled/);
  await referee.rules("Legal", "NG 2");
  await referee.tap("Add next step", /^Move a fleet/, /^Nation/, "France", /^Fleet/, "Hoche");
  await referee.type("Sea zones", "2");
  await referee.rules("Illegal", "crippled");
});

test("allying again a turn after aid was refused", async ({ referee, page }) => {
  await find(referee, "ally refused me aid, can we ally again", /refused aid/);
  await referee.tap("After");
  await expect(page.getByRole("button", { name: /^Britain £0 4 chips/ })).toBeVisible();
  await referee.tap("Add next step", /^Form an alliance/);
  await referee.rules("Illegal", "turn 8");
});

test("one functional card and two modifiers before sailing home", async ({ referee }) => {
  await find(referee, "do modifiers count in my hand when sailing home", /5\.86 \(cards/);
  await referee.rules("Legal", "draws 2 cards and holds 3 Functional Cards and 2 Modifiers");
});

test("lending a partner four silver, or carrying his chest", async ({ referee, page }) => {
  await find(referee, "lend my partner silver", /3\.3/);
  await referee.type("Silver", "4");
  await referee.rules("Illegal", "may not lend 4 silver");
  await referee.press(page.getByRole("link", { name: "Back" }));
  await find(referee, "carry his chest home in my hold", /5\.84 \(carry/);
  await goTo(referee, 2);
  await referee.rules("Illegal", "may not carry 1 chest");
});

test("a challenger declines, and takes more damage than it can", async ({ referee }) => {
  await find(referee, "must I strike my colours", /5\.62/);
  await referee.type("Damage", "2");
  await referee.rules("Legal", "keeps its colours", "other 1 damage");
  await referee.tap("Add striking colours");
  await referee.rules("Illegal", "strike");
});
