// How soon the next puzzle appears, and how soon Best replies in Pop Out.
import type { Page } from "@playwright/test";
import { button, openPlayers } from "../../tests/browser/connect4-board.ts";
import { expect, open, test } from "../../tests/browser/support/index.ts";

const PUZZLES_OF_EACH_KIND = 10;
/** The position that `parlour connect4 verify-pop-out` finds slowest to answer. */
const SLOWEST_POP_OUT = "4153";
const DISCS = ".c4-slot:not(.leaving)";

/** Clicks an element, and times the page until the discs that `selector` finds have been redrawn. */
function timeChange(page: Page, clicked: string, selector: string): Promise<number> {
  return page.locator(clicked).evaluate(async (element: HTMLElement, selector) => {
    const look = () => Array.from(document.querySelectorAll(selector), (it) => it.getAttribute("style")).join();
    const [before, start] = [look(), performance.now()];
    element.click();
    do await new Promise(requestAnimationFrame);
    while (look() === before);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  }, selector);
}

function report(label: string, times: number[]): number {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]];
  console.log(`${label}, ${times.length} times: median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms`);
  return worst;
}

test("time until the next puzzle is on the board", async ({ page }) => {
  await open(page, "connect4");
  await page.getByRole("button", { name: "Puzzles" }).click();
  const times: number[] = [];
  for (const kind of ["Classic", "Pop Out", "Five in a row", "Power Up"]) {
    await button(page, kind).click();
    for (let count = 0; count < PUZZLES_OF_EACH_KIND; count++) {
      times.push(await timeChange(page, "button:has-text('Another')", DISCS));
    }
  }
  expect(report("The next puzzle", times)).toBeLessThanOrEqual(500);
});

test("time until Best replies as the first player in Pop Out, with the worker's start", async ({ page }) => {
  const times: number[] = [];
  for (const moves of ["", "41", "42", "43", "44", "45", "46", "47", SLOWEST_POP_OUT]) {
    await page.goto("./icon.svg");
    await page.evaluate(() => localStorage.clear());
    await open(page, `connect4?pop=own&moves=${moves}`);
    await openPlayers(page);
    await page.getByLabel("Who plays as player 1").selectOption("Computer: best");
    times.push(await timeChange(page, "button:has-text('Let the computer move')", DISCS));
  }
  expect(report("A reply in Pop Out", times)).toBeLessThanOrEqual(1000);
});
