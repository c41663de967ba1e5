// A seeded referee who taps, double-taps, types, reloads and opens a second tab at random.

import { inflateSync } from "node:zlib";
import type { Locator } from "@playwright/test";
import { CAMPAIGN, SIGHTING, VOYAGE } from "./cases";
import { expect, Referee, test } from "./referee";

const SEED = Number(process.env.SEED ?? 1);
const ACTS = Number(process.env.ACTS ?? 30);
const TYPED = ["0", "2", "7", "1011", "4, 2", "-1", "Corunna", "red", "é <b>", ""];
/** These leave the table or the browser, or are what the test itself uses. */
const SPARED = /Print|Share a link|Save|desk|Undo|Redo|Keep the map/;

async function keptText(referee: Referee): Promise<string | undefined> {
  await referee.settled();
  const id = await referee.page.evaluate(() => (history.state as { table: string }).table);
  return (await referee.kept())[id];
}

function addressed({ page }: Referee): string {
  const [, data] = /#v1\.\d*\.(.+)/.exec(page.url()) ?? [];
  return data ? inflateSync(Buffer.from(data, "base64url")).toString() : "";
}

const shown = (referee: Referee): Promise<string[]> => referee.steps.allTextContents();

async function travel(referee: Referee, keys: string): Promise<void> {
  await referee.page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
  await referee.page.keyboard.press(keys);
}

for (const [nth, [name, text]] of Object.entries({ SIGHTING, CAMPAIGN, VOYAGE }).entries()) {
  test(`nothing is lost in ${name}, with seed ${SEED}`, async ({ referee, page, context }) => {
    test.slow();
    let state = SEED * 7919 + nth;
    const below = (limit: number): number => (state = (state * 48271) % 2147483647) % limit;
    const any = async (who: Referee, kind: string): Promise<Locator | undefined> => {
      const front = await who.front();
      const all = front
        .locator(kind)
        .filter({ visible: true, hasNotText: SPARED })
        .and(front.locator(":not(.bar *, .notice *, :disabled)"));
      const count = await all.count();
      return count ? all.nth(below(count)) : undefined;
    };
    const act = async (who: Referee, kind: string): Promise<boolean> => {
      const target = await any(who, kind === "type" ? "input.text, input.number" : "button, summary");
      if (!target) return false;
      const repeats = (await target.getAttribute("data-repeats")) !== null;
      const notice = who.page.getByRole("button", { name: "Dismiss" });
      if (await notice.count()) await notice.dispatchEvent("click", {}, { timeout: 1000 }).catch(() => undefined);
      if (kind === "type") {
        await target.fill(TYPED[below(TYPED.length)] ?? "");
        await who.page.keyboard.press("Enter");
      } else await who.drum(target, kind === "double" && !repeats ? 2 : 1);
      return true;
    };

    await referee.openFile(text);
    await expect(referee.ruling).toBeVisible();
    let edits = 0;
    for (let count = 0; count < ACTS || edits === 0; count++) {
      const was = await keptText(referee);
      const kind =
        ["tap", "tap", "tap", "tap", "double", "double", "double", "type", "type", "type", "reload", "tab"][
          below(12)
        ] ?? "";
      const where = `act ${count}, a ${kind}`;
      if (kind === "reload") {
        const steps = await shown(referee);
        await page.reload();
        await expect(referee.steps, where).toHaveText(steps);
        await expect(page.locator(".board")).toBeVisible();
        expect(await keptText(referee), where).toBe(was);
      } else if (kind === "tab") {
        const other = new Referee(await context.newPage(), referee.url);
        await other.visit("/");
        await other.press(other.page.locator(".kept a"));
        await other.tap("Share, save and more");
        await other.type("Title", where);
        await expect(page.getByRole("heading", { level: 1, includeHidden: true })).toHaveText(where);
        await other.page.close();
      } else if (await act(referee, kind)) {
        const now = await keptText(referee);
        if (now !== was) {
          edits++;
          // One Undo is enough only if the act was done once.
          await travel(referee, "Control+z");
          await expect.poll(() => keptText(referee), where).toBe(was);
          await travel(referee, "Control+Shift+z");
          await expect.poll(() => keptText(referee), where).toBe(now);
        }
      }
      const kept = await keptText(referee);
      await expect.poll(() => addressed(referee), where).toBe(kept);
      await referee.expectPlain(where);
    }
    expect(Object.keys(await referee.kept())).toHaveLength(1);
  });
}
