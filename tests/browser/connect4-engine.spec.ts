import type { Page, Route } from "@playwright/test";
import { button, column, detail, headline, openPlayers, play, stack } from "./connect4-board.ts";
import { announcements, expect, expectAccessible, expectFits, open, test } from "./support/index.ts";

const discs = (page: Page) => page.locator(".c4-slot:not(.leaving)");
const analyse = (page: Page) => page.getByRole("switch", { name: "Analysis" }).click();

/** Seats the computer, and lets it move if it is its turn. */
async function seat(page: Page, player: number, level: string): Promise<void> {
  await openPlayers(page);
  await page.getByLabel(`Who plays as player ${player}`).selectOption(`Computer: ${level.toLowerCase()}`);
  await expect(page.locator(".c4-player").nth(player - 1)).toContainText("Computer");
  const go = button(page, "Let the computer move");
  if (await go.isVisible()) await go.click();
}

test("the engine and its book are fetched only when first needed", async ({ page, context }) => {
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(request.url()));
  await open(page, "connect4");
  await play(page, "71717");
  expect(fetched.filter((url) => /worker_|book/.test(url))).toEqual([]);
  await seat(page, 2, "Medium");
  await expect.poll(() => stack(page, 7)).toEqual(["red", "red", "red", "yellow"]);
  await expect(announcements(page).last()).toHaveText("Computer (yellow) drops in column 7, row 4. Player 1 to move.");
  expect(fetched.filter((url) => /book/.test(url))).toEqual([]);
});

test("Best opens in the middle, and undo takes back its reply too", async ({ page }) => {
  await open(page, "connect4");
  await seat(page, 1, "Best");
  await expect.poll(() => stack(page, 4)).toEqual(["red"]);
  await play(page, "1");
  await expect(discs(page)).toHaveCount(3);
  await button(page, "Undo").click();
  await expect(discs(page)).toHaveCount(1);
});

test("the computer plays both steps of a power, and is not called perfect in a variant", async ({ page }) => {
  await open(page, "connect4?powers=double&moves=1122");
  await seat(page, 1, "Best");
  await expect(headline(page)).toHaveText("Computer wins");
  await expect(page.locator("#connect4")).not.toContainText("perfect");
});

test("two computers finish a game", async ({ page }) => {
  await open(page, "connect4?board=five&pop=any&powers=anvil,mole,bomb,wall,double");
  await seat(page, 2, "Easy");
  await seat(page, 1, "Hard");
  await expect(button(page, "Rematch")).toBeVisible({ timeout: 30_000 });
});

test("with animation on, the computer moves again and again", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, "connect4");
  await seat(page, 2, "Easy");
  await openPlayers(page);
  await page.getByLabel("Who plays as player 1").selectOption("Computer: easy");
  await button(page, "Let the computer move").click();
  await expect.poll(() => discs(page).count()).toBeGreaterThanOrEqual(5);
});

test("undo cancels the computer's thinking, and its answer never lands", async ({ page }) => {
  await open(page, "connect4?board=five");
  await seat(page, 2, "Best");
  await page.keyboard.press("5");
  await page.keyboard.press("Control+z");
  await button(page, "Hint").click();
  // A hint takes longer than a move, so the cancelled move would have come first.
  await expect(announcements(page).last()).toContainText("Think about the middle");
  await expect(discs(page)).toHaveCount(0);
});

test("a hint and the analysis give exact answers in the classic game", async ({ page }) => {
  await open(page, "connect4");
  await button(page, "Hint").click();
  await button(page, "Show move").click();
  await expect(detail(page)).toHaveText("Best: drop in column 4 (wins in 21).");
  await analyse(page);
  await expect(page.locator(".c4-verdict")).toHaveText([
    "loses in 20",
    "loses in 21",
    "draw",
    "wins in 21",
    "draw",
    "loses in 21",
    "loses in 20",
  ]);
  await expect(column(page, 4)).toHaveAccessibleName("Drop in column 4, wins in 21, best");
  await expectAccessible(page);
  await expectFits(page);
});

test("a hint that needs a power stars its checker, and then its column", async ({ page }) => {
  await open(page, "connect4?powers=anvil,mole&moves=514734");
  await button(page, "Mole").click();
  await button(page, "Hint").click();
  await button(page, "Show move").click();
  await expect(column(page, 2).locator(".c4-best")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Mole").locator(".c4-best")).toBeVisible();
});

test("in a variant the analysis shows what is proved, pops included", async ({ page }) => {
  await open(page, "connect4?pop=own&moves=7323411112242");
  await analyse(page);
  await expect(page.locator("#c4-pop-1")).toHaveAccessibleName("Pop column 1, wins in 1, best");
});

test("in Pop Out the analysis shows the first player's win, and Best plays it", async ({ page }) => {
  await open(page, "connect4?pop=own");
  await analyse(page);
  await expect(column(page, 4)).toHaveAccessibleName("Drop in column 4, wins in 11, best");
  await seat(page, 1, "Best");
  await expect(column(page, 1)).toHaveAccessibleName(/^Drop in column 1, loses in \d/);
  expect(await stack(page, 4)).toEqual(["red"]);
});

test("an undo and a redo in the same task as the engine's last reply do not lose the job", async ({ page }) => {
  await page.addInitScript(() => {
    const Real = Worker;
    window.Worker = class extends Real {
      set onmessage(listener: ((event: MessageEvent) => void) | null) {
        super.onmessage = (event) => {
          listener?.(event);
          if (!String(event.data).includes('"finished":true') || document.body.dataset.interrupted) return;
          document.body.dataset.interrupted = "yes";
          for (const step of document.querySelectorAll<HTMLElement>("#c4-move-0, [aria-current=step]")) step.click();
        };
      }
    };
  });
  await open(page, "connect4?moves=226744515337");
  await analyse(page);
  await expect(page.locator("body")).toHaveAttribute("data-interrupted", "yes");
  await expect(detail(page)).toHaveText(/^Best: .*wins in 9/);
});

test("clicking the board does not put off the computer's move", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, "connect4");
  await button(page, "Play the computer").click();
  await page.evaluate(() => {
    const click = () =>
      document.querySelectorAll(".c4-slot").length < 2 && document.getElementById("c4-column-4")?.click();
    setInterval(click, 100);
  });
  await expect(discs(page)).toHaveCount(2);
});

test("Best waits for a book that is slow to come", async ({ page, context }) => {
  const held: Route[] = [];
  await context.route("**/book.bin", (route) => void held.push(route));
  await open(page, "connect4");
  await seat(page, 1, "Best");
  await expect(detail(page)).toContainText("Waiting for the opening book");
  // Longer than it would try for if the book had failed.
  await page.waitForTimeout(6000);
  await expect(discs(page)).toHaveCount(0);
  for (const route of held) await route.continue();
  await expect.poll(() => stack(page, 4)).toEqual(["red"]);
});

test("Best plays on if the book never comes", async ({ page, context }) => {
  await context.route("**/book.bin", () => {});
  await open(page, "connect4");
  await seat(page, 1, "Best");
  await expect(discs(page)).toHaveCount(1, { timeout: 25_000 });
  await expect(page.getByRole("alert")).toContainText("The opening book did not load");
});

test("without its book the engine says so and still works", async ({ page, context }) => {
  await context.route("**/book.bin", (route) => route.fulfill({ body: "<!doctype html>" }));
  await open(page, "connect4?moves=226744515337");
  await analyse(page);
  // The position scores 7: Red wins with a fifteenth disc, and has played six.
  await expect(detail(page)).toContainText("wins in 9");
  await expect(page.getByRole("alert")).toContainText("The opening book did not load");
  await seat(page, 2, "Best");
  await expect(page.locator("#connect4")).not.toContainText("perfectly");
});

test("if the worker fails to load the page says so, and can try again", async ({ page, context }) => {
  await context.route("**/worker_loader.js", (route) => route.abort());
  await open(page, "connect4?moves=4");
  await seat(page, 2, "Easy");
  await expect(page.getByRole("alert")).toContainText("The engine is not answering");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(discs(page)).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("with two tabs open the computer moves in only one", async ({ page, context }) => {
  await open(page, "connect4");
  await seat(page, 2, "Medium");
  const other = await context.newPage();
  await open(other, "connect4");
  await play(page, "4");
  await expect(discs(other)).toHaveCount(2);
  await expect(discs(page)).toHaveCount(2);
  expect(other.workers()).toEqual([]);
});

test("the worker stays within 128 MB", async ({ page }) => {
  await open(page, "connect4?moves=226744515337");
  await analyse(page);
  await expect(detail(page)).toContainText("Best:");
  await button(page, "Power Up").click();
  await expect(detail(page)).toContainText("Best so far:");
  // Once the module is running, its loader only hands back what it exports.
  const bytes = await page.workers()[0]?.evaluate("wasm_bindgen().then((it) => it.memory.buffer.byteLength)");
  expect(bytes).toBeLessThan(128e6);
});
