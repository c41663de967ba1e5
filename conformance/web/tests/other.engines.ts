// A dispute is settled in Firefox and in WebKit, which is Safari's engine, from a disk and from a host.
// These are the system's own browsers. WebKit needs a display, such as that of `xvfb-run`.

import { execFileSync, spawn } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { serve } from "./referee";

interface Driven {
  visit(url: string): Promise<unknown>;
  /** The value of an expression in the page. */
  run(script: string): Promise<unknown>;
  close(): Promise<unknown>;
}

async function openFirefox(): Promise<Driven> {
  const executablePath = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"]).toString().trim();
  // Playwright drives only its own build of Firefox.
  const browser = await launch({ browser: "firefox", executablePath, timeout: 0 });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return { visit: (url) => page.goto(url), run: (script) => page.evaluate(script), close: () => browser.close() };
}

async function openWebKit(): Promise<Driven> {
  const free = await serve();
  free.close();
  const { port } = new URL(free.url);
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const send = async (method: string, path: string, body?: object): Promise<unknown> => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body ? JSON.stringify(body) : null });
    const { value } = (await reply.json()) as { value: unknown };
    if (!reply.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
    const { sessionId } = (await send("POST", "/session", { capabilities: {} })) as { sessionId: string };
    return {
      visit: (url) => send("POST", `/session/${sessionId}/url`, { url }),
      run: (script) => send("POST", `/session/${sessionId}/execute/sync`, { script: `return ${script}`, args: [] }),
      close: () => send("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}

const TYPE_SEVEN = `[document.querySelector(".sentence input")].map((field) => {
  field.value = "7";
  return field.dispatchEvent(new Event("input"));
})`;

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`${name} settles a dispute from a disk and from a host, and keeps it`, async () => {
    test.slow();
    const [host, browser] = [await serve(), await open()];
    const shows = (words: string): Promise<void> =>
      expect
        .poll(() => browser.run('document.getElementById("page").innerText'), { timeout: 120_000 })
        .toContain(words);
    try {
      for (const url of [pathToFileURL(resolve("dist/index.html")).href, host.url]) {
        await browser.visit(`${url}#/clause/main/3.3`);
        await shows("Open a dispute");
        await browser.run('document.querySelector(".column > .primary").click()');
        await shows("may not lend");
        await browser.run(TYPE_SEVEN);
        await shows("may not lend 7 silver");
        await shows("Kept in this browser");
        await browser.visit("about:blank");
        await browser.visit(url);
        await shows("may not lend 7 silver");
      }
    } finally {
      host.close();
      await browser.close();
    }
  });
}
