// A host for dist/, and a referee who uses the page.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { expect, test as base, type Locator, type Page } from "@playwright/test";

const FOLDER = "/some/club/referee/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export interface Host {
  url: string;
  /** Goes after the service worker's script, to make it another version. */
  suffix: string;
  close(): void;
}

export async function serve(): Promise<Host> {
  const server = createServer((request, response) => {
    const file = request.url === FOLDER ? "index.html" : (request.url ?? "").replace(FOLDER, "");
    readFile(`dist/${file.replaceAll("/", "-")}`).then(
      (body) =>
        response
          .writeHead(200, { "content-type": TYPES[extname(file)] })
          .end(file === "offline.js" ? body.toString() + host.suffix : body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = {
    suffix: "",
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}

/** The page takes a tap that comes sooner than this, in the same place, for a slip of the finger. */
const BETWEEN_TAPS_MS = 480;

/** Backticks, flags, `key=value`, dotted keys, a clause's `topic/part`, and what a script prints when it goes wrong. */
const RAW =
  /.*(`|--\w|\w=\w|\b(given|position|step)\.[a-z]|\b(chips|peace|expense|naval|land|bonus|victory|start|[\d.]+\d)\/[a-z]|expected [=.]|\(line \d|undefined|\[object|NaN|[{}]|\([e+]?s\)).*/;

type Name = string | RegExp;

export class Referee {
  /** Each press counts as one, and so does each field that is typed in. */
  taps = 0;
  #tapped = 0;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  get ruling(): Locator {
    return this.page.getByRole("region", { name: "The ruling" });
  }

  get figure(): Locator {
    return this.page.getByRole("status", { name: "The answer" });
  }

  get sentence(): Locator {
    return this.page.locator(".sentence");
  }

  get steps(): Locator {
    return this.page.getByRole("region", { name: "Steps" }).getByRole("listitem");
  }

  /** Whatever is on top: a dialog, or the chosen piece's panel, or else the page. */
  async front(): Promise<Locator> {
    await this.settled();
    for (const layer of ["dialog", ".inspector"])
      if (await this.page.locator(layer).count()) return this.page.locator(layer).last();
    return this.page.locator("body");
  }

  async settled(): Promise<void> {
    await expect(this.page.locator("[aria-busy=true]")).toHaveCount(0);
  }

  async expectPlain(where: string): Promise<void> {
    await this.settled();
    expect.soft(RAW.exec(await this.page.locator("#page").innerText())?.[0], where).toBeUndefined();
  }

  async press(target: Locator): Promise<void> {
    this.taps++;
    await this.pause();
    await target.first().tap();
    this.#tapped = Date.now();
  }

  async pause(): Promise<void> {
    await this.page.waitForTimeout(Math.max(this.#tapped + BETWEEN_TAPS_MS - Date.now(), 0));
  }

  /** Taps one spot several times, a tenth of a second apart by the clock of the events, however slow the machine is. */
  async drum(target: Locator, times = 2): Promise<void> {
    await this.pause();
    await target.first().tap({ trial: true });
    const box = await target.first().boundingBox();
    if (!box) throw new Error("it is not in view");
    const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left", clickCount: 1 } as const;
    const [device, began] = [await this.page.context().newCDPSession(this.page), Date.now() / 1000];
    for (let nth = 0; nth < times; nth++) {
      for (const type of ["mousePressed", "mouseReleased"] as const)
        await device.send("Input.dispatchMouseEvent", { type, ...spot, timestamp: began + nth / 10 });
    }
    this.#tapped = Date.now() + times * 100;
  }

  /** The text of each game that the browser keeps, by its id. */
  kept(): Promise<Record<string, string>> {
    return this.page.evaluate(async () => {
      const done = <T>(request: IDBRequest<T>): Promise<T> =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("referee-games"));
      const games = (await done(database.transaction("games").objectStore("games").getAll())) as {
        id: string;
        text: string;
      }[];
      database.close();
      return Object.fromEntries(games.map(({ id, text }) => [id, text]));
    });
  }

  /** Taps buttons by their names, one after another. */
  async tap(...names: Name[]): Promise<void> {
    for (const name of names) await this.press((await this.front()).getByRole("button", { name, exact: true }));
  }

  /** Taps an answer among those of one field. */
  async answer(field: Name, name: Name): Promise<void> {
    await this.press(
      (await this.front()).getByRole("group", { name: field, exact: true }).getByRole("button", { name, exact: true }),
    );
  }

  async unfold(name: string): Promise<void> {
    await this.press((await this.front()).locator("summary", { hasText: name }));
  }

  async type(name: Name, text: string): Promise<void> {
    this.taps++;
    const field = (await this.front()).getByRole("textbox", { name, exact: true }).first();
    await field.fill(text);
    await field.press("Enter");
  }

  async ask(question: string): Promise<void> {
    this.taps++;
    await this.page.getByRole("searchbox").fill(question);
    await expect(this.page.locator(".result, .silent").first()).toBeVisible();
    await this.settled();
  }

  async visit(fragment: string): Promise<void> {
    await this.page.goto(`${this.url}#${fragment}`);
  }

  async openDispute(game: string, clause: string): Promise<void> {
    await this.visit(`/clause/${game}/${encodeURIComponent(clause)}`);
    await this.tap("Open a dispute");
    await expect(this.ruling).toBeVisible();
  }

  async openFile(text: string | Buffer, name = "game.toml"): Promise<void> {
    await this.visit("/");
    await this.page
      .getByLabel("Open a file")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  async savedFile(): Promise<string> {
    const download = this.page.waitForEvent("download");
    await this.tap("Share, save and more", "Save as a file");
    return readFile(await (await download).path(), "utf8");
  }

  async link(): Promise<string> {
    await this.tap("Share, save and more", "Share a link");
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.tap("Done");
    return link;
  }

  async drag(piece: Locator, to: Locator): Promise<void> {
    const middle = async (target: Locator): Promise<{ x: number; y: number }> => {
      const box = await target.boundingBox();
      if (!box) throw new Error("it is not in view");
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    await this.settled();
    await this.pause();
    const [from, end] = [await middle(piece), await middle(to)];
    const device = await this.page.context().newCDPSession(this.page);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const part of [0.3, 0.6, 1]) {
      const point = { x: from.x + (end.x - from.x) * part, y: from.y + (end.y - from.y) * part };
      await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    // The finger rests before it lifts. Chromium would take a flick for a fling, and spend the next tap on stopping it.
    await this.page.waitForTimeout(300);
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    this.taps++;
  }

  hex(number: string): Locator {
    return this.page.locator(`[data-hex="${number}"]`).last();
  }

  async rules(verdict: string, ...words: Name[]): Promise<void> {
    for (const each of words) await expect(this.ruling).toContainText(each);
    await expect(this.ruling.getByRole("heading", { level: 2 })).toHaveText(new RegExp(`^${verdict}`));
  }
}

/** Every test also fails on a script error, a breach of the page's policy, or a request to anywhere else. */
export const test = base.extend<{ referee: Referee }, { host: Host }>({
  host: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const host = await serve();
      await use(host);
      host.close();
    },
    { scope: "worker" },
  ],
  referee: async ({ page, host }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^(data:|blob:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
    await page.goto(host.url);
    await use(new Referee(page, host.url));
    expect(faults).toEqual([]);
  },
});

export { expect };
