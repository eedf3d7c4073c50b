// The frame rate while the reels spin, the coins fall and the dice tumble.
import type { Page } from "@playwright/test";
import { expect, open, test } from "../../tests/browser/support/index.ts";

const RUNS = 8;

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
  test(scene, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const panel = await open(page, route);
    const gaps: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      await panel.getByRole("button", { name: "Replay" }).click();
      const times = await framesDrawn(page, async () => {
        await panel.getByRole("button", { name: button }).click();
        await panel.locator(after).waitFor();
        await page.waitForTimeout(millis);
      });
      const end = times.at(-1) ?? 0;
      const inScene = times.filter((time) => time > end - millis);
      gaps.push(...inScene.slice(1).map((time, index) => time - (inScene[index] ?? 0)));
    }
    expect(gaps.length).toBeGreaterThan(RUNS);
    const rate = (1000 * gaps.length) / gaps.reduce((total, gap) => total + gap);
    const slow = gaps.sort((a, b) => a - b)[Math.floor(gaps.length * 0.95)];
    console.log(`${scene}: ${rate.toFixed(1)} frames a second, 95% of them within ${slow?.toFixed(1)} ms`);
  });
}
