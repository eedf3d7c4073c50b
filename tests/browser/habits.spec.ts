// The habits that every panel shares: nothing is destroyed unasked, a double click or a held key
// acts once, messages appear in view, and a link is to what is on screen.
import type { Page } from "@playwright/test";
import { column, openPlayers, play, stack } from "./connect4-board.ts";
import { typeSeed } from "./games-support.ts";
import { expect, expectAccessible, open, PHONE, plantSave, test } from "./support/index.ts";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first();
const discs = (page: Page) => page.locator(".c4-slot:not(.leaving)");
const question = (page: Page) => page.getByRole("alertdialog");
const saved = (page: Page, name: string) => page.evaluate((key) => localStorage.getItem(key), `parlour.${name}`);
const scrollToEnd = (page: Page) => page.evaluate(() => scrollTo(0, document.body.scrollHeight));

test.describe("a double click", () => {
  test("on a column plays one disc, and on Rematch plays none", async ({ page }) => {
    await open(page, "connect4?moves=71717");
    await column(page, 1).dblclick();
    await expect(discs(page)).toHaveCount(6);
    await play(page, "7");
    await button(page, "Rematch").dblclick();
    await expect(discs(page)).toHaveCount(0);
  });

  test("in the review presses nothing that slides under it", async ({ page }) => {
    await open(page, "connect4");
    await play(page, "7171717");
    await button(page, "Review").click();
    await button(page, "Close the review").dblclick();
    await expect(discs(page)).toHaveCount(7);
    await button(page, "Review").click();
    await button(page, "Try again").dblclick();
    await expect(question(page)).toHaveCount(0);
    await expect(page.locator(".c4-score").first()).toHaveText("Won 1");
  });

  test("rolls once, and never answers its own question", async ({ page }) => {
    const panel = await open(page, "dice?seed=11&rounds=3");
    await button(page, /^Roll/).dblclick();
    await expect(panel.locator("tfoot td")).toHaveText("10");
    await button(page, "Start again").dblclick();
    await expect(question(page)).toBeVisible();
  });

  test("still counts twice on Undo, and still selects a word", async ({ page }) => {
    await open(page, "connect4?moves=4453");
    await button(page, "Undo").dblclick();
    await expect(discs(page)).toHaveCount(2);
    await openPlayers(page);
    const name = page.getByLabel("Player 1 (red)");
    await name.fill("Home");
    await name.dblclick({ position: { x: 20, y: 20 } });
    await page.keyboard.type("Away");
    await expect(name).toHaveValue("Away");
  });
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: PHONE });

  test("a double tap plays one disc, and a tap elsewhere plays another", async ({ page }) => {
    await open(page, "connect4");
    const touch = await page.context().newCDPSession(page);
    const box = await column(page, 2).boundingBox();
    // The events carry their own times, so a slow machine cannot part the two taps.
    const start = Date.now() / 1000;
    for (const [type, delay] of [
      ["touchStart", 0],
      ["touchEnd", 0.04],
      ["touchStart", 0.12],
      ["touchEnd", 0.16],
    ] as const) {
      const touchPoints = type === "touchStart" ? [{ x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 150 }] : [];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + delay });
    }
    await column(page, 6).tap();
    await expect.poll(() => stack(page, 6)).toEqual(["yellow"]);
    await expect(discs(page)).toHaveCount(2);
  });
});

for (const key of ["Enter", "Space", "ArrowDown", "4"]) {
  test(`holding ${key} plays one disc`, async ({ page }) => {
    await open(page, "connect4");
    await column(page, 4).focus();
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expect(discs(page)).toHaveCount(1);
  });
}

for (const [name, query, action] of [
  ["fruit", "seed=0", /^Spin/],
  ["dice", "seed=11&rounds=3", /^Roll/],
] as const) {
  test(`${name} asks, in view, before any way of starting again`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    const panel = await open(page, `${name}?${query}`);
    await button(page, action).click();
    const before = await saved(page, name);
    for (const restart of [
      () => panel.getByRole("form").getByRole("button", { name: "Start again" }).click(),
      () => panel.getByRole("textbox").first().press("Enter"),
      () => page.goto(`./#/${name}?seed=9`),
    ]) {
      await scrollToEnd(page);
      await restart();
      await expect(question(page)).toBeInViewport({ ratio: 1 });
      // One Enter too many gives the safe answer.
      await page.keyboard.press("Enter");
      await expect(question(page)).toHaveCount(0);
      expect(await saved(page, name)).toBe(before);
    }
  });

  test(`${name} links to the settings as they are typed`, async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const panel = await open(page, `${name}?seed=1`);
    await typeSeed(panel, "155");
    await button(page, "Copy link").click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("seed=155");
    await typeSeed(panel, "lucky");
    await button(page, "Copy link").click();
    await expect(panel.getByRole("alert")).toContainText("A seed is a whole number");
  });
}

for (const [route, play] of [
  ["fruit", /^Spin/],
  ["dice", /^Roll/],
] as const) {
  test(`${route} asks about a link again after a reload, until it is answered`, async ({ page }) => {
    await open(page, route === "dice" ? "dice?seed=11&rounds=3" : "fruit?seed=11");
    await page.getByRole("button", { name: play }).first().click();
    await open(page, `${route}?seed=9`);
    await page.reload();
    await expect(page.getByRole("alertdialog")).toContainText("This link starts another");
    await page.getByRole("button", { name: /^Keep my/ }).click();
    await expect(page).toHaveURL(new RegExp(`#/${route}$`));
  });
}

test("clearing the score asks, and no key reaches the board meanwhile", async ({ page }) => {
  await open(page, "connect4");
  await play(page, "7171717");
  await button(page, "Rematch").click();
  await button(page, "Clear the score").click();
  await expectAccessible(page);
  await page.keyboard.press("4");
  await page.keyboard.press("Escape");
  await expect(discs(page)).toHaveCount(0);
  await expect(page.locator(".c4-score").first()).toHaveText("Won 1");
  await expect(button(page, "Clear the score")).toBeFocused();
  await page.keyboard.press("Enter");
  await button(page, "Yes, clear it").click();
  await expect(page.locator(".c4-score").first()).toHaveText("Won 0");
});

test("a question waits in its own panel, and blocks no other", async ({ page }) => {
  await open(page, "connect4?moves=44");
  await button(page, "Reset Connect Four").click();
  const dice = await open(page, "dice?seed=11");
  await button(page, /^Roll/).click();
  await expect(dice).toContainText("A pair of fours");
  await open(page, "connect4");
  await expect(question(page)).toBeVisible();
});

for (const route of ["connect4?board=five&pop=own&powers=anvil", "fruit?seed=0", "dice?seed=11"]) {
  test(`a notice covers nothing on ${route}, however far it is scrolled`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    const panel = await open(page, route);
    const band = panel.locator(".notices");
    const top = () => panel.evaluate((it) => it.getBoundingClientRect().top);
    for (const scrolled of [0, 150]) {
      await page.evaluate((scrolled) => scrollTo(0, scrolled), scrolled);
      const before = await top();
      await page.evaluate((name) => location.assign(`#/${name}?seed=x&moves=x`), route.split("?")[0]);
      await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
      // All that was on screen has moved down by the notice's height.
      await expect.poll(top).toBeCloseTo(before + ((await band.boundingBox())?.height ?? 0), 0);
      await button(page, "Dismiss").click();
      await expect.poll(top).toBeCloseTo(before, 0);
    }
  });
}

test("the desk, and what sticks to the top of it, stay below a notice", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await plantSave(page, "settings", "damaged");
  const panel = await open(page, "election");
  await panel.getByRole("button", { name: "small sample" }).click();
  await expect(panel.locator(".fiction")).toBeVisible();
  const band = await panel.locator(".notices").boundingBox();
  expect(band?.height).toBeGreaterThan(40);
  expect((await page.getByRole("banner").boundingBox())?.y).toBeCloseTo(band?.height ?? 0, 0);
  await page.evaluate(() => scrollTo(0, 400));
  const tops = await panel.evaluate((panel) =>
    [...panel.querySelectorAll("*")]
      .filter((it) => getComputedStyle(it).position === "sticky" && it.checkVisibility())
      .map((it) => Math.ceil(it.getBoundingClientRect().top)),
  );
  expect(tops).not.toEqual([]);
  expect(Math.min(...tops)).toBeGreaterThanOrEqual(Math.floor(band?.height ?? 0));
});

test("a link's refusal is in view, replaces the last, and stays in its panel", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "fruit?seed=x");
  await scrollToEnd(page);
  await page.goto("./#/fruit?seed=1&players=9");
  await expect(page.getByRole("alert")).toContainText("1 to 4 players");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Dice" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
