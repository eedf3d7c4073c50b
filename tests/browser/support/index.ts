import { readFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { type Host, startHost } from "./host.ts";

export { expect };
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740 };

/** Playwright's `test`, on the built page. Any uncaught error or request to another origin fails it. */
export const test = base.extend<{ expectsErrors: boolean; watchdog: undefined }, { host: Host }>({
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = await startHost();
      await use(host);
      host.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ host }, use) => use(host.url),
  expectsErrors: [false, { option: true }],
  watchdog: [
    async ({ context, expectsErrors }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => expectsErrors || faults.push(error.error().stack ?? error.error().message));
      context.on(
        "console",
        (message) =>
          /panicked|Content Security Policy/.test(message.text()) && !expectsErrors && faults.push(message.text()),
      );
      context.on(
        "request",
        (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
      );
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens a panel, as in `open(page, "dice?seed=11")`, and gives its root. */
export async function open(page: Page, route: string): Promise<Locator> {
  await page.goto(`./#/${route}`);
  const panel = page.locator(`#${route.split("?")[0]}`);
  await expect(panel).toBeVisible();
  await settled(page);
  return panel;
}

/** Waits for the page to finish starting: Yew draws first, and listens for keys a moment later. */
export async function settled(page: Page): Promise<void> {
  await page.locator(".panel:visible").waitFor();
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 })));
}

/** The last few things that a screen reader was told, oldest first. */
export function announcements(page: Page): Locator {
  return page.locator("#live p");
}

/** Has axe check the page as it stands, in both themes. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
    const found = violations.flatMap((rule) =>
      rule.nodes.map((node) => `${colorScheme} ${rule.id}: ${node.target} ${node.failureSummary}`),
    );
    expect(found).toEqual([]);
  }
}

/** Checks that nothing scrolls sideways on a phone, or on a desktop at 200% zoom. */
export async function expectFits(page: Page): Promise<void> {
  const before = page.viewportSize() ?? DESKTOP;
  for (const size of [PHONE, { width: DESKTOP.width / 2, height: DESKTOP.height / 2 }]) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(size.width);
  }
  await page.setViewportSize(before);
}

/** Presses Tab until the target has the focus. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  for (let presses = 0; presses < 200; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

/** The text of a file in tests/fixtures. */
export function fixture(name: string): string {
  return readFileSync(join("tests/fixtures", name), "utf8");
}

/** Puts a save in storage, as an earlier visit would have. Call it before `open`. */
export async function plantSave(page: Page, name: string, text: string): Promise<void> {
  await page.goto("./icon.svg");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`parlour.${name}`, text] as const);
}

/** Leaves no room in `localStorage`, until the key `filler` is removed. */
export function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
}

/** The path of a public data file. The test is skipped unless $PARLOUR_DATA is set. */
export function publicData(name: string): string {
  const folder = process.env.PARLOUR_DATA;
  test.skip(!folder, "needs PARLOUR_DATA");
  return join(folder ?? "", name);
}
