// The course, and a gentle start.
import { button, column, detail, headline, play } from "./connect4-board.ts";
import { expect, expectAccessible, expectFits, open, PHONE, test } from "./support/index.ts";

test("on a phone a lesson and its board fit, a wrong try gets a reason, and progress is kept", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "connect4");
  await button(page, "Learn").click();
  await button(page, /^Block/).click();
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [".c4-modes", ".c4-lesson", ".c4-board"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
  await play(page, "7");
  await expect(detail(page)).toHaveText("Red can then win in column 4.");
  await button(page, "Try again").click();
  await play(page, "4");
  await expect(headline(page)).toHaveText("Solved!");
  await page.reload();
  await expect(headline(page)).toHaveText("Solved!");
  await expect(button(page, /^Block/)).toContainText("1 of 3");
  await expectAccessible(page);
  await expectFits(page);
  await button(page, "Puzzles on this lesson").click();
  await expect(page.getByLabel("Puzzles about")).toHaveValue("Block");
  await expect(headline(page)).toContainText("Find the only move that saves");
});

test("the centre is judged by the solver", async ({ page }) => {
  await open(page, "connect4");
  await button(page, "Learn").click();
  await button(page, /^The centre/).click();
  await play(page, "3");
  await expect(detail(page)).toHaveText("After that, Yellow can hold on for a draw.");
  await button(page, "Try again").click();
  await play(page, "4");
  await expect(headline(page)).toHaveText("Solved!");
});

test("a review says where a game of Pop Out was lost, and leads to a lesson", async ({ page }) => {
  await open(page, "connect4?pop=own&moves=165666152464112533");
  await button(page, "Review").click();
  await expect(page.getByRole("region", { name: "Review" })).toContainText(/lost the game at move \d+/, {
    timeout: 30_000,
  });
  await button(page, /^Lesson: /)
    .first()
    .click();
  await expect(page.locator(".c4-lesson")).toBeVisible();
});

test("one tap warns a child and not their parent", async ({ page }) => {
  await open(page, "connect4");
  await page.getByRole("switch", { name: "With a child" }).click();
  await play(page, "17172");
  await expect(button(page, "Hint")).toHaveAttribute("aria-disabled", "true");
  await play(page, "72");
  await expect(detail(page)).toHaveText("Careful! Yellow could then win in column 7.");
  await expect(column(page, 2)).toContainText("!");
});

test("the first opponent is Easy, and B in the menu chooses Best", async ({ page }) => {
  await open(page, "connect4?powers=bomb");
  await button(page, "Play the computer").click();
  await expect(page.getByLabel("Level")).toHaveValue("Easy");
  await page.getByLabel("Level").press("b");
  await expect(page.getByLabel("Level")).toHaveValue("Best");
});

test("after midnight the daily puzzle is yesterday's", async ({ page }) => {
  await page.clock.install({ time: "2030-03-04T23:00Z" });
  await open(page, "connect4");
  await button(page, "Puzzles").click();
  await button(page, "Daily puzzle").click();
  await expect(page.getByRole("heading", { name: "Today’s puzzle" })).toBeVisible();
  await page.clock.fastForward("02:00:00");
  await expect(page.getByRole("heading", { name: "Yesterday’s puzzle" })).toBeVisible();
});
