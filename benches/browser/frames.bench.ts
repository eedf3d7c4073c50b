// The frame rate while the reels spin, the coins fall and the dice tumble.
import type { Page } from "@playwright/test";
import { expect, open } from "../../tests/browser/support/index.ts";
import { compare, newWindow, test } from "./timing.ts";

interface TraceEvent {
  name: string;
  ts: number;
}

/** When the compositor put each frame on screen, in milliseconds, while `play` ran. */
async function framesDrawn(page: Page, play: () => Promise<void>): Promise<number[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["viz"] });
  await play();
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  return events
    .filter((event) => event.name === "Display::DrawAndSwap")
    .map((event) => event.ts / 1000)
    .sort((a, b) => a - b);
}

for (const { scene, route, button, after, millis } of [
  { scene: "reels spinning", route: "fruit?seed=0", button: /^Spin/, after: ".spinning", millis: 1500 },
  { scene: "jackpot", route: "fruit?seed=420", button: /^Spin/, after: ".jackpot", millis: 2000 },
  { scene: "dice tumbling", route: "dice?seed=11", button: /^Roll/, after: ".tumbling", millis: 800 },
]) {
  test(scene, async ({ browser, releases }) => {
    await compare(releases, "frames a second", async (release) => {
      const page = await newWindow(browser, release);
      const panel = await open(page, route);
      const times = await framesDrawn(page, async () => {
        await panel.getByRole("button", { name: button }).click();
        await panel.locator(after).waitFor();
        await page.waitForTimeout(millis);
      });
      await page.close();
      const end = times.at(-1) ?? 0;
      const inScene = times.filter((time) => time > end - millis);
      expect(inScene.length).toBeGreaterThan(1);
      return { [scene]: (1000 * (inScene.length - 1)) / (end - inScene[0]) };
    });
  });
}
