import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Locator, Page } from "@playwright/test";
import { DIST } from "../../tests/browser/support/host.ts";
import { expect, open, test } from "../../tests/browser/support/index.ts";

const RUNS = 7;

function summary(millis: number[]): string {
  const sorted = millis.map(Math.round).sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms`;
}

async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** From the click to the frame that first shows a change in the page. */
async function clickToFrame(page: Page, target: Locator): Promise<number> {
  const timing = await page.evaluateHandle(() => ({
    millis: new Promise<number>((resolve) => {
      const onClick = (click: Event) =>
        new MutationObserver((_, observer) => {
          observer.disconnect();
          // A task queued from an animation frame runs once that frame has been laid out and painted.
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - click.timeStamp)));
        }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      addEventListener("click", onClick, { capture: true, once: true });
    }),
  }));
  await target.click({ delay: 60 });
  return timing.evaluate((timing) => timing.millis);
}

test("download size", () => {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const sizes = new Map<string, number>();
  for (const file of files) {
    // The large icon is fetched only on installing.
    if (file.name === "icon-512.png") continue;
    const ofEngine = file.parentPath.includes("engine-");
    const part = file.name === "book.bin" ? "book" : ofEngine ? "engine" : `page .${file.name.split(".").at(-1)}`;
    const size = gzipSync(readFileSync(join(file.parentPath, file.name)), { level: 9 }).length;
    for (const name of ofEngine ? [part] : [part, "first load"]) sizes.set(name, (sizes.get(name) ?? 0) + size);
  }
  for (const [name, size] of [...sizes].sort()) console.log(`${name}: ${(size / 1000).toFixed(1)} KB gzipped`);
});

for (const route of ["connect4", "election", "fruit", "dice"]) {
  test(`first visit to ${route}, CPU slowed four times`, async ({ browser, host }) => {
    const millis: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await browser.newPage();
      // A new window keeps the browser busy for a moment, which is none of the page's doing.
      await page.waitForTimeout(1500);
      await slowDown(page);
      await page.addInitScript(() => {
        const look = () =>
          document.querySelector(".panel button")
            ? setTimeout(() => console.log(performance.now()))
            : requestAnimationFrame(look);
        look();
      });
      const [message] = await Promise.all([
        page.waitForEvent("console", (message) => message.type() === "log"),
        page.goto(`${host.url}#/${route}`),
      ]);
      millis.push(Number(message.text()));
      await page.close();
    }
    console.log(`${route} is usable: ${summary(millis)}`);
  });
}

const CLICKS: Record<string, { before?: RegExp; names: RegExp[] }> = {
  connect4: { names: [/column 4/i, /column 5/i, /^Undo/] },
  fruit: { before: /^Odds/, names: [/^Spin/i] },
  dice: { names: [/^Roll/] },
  election: { before: /demonstration/, names: [/^Next/, /^Files/, /^Export/] },
};

for (const [route, { before, names }] of Object.entries(CLICKS)) {
  test(`clicks on ${route}, CPU slowed four times`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const panel = await open(page, route);
    if (before) await panel.getByRole("button", { name: before }).click();
    await slowDown(page);
    const millis: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const target = panel.getByRole("button", { name: names[run % names.length] }).first();
      await expect(target).toBeEnabled();
      await page.waitForTimeout(2500);
      millis.push(await clickToFrame(page, target));
    }
    console.log(`a click on ${route} shows: ${summary(millis)}`);
  });
}
