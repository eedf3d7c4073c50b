// Starting a game in one tap, and never losing one.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, headline, openPlayers, play, stack } from "./connect4-board.ts";
import { expectInReach } from "./games-support.ts";
import { expect, expectAccessible, expectFits, open, PHONE, test } from "./support/index.ts";

const discs = (page: Page) => page.locator(".c4-slot:not(.leaving)");
const pastGames = (page: Page) => page.locator(".c4-past > li");

test("on a phone one tap plays the computer, whose level and colour are in view", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "connect4");
  await expect(button(page, "Two players")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Play the computer").click();
  for (const part of [".c4-modes", ".c4-board"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Who starts").selectOption("Computer");
  await page.getByLabel("Level").focus();
  for (const key of ["Home", "ArrowDown", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Level")).toHaveValue("Best");
  await expect(headline(page)).toHaveText("Player 1 to move");
  expect(await stack(page, 4)).toEqual(["red"]);
  await expect(discs(page)).toHaveCount(1);
});

test("swapping sides under Players does not let the computer play both", async ({ page }) => {
  await open(page, "connect4");
  await button(page, "Play the computer").click();
  await openPlayers(page);
  await page.getByLabel("Who plays as player 1").selectOption("Computer: easy");
  await expect(button(page, "Let the computer move")).toBeVisible();
  await page.getByLabel("Who plays as player 2").selectOption("Person");
  await button(page, "Let the computer move").click();
  await expect(discs(page)).toHaveCount(1);
});

test("two links in a row lose no game, and each is listed with its details", async ({ page }) => {
  await page.clock.setFixedTime("2030-03-04T09:05Z");
  await open(page, "connect4");
  await play(page, "4453");
  for (const link of ["pop=own&moves=11", "moves=7171717"]) {
    await open(page, `connect4?${link}`);
    await button(page, "Open the link").click();
  }
  await page.reload();
  await button(page, "Past games").click();
  await expect(pastGames(page)).toContainText([
    "Player 1 won, 7 moves",
    "Unfinished, 2 movesPop Out",
    "Player 1 v Player 2Unfinished, 4 movesClassic · 4 Mar 2030, 09:05",
  ]);
  await expectAccessible(page);
  await expectFits(page);
  await pastGames(page).last().getByRole("button", { name: "Resume" }).click();
  await expect.poll(() => stack(page, 4)).toEqual(["red", "yellow"]);
  await expect(pastGames(page)).toHaveCount(3);
});

test("on a phone a change of rule says, in view, that the game is kept", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "connect4?moves=4453");
  await button(page, "Pop Out").click();
  await expect(page.getByText("Your game is kept in Past games.")).toBeInViewport({ ratio: 1 });
  await button(page, "Bring back the last game").click();
  await expect(discs(page)).toHaveCount(4);
  await expect(page.locator(".c4-board")).toBeInViewport({ ratio: 1 });
});

test("on a phone the offer to bring a game back covers no power and moves nothing", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "connect4?board=five&pop=own&powers=anvil,mole,bomb,wall,double&moves=4453");
  const before = await page.locator(".c4-board").boundingBox();
  await button(page, "New game").click();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(button(page, "Bring back the last game")).toBeVisible();
  expect(await page.locator(".c4-board").boundingBox()).toEqual(before);
  await expectInReach(page.locator(".c4-table").getByRole("button"));
  await button(page, "Bomb").click();
  await play(page, "5");
  await expect.poll(() => stack(page, 5)).toEqual(["red bomb"]);
});

test("after typing a move, Left is about the board and not the last setting", async ({ page }) => {
  await open(page, "connect4?pop=own");
  await page.getByLabel("Any disc").click();
  await page.keyboard.type("55");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  await expect(page.getByLabel("Any disc")).toBeChecked();
  await expect.poll(() => stack(page, 4)).toEqual(["red"]);
});

test("moves can be pasted onto the page or into the box, and bad ones are refused", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "connect4");
  await page.evaluate(() => navigator.clipboard.writeText("4 4 5 3"));
  await page.keyboard.press("Control+v");
  await expect(discs(page)).toHaveCount(4);
  await button(page, "Paste a game").click();
  const box = page.getByLabel("Moves, or a link");
  await box.fill("4444444");
  await box.press("Enter");
  await expect(page.getByRole("alert")).toContainText("move 7 (4): column 4 is full");
  await box.fill("12");
  await button(page, "Open the game").click();
  await expect(discs(page)).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("past games can be downloaded and deleted", async ({ page }) => {
  await open(page, "connect4?moves=7171717&red=Home");
  await button(page, "Rematch").click();
  await button(page, "Past games").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download every game").click()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /^Home v Player 2\. Home won.*\n.*moves=7171717&red=Home\n/,
  );
  await button(page, "Delete").click();
  await button(page, "Yes, delete it").click();
  await expect(pastGames(page)).toHaveCount(0);
});
