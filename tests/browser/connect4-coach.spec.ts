// The coach, the review and the puzzles.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, column, detail, headline, openPlayers, play, stack } from "./connect4-board.ts";
import { announcements, expect, expectAccessible, expectFits, open, test } from "./support/index.ts";

const discs = (page: Page) => page.locator(".c4-slot:not(.leaving)");
const board = (page: Page) => page.getByRole("table", { name: "The board" }).textContent();

test("the board shows threats, whose rows they are on, and the columns that hand over a win", async ({ page }) => {
  await open(page, "connect4?moves=17271626313");
  await page.getByRole("switch", { name: "Threats" }).click();
  await expect(page.locator(".c4-threat.red")).toHaveCount(2);
  await expect(page.getByRole("list", { name: "Threats" })).toContainText(
    "Red has 2 threats: column 4, row 1 (open now) and column 4, row 2 (even, Yellow’s row).",
  );
  await expect(column(page, 4)).toHaveAccessibleName("Drop in column 4, lets Red win");
  await expectAccessible(page);
  await expectFits(page);
});

test("a hint gives the idea and then the move", async ({ page }) => {
  await open(page, "connect4?moves=4455");
  await button(page, "Hint").click();
  await expect(detail(page)).toContainText("You can make two threats at once");
  await expect(page.locator(".c4-best")).toHaveCount(0);
  await button(page, "Show move").click();
  await expect(page.locator(".c4-best")).toHaveCount(2);
});

test("a child is warned of a slip, and a parent is not", async ({ page }) => {
  await open(page, "connect4?moves=71717");
  await openPlayers(page);
  await page.getByLabel("Help for player 1").selectOption("None");
  await page.getByLabel("Help for player 2").selectOption("Warnings");
  await play(page, "1");
  await expect(detail(page)).toHaveText("Careful! Red could then win in column 7.");
  await button(page, "Play it anyway").click();
  await expect(button(page, "Hint")).toBeDisabled();
  await play(page, "2");
  await expect(discs(page)).toHaveCount(7);
});

test("the review leads with the missed block, plays it out, and judges a retry", async ({ page }) => {
  await open(page, "connect4");
  await play(page, "7171727");
  await button(page, "Review").click();
  await expect(announcements(page).last()).toHaveText(/^Review: .* found\. Player 2 lost the game at move 4\.$/, {
    timeout: 30_000,
  });
  const first = page.getByRole("region", { name: "Review" }).getByRole("listitem").first();
  await expect(first).toContainText("Move 6: Player 2 missed a block.");
  await expectAccessible(page);
  await expectFits(page);

  await expect(headline(page)).toHaveText("Review: move 7 of 7");
  await button(page, "Show the mistake").click();
  await expect(detail(page)).toHaveText(
    "Played: drop in column 2. Red can then win in column 7. Better: drop in column 7.",
  );
  await first.getByRole("button", { name: "Show me" }).click();
  await expect(column(page, 7).locator(".c4-best")).toBeVisible();
  await expect(page.locator(".c4-slot.winning")).toHaveCount(4);
  await first.getByRole("button", { name: "Try again" }).click();
  await play(page, "3");
  await expect(headline(page)).toHaveText("Not that one");
  await page.locator(".c4-offers").getByRole("button", { name: "Try again" }).click();
  await play(page, "7");
  await expect(headline(page)).toHaveText("That’s right");
  await expect(button(page, "Back to the review")).toHaveCount(0);
  await expect(first).toContainText("Put right");

  await button(page, "Close the review").click();
  await expect(headline(page)).toHaveText("Player 1 wins");
  await expect(discs(page)).toHaveCount(7);
  await expect(page.locator(".c4-score")).toHaveText(["Won 1", "Won 0"]);
  await button(page, "Puzzles").click();
  await button(page, /^My mistakes \([1-9]\)/).click();
  await expect(headline(page)).toHaveText("Find a move that keeps Yellow going");
});

test("a puzzle refuses a wrong move, defends against the right one, and leaves the game alone", async ({ page }) => {
  await open(page, "connect4?moves=1");
  await open(page, "connect4?moves=4455&puzzle=win2");
  await expect(headline(page)).toHaveText("Red to win in 2");
  await play(page, "1");
  await expect(detail(page)).toHaveText("That leaves Yellow a way out: it does not win in 2 turns.");
  await button(page, "Try again").click();
  await play(page, "6");
  await expect.poll(() => stack(page, 3)).toEqual(["yellow"]);
  await play(page, "7");
  await expect(headline(page)).toHaveText("Solved!");
  await expectAccessible(page);
  await expectFits(page);
  await button(page, "Two players").click();
  await expect(discs(page)).toHaveCount(1);
});

test("a puzzle has a link, and survives a reload", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "connect4");
  await button(page, "Puzzles").click();
  await button(page, "Pop Out").click();
  await expect(page.locator(".c4-pops")).toBeVisible();
  const puzzle = await board(page);
  await page.reload();
  await expect.poll(() => board(page)).toBe(puzzle);
  await button(page, "Copy link").click();
  await button(page, "Another").click();
  await expect.poll(() => board(page)).not.toBe(puzzle);
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect.poll(() => board(page)).toBe(puzzle);
});

test("the daily puzzle is the one that the stored list gives for the day in UTC", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  // It is already the next day in London.
  const now = Date.parse("2030-06-01T23:30Z");
  await page.clock.setFixedTime(now);
  const lines = readFileSync("src/connect4/puzzle/classic.txt", "utf8").trim().split("\n");
  const suitable = lines.map((line) => line.split(" ")).filter(([rating]) => +rating >= 850 && +rating <= 1800);
  const [, goal, moves] = suitable[Math.floor(now / 86_400_000) % suitable.length];
  await open(page, "connect4");
  await button(page, "Puzzles").click();
  await button(page, "Daily puzzle").click();
  await button(page, "Copy link").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`?moves=${moves}&puzzle=${goal}`);
});
