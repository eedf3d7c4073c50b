// A short game on each panel. Puppeteer drives it, since Playwright needs its own build of Firefox.
import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { type Browser, launch, type Page } from "puppeteer-core";
import { firefoxPath } from "../browser/support/browsers.ts";
import { type Host, startHost } from "../browser/support/host.ts";

const test = base.extend<{ site: Host; tab: Page }, { firefox: Browser }>({
  firefox: [
    async ({ headless }, use) => {
      const firefox = await launch({ browser: "firefox", executablePath: firefoxPath(), headless });
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker" },
  ],
  // A host of its own is an origin of its own, so each test starts with nothing saved.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },
  tab: async ({ firefox }, use) => {
    const tab = await firefox.newPage();
    const errors: unknown[] = [];
    tab.on("pageerror", (error) => errors.push(error));
    await tab.setViewport({ width: 1280, height: 800 });
    await use(tab);
    await tab.close();
    expect(errors).toEqual([]);
  },
});

/** Clicks the visible button whose name starts with these words. */
async function press(tab: Page, name: string): Promise<void> {
  const button = await tab.waitForFunction(
    (name) =>
      [...document.querySelectorAll("button")].find(
        (it) => it.checkVisibility() && !it.disabled && (it.ariaLabel ?? it.textContent).trim().startsWith(name),
      ),
    {},
    name,
  );
  await button
    .asElement()
    ?.toElement("button")
    .then((it) => it.click());
}

async function expectText(tab: Page, text: string | RegExp): Promise<void> {
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
  await expect.poll(() => tab.evaluate(() => document.body.innerText), { timeout: 20_000 }).toMatch(text);
}

test("Connect Four: a game is won and remembered", async ({ tab, site }) => {
  await tab.goto(`${site.url}#/connect4`);
  for (const column of "7171717") await press(tab, `Drop in column ${column}`);
  await expectText(tab, "Player 1 wins");
  await tab.reload();
  await expectText(tab, "Player 1 wins");
});

test("Connect Four: every variant is on the first screen, and a notice moves it down", async ({ tab, site }) => {
  await tab.goto(`${site.url}#/connect4`);
  for (const name of [
    "Pop Out",
    "Power Up",
    "Five in a row",
    "Drop in column 9",
    "Anvil",
    "Play the Anvil in column 9",
  ]) {
    await press(tab, name);
  }
  await expectText(tab, "plays the Anvil in column 9");
  await tab.evaluate(() => location.assign("#/connect4?moves=x"));
  await expectText(tab, "That link cannot be opened");
  const edges = (selector: string) => tab.$eval(selector, (it) => it.getBoundingClientRect().toJSON());
  const notice = await edges("#connect4 .notices");
  await expect.poll(async () => (await edges(".masthead")).top).toBeCloseTo(notice.bottom, 0);
  expect((await edges(".c4-table")).bottom).toBeLessThanOrEqual(800);
});

test("Connect Four: after one visit the engine and its book work offline", async ({ tab, site }) => {
  await tab.goto(site.url);
  await tab.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  site.close();
  await tab.reload();
  await press(tab, "Hint");
  await expectText(tab, "Think about the middle");
  await press(tab, "Show move");
  await expectText(tab, "column 4 (wins in 21)");
});

test("Election night: a chosen file is counted", async ({ tab, site }) => {
  const file = test.info().outputPath("results.csv");
  writeFileSync(file, "Cardiff West, 11014, C, 17803, L, 4923, UKIP, 2069, LD\n");
  await tab.goto(`${site.url}#/election`);
  await (await tab.waitForSelector("input[type=file]"))?.uploadFile(file);
  // 17,803 of 35,809.
  await expectText(tab, "49.7%");
});

test("Fruit machine: a spin wins the jackpot", async ({ tab, site }) => {
  await tab.goto(`${site.url}#/fruit?seed=420`);
  await press(tab, "Spin");
  // The float of £50, and the stake.
  await expectText(tab, /jackpot.*£51/i);
});

test("Dice: a seed gives Python's roll", async ({ tab, site }) => {
  await tab.goto(`${site.url}#/dice?seed=109`);
  await press(tab, "Roll");
  await expectText(tab, /3, 2(,| and) 4.*21 points/);
});
