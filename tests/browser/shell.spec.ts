import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { drop, expectDeclared, FEED, stored, write } from "./election-support.ts";
import {
  expect,
  expectAccessible,
  expectFits,
  fillStorage,
  fixture,
  open,
  plantSave,
  settled,
  test,
} from "./support/index.ts";

test("Connect Four is the default, and the answer to an unknown address", async ({ page }) => {
  for (const address of ["./", "./#/poker", "./#%"]) {
    await page.goto(address);
    await expect(page.locator("#connect4")).toBeVisible();
    await expect(page).toHaveTitle("Connect Four · Parlour");
  }
});

test("Back and Forward move between panels, and nothing typed is lost", async ({ page }) => {
  const dice = await open(page, "dice");
  await dice.getByLabel("Rounds").fill("12");
  await page.getByRole("link", { name: "Fruit machine" }).click();
  await expect(page).toHaveURL(/#\/fruit$/);
  await expect(dice).toBeHidden();
  await page.goBack();
  await expect(dice.getByLabel("Rounds")).toHaveValue("12");
  await page.goForward();
  await expect(page.getByRole("link", { name: "Fruit machine" })).toHaveAttribute("aria-current", "page");
  await expect(page.locator("#fruit")).toBeVisible();
});

test("the games and the desk load apart, and share the focus and the theme", async ({ page }) => {
  let sendDesk = () => {};
  const desk = new Promise<void>((resolve) => {
    sendDesk = resolve;
  });
  await page.route("**/desk_bg.wasm", (route) => desk.then(() => route.continue()));
  await open(page, "dice");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
  await page.getByRole("link", { name: "Election night" }).press("Enter");
  await expect(page.getByText("Setting the table")).toBeVisible();
  sendDesk();
  await expect(page.locator("#election")).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Theme" })).toHaveValue("Dark");
  await page.getByRole("link", { name: "Dice" }).press("Enter");
  await expect(page.getByRole("link", { name: "Dice" })).toBeFocused();
  await expect(page.getByRole("main")).toHaveCount(1);
});

test("sound is off until switched on, and the choice is kept", async ({ page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.notes = String(Number(document.body.dataset.notes ?? 0) + 1);
      start.call(this, when);
    };
  });
  await open(page, "connect4");
  await page.keyboard.press("4");
  await expect(page.locator("#live p")).toHaveCount(1);
  await expect(page.locator("body")).not.toHaveAttribute("data-notes");

  await page.getByRole("button", { name: "Sound" }).click();
  await page.reload();
  await settled(page);
  await expect(page.getByRole("button", { name: "Sound" })).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("4");
  await expect(page.locator("body")).toHaveAttribute("data-notes");
});

test("a version 1 sound setting opens", async ({ page }) => {
  await plantSave(page, "settings", fixture("settings-save-v1.json"));
  await open(page, "dice");
  await expect(page.getByRole("button", { name: "Sound" })).toHaveAttribute("aria-pressed", "true");
});

test("sounds made while audio is blocked are dropped, not played late", async ({ page }) => {
  await plantSave(page, "settings", fixture("settings-save-v1.json"));
  await open(page, "connect4");
  const audio = await page.evaluateHandle(() => {
    const audio = { notes: 0, unblock: () => {} };
    const unblocked = new Promise<void>((resolve) => {
      audio.unblock = resolve;
    });
    AudioContext.prototype.resume = () => unblocked;
    OscillatorNode.prototype.start = () => void audio.notes++;
    return audio;
  });
  await page.keyboard.type("445");
  await page.waitForTimeout(700);
  await audio.evaluate((audio) => audio.unblock());
  expect(await audio.evaluate((audio) => audio.notes)).toBe(0);
  await page.keyboard.press("1");
  await expect.poll(() => audio.evaluate((audio) => audio.notes)).toBeGreaterThan(0);
});

test("the theme follows the system until one is chosen, and the choice is kept", async ({ page }) => {
  const expectTheme = (theme: "light" | "dark") =>
    expect(page.locator("body")).toHaveCSS(
      "background-color",
      theme === "dark" ? "rgb(21, 23, 27)" : "rgb(246, 242, 234)",
    );
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "dice");
  await expectTheme("dark");
  const themes = page.getByRole("combobox", { name: "Theme" });
  await themes.selectOption("Light");
  await expectTheme("light");
  await page.reload();
  await expect(themes).toHaveValue("Light");
  await expectTheme("light");
  await themes.selectOption("System");
  await expectTheme("dark");
});

for (const [route, phrase] of [
  ["connect4", "four in a line"],
  ["election", "error log"],
  ["fruit", "free plays"],
  ["dice", "A straight"],
]) {
  test(`${route} says how it works`, async ({ page }) => {
    await open(page, route);
    const button = page.getByRole("button", { name: "How it works" });
    await button.click();
    await expect(page.getByRole("dialog")).toContainText(phrase);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(button).toBeFocused();
  });
}

test("the tabs stay on one line at any width", async ({ page }) => {
  await open(page, "dice");
  for (const width of [320, 360, 400, 600, 799, 800, 820, 900, 1024, 1088, 1280]) {
    await page.setViewportSize({ width, height: 740 });
    const crowded = await page
      .locator(".masthead, .masthead nav, .masthead a")
      .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > part.clientWidth || part.clientHeight > 60));
    expect(crowded, `at ${width} px`).toEqual([]);
  }
});

test("the policy allows no other origin, but for fetching results", async ({ page }) => {
  await open(page, "dice");
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'self';");
  const forLogos = "img-src 'self' blob: data:;";
  const forResults = "connect-src 'self' https: http://localhost:* http://127.0.0.1:*;";
  expect(policy?.replace(forResults, "").replace(forLogos, "")).not.toMatch(/\*|https?:|data:|'unsafe-eval'/);
});

test.describe("when things go wrong", () => {
  test.use({ expectsErrors: true });

  async function panic(page: Page): Promise<void> {
    // A module whose start function is `unreachable`, which is how a Rust panic ends.
    await page.evaluate(() => {
      const bytes = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11];
      setTimeout(() => new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes))));
    });
  }

  test("a wasm that fails to load gives a message and a way on", async ({ page }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto("./");
    await expect(page.getByText("The page could not be loaded")).toBeVisible();
    await expectAccessible(page);
    await expectFits(page);
    await page.unrouteAll();
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.locator("#connect4")).toBeVisible();
  });

  test("a panic gives a message, and starting afresh can be undone", async ({ page }) => {
    await open(page, "connect4");
    await page.keyboard.press("4");
    await expect(page.locator("#live p")).toHaveCount(1);
    const save = await page.evaluate(() => localStorage.getItem("parlour.connect4"));
    await panic(page);
    await expect(page.getByRole("heading", { name: "Parlour has stopped" })).toBeFocused();
    await page.getByRole("button", { name: "start afresh" }).click();
    await expect(page.locator("#connect4")).toBeVisible();
    const stored = () => page.evaluate(() => localStorage.getItem("parlour.connect4"));
    expect(await stored()).toBeNull();
    await expectAccessible(page);

    await page.getByRole("button", { name: "Swap them back in" }).click();
    await expect(page.locator("#parked")).toBeHidden();
    await settled(page);
    expect(await stored()).toBe(save);
  });

  test("with no room to set the saves aside, starting afresh downloads them", async ({ page }) => {
    await open(page, "connect4?moves=4453");
    await fillStorage(page);
    await panic(page);
    page.once("dialog", (question) => question.accept());
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "start afresh" }).click();
    expect(readFileSync(await (await download).path(), "utf8")).toContain("4453");
    await expect(page.locator("#connect4")).toBeVisible();
    await expect(page.locator(".c4-slot")).toHaveCount(0);
  });

  test("starting afresh sets the election's files aside too, until they are swapped back or deleted", async ({
    page,
  }) => {
    const afresh = async () => {
      await panic(page);
      await page.getByRole("button", { name: "start afresh" }).click();
      await expect(page.locator(".welcome")).toBeVisible();
    };
    const databases = () => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
    await open(page, "election");
    await drop(page, [write("feed.csv", FEED)]);
    await expectDeclared(page, 3);
    await expect.poll(() => stored(page)).toContain("0/file/results");
    await afresh();
    await page.getByRole("button", { name: "Swap them back in" }).click();
    await expectDeclared(page, 3);

    await afresh();
    expect(await databases()).toContain("parlour.election");
    page.once("dialog", (question) => question.accept());
    await page.getByRole("button", { name: "Delete them for good" }).click();
    await expect.poll(databases).not.toContain("parlour.election");
  });

  test("after starting afresh twice, swapping reaches the first saves, and other tabs follow", async ({
    page,
    context,
  }) => {
    const other = await context.newPage();
    await open(other, "connect4");
    const reloading = async (label: string) => {
      const reloads = [page, other].map((tab) => tab.waitForEvent("load"));
      await page.getByRole("button", { name: label }).click();
      await Promise.all(reloads);
      await settled(page);
    };
    await open(page, "connect4");
    for (const moves of ["1", "22"]) {
      await page.keyboard.type(moves);
      await panic(page);
      await reloading("start afresh");
    }
    await page.keyboard.type("333");
    for (const discs of [2, 1, 3]) {
      await reloading("Swap them back in");
      for (const tab of [page, other]) await expect(tab.locator(".c4-slot")).toHaveCount(discs);
    }
  });
});
