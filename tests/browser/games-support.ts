import type { Page } from "@playwright/test";
import { expect } from "./support/index.ts";

/** Starts a game again with the same seed, agreeing to lose the one in hand if asked. */
export async function replay(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Replay" }).click();
  const yes = page.getByRole("button", { name: "Yes, replay" });
  if (await yes.isVisible()) await yes.click();
}

/** Checks that `play` sounds no note at first, and some once sound is switched on. */
export async function expectSoundOnlyOnceOn(page: Page, play: () => Promise<void>): Promise<void> {
  const heard = await page.evaluateHandle(() => {
    const heard = { notes: 0 };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      heard.notes++;
      start.call(this, when);
    };
    return heard;
  });
  const notes = () => heard.evaluate((heard) => heard.notes);
  await play();
  expect(await notes()).toBe(0);

  await page.getByRole("button", { name: "Sound" }).click();
  // The switch chimes by itself.
  const before = await notes();
  await play();
  await expect.poll(notes).toBeGreaterThan(before);
}
