import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect } from "./support/index.ts";

/** The box for the seed, once "Advanced" has been unfolded. */
export async function seedBox(panel: Locator): Promise<Locator> {
  const advanced = panel.getByRole("button", { name: "Advanced" });
  if ((await advanced.getAttribute("aria-expanded")) === "false") await advanced.click();
  return panel.getByLabel("Seed");
}

export async function typeSeed(panel: Locator, seed: string): Promise<void> {
  await (await seedBox(panel)).fill(seed);
}

/** Runs 10,000 trials in a panel's laboratory, and gives the rows of its CSV file. */
export async function runLaboratory(panel: Locator): Promise<string[][]> {
  await panel.getByRole("button", { name: "Laboratory" }).click();
  await panel.getByRole("button", { name: "Run 10,000" }).click();
  const download = panel.page().waitForEvent("download");
  await panel.getByRole("button", { name: "Download as CSV" }).click();
  const lines = readFileSync(await (await download).path(), "utf8")
    .trim()
    .split("\n");
  return lines.slice(1).map((line) => line.split(","));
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

/** Checks that each of these is wholly on screen as the page stands, with nothing over its middle. */
export async function expectInReach(...parts: Locator[]): Promise<void> {
  for (const part of parts) {
    await expect(part.first()).toBeVisible();
    const outOfReach = await part.evaluateAll((elements) =>
      elements
        .filter((element) => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
          return !isOnScreen || !element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
        })
        .map((element) => element.ariaLabel ?? element.textContent),
    );
    expect(outOfReach).toEqual([]);
  }
}
