// A game by message, between two browsers.
import type { Page } from "@playwright/test";
import { button, detail, headline, openPlayers, play, stack } from "./connect4-board.ts";
import { expect, expectAccessible, open, test } from "./support/index.ts";

/** Gives the page a share sheet that keeps the last link. */
function addShareSheet(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    navigator.share = async (data) => sessionStorage.setItem("shared", data?.url ?? "");
  });
}

async function send(page: Page, column: string): Promise<string> {
  await play(page, column);
  await button(page, "Send your move").first().click();
  await expect.poll(() => page.evaluate(() => sessionStorage.getItem("shared"))).toContain(`${column}&`);
  return page.evaluate(() => sessionStorage.getItem("shared") ?? "");
}

test("a reply carries on its game with no question, while another is on the board", async ({ page, browser }) => {
  const friend = await (await browser.newContext()).newPage();
  for (const each of [page, friend]) await addShareSheet(each);
  await open(page, "connect4?pop=own");
  await openPlayers(page);
  await page.getByLabel("Player 1 (red)").fill("Home");
  await page.getByLabel("Player 2 (yellow)").fill("Away");
  const opening = await send(page, "4");
  expect(opening).toMatch(/connect4\?pop=own&moves=4&red=Home&yellow=Away&game=\d+$/);

  await friend.goto(opening);
  await expect(headline(friend)).toHaveText("Away to move");
  await expect(button(friend, "Hint")).toHaveAttribute("aria-disabled", "true");
  const reply = await send(friend, "5");

  await button(page, "New game").click();
  await play(page, "12");
  await button(page, "Past games").click();
  await expect(page.locator(".c4-past")).toContainText("Waiting for Away");
  await expectAccessible(page);
  await page.goto(reply);
  await expect(detail(page)).toHaveText("Away (yellow) drops in column 5, row 1.");
  expect(await stack(page, 4)).toEqual(["red"]);
  await expect(page.locator(".c4-past > li")).toContainText(["Your turn", "Unfinished, 2 moves"]);
  await friend.context().close();
});

test("with no share sheet the link is copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "connect4?moves=4");
  await button(page, "Send your move").click();
  await expect(button(page, "Link copied: now send it")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/moves=4&game=\d+$/);
});
