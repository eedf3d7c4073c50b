import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  announcements,
  expect,
  expectAccessible,
  expectFits,
  fillStorage,
  open,
  plantSave,
  test,
} from "./support/index.ts";

/** Has storage refuse this tab's every write, as a full one does. */
function refuseWrites(page: Page): Promise<void> {
  return page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
}

const UNUSABLE = [
  { save: '{"version":1,"data":{"mov', told: "is damaged" },
  { save: '{"version":99,"data":"from the future"}', told: "comes from a newer version" },
];

for (const name of ["connect4", "election", "fruit", "dice"]) {
  for (const { save, told } of UNUSABLE) {
    test(`a ${name} save that ${told} is set aside`, async ({ page }) => {
      await plantSave(page, name, save);
      await open(page, name);
      await expect(page.getByRole("alert")).toContainText(told);
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: "Download it" }).click(),
      ]);
      expect(readFileSync(await download.path(), "utf8")).toBe(save);
      expect(await page.evaluate(() => Object.entries(localStorage))).toContainEqual([
        expect.stringContaining(`parlour.${name}.set-aside.`),
        save,
      ]);
    });
  }
}

test("with storage blocked the page works, and says that it is not saving", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await open(page, "connect4");
  for (const column of "7171717") await page.keyboard.press(column);
  await expect(announcements(page).last()).toContainText("Player 1 wins");
  await expect(page.getByRole("alert")).toContainText("not saving");
  await expectAccessible(page);
  await expectFits(page);
  for (const name of ["election", "fruit", "dice"]) await open(page, name);
});

test("saving resumes by itself once there is room, and the warning goes", async ({ page }) => {
  await open(page, "connect4");
  await fillStorage(page);
  await page.keyboard.type("44");
  await expect(page.getByRole("alert")).toContainText("not saving");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem("parlour.connect4"))).toContain('"moves":"44"');
});

for (const [name, route, button] of [
  ["connect4", "connect4?moves=44", "Drop in column 4"],
  ["fruit", "fruit?game=holds&seed=0", /^Spin/],
  ["dice", "dice?seed=11&rounds=5", "Add a player"],
] as const) {
  test(`with storage full, what ${name} had saved stays saved`, async ({ page }) => {
    const saved = () => page.evaluate((key) => localStorage.getItem(key), `parlour.${name}`);
    const panel = await open(page, route);
    const before = await saved();
    expect(before).not.toBeNull();
    await refuseWrites(page);
    await panel.getByRole("button", { name: button }).click();
    await expect(page.getByRole("alert")).toContainText("not saving");
    expect(await saved()).toBe(before);
  });
}

test("persistent storage is asked for once, when there is something worth keeping", async ({ page }) => {
  const panel = await open(page, "dice");
  const asked = await page.evaluateHandle(() => {
    const asked = { times: 0 };
    navigator.storage.persist = async () => ++asked.times > 0;
    return asked;
  });
  const roll = panel.getByRole("button", { name: /^Roll/ });
  await roll.click();
  expect(await asked.jsonValue()).toEqual({ times: 0 });
  await open(page, "dice?seed=11&rounds=3");
  await roll.click();
  await roll.click();
  expect(await asked.jsonValue()).toEqual({ times: 1 });
});

test("with storage full, a damaged save stays where it is until there is room to set it aside", async ({ page }) => {
  await plantSave(page, "connect4", "damaged");
  await fillStorage(page);
  await open(page, "connect4");
  await page.keyboard.press("4");
  await expect(page.getByText("Parlour is not saving")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("parlour.connect4"))).toBe("damaged");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(page.getByText("Parlour is not saving")).toBeHidden();
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(
    expect.arrayContaining(["damaged", expect.stringContaining('"moves":"4"')]),
  );
});

test("a tab leaves alone what a newer release saves in another", async ({ page, context }) => {
  const newer = '{"version":99,"data":null}';
  await open(page, "connect4");
  await plantSave(await context.newPage(), "connect4", newer);
  await expect(page.getByRole("alert")).toContainText("newer version of Parlour is open in another tab");
  await page.keyboard.press("4");
  await expect(announcements(page)).toHaveCount(1);
  expect(await page.evaluate(() => localStorage.getItem("parlour.connect4"))).toBe(newer);
});

test("changes that could not be saved are offered before another tab's replace them", async ({ page, context }) => {
  await open(page, "connect4");
  await refuseWrites(page);
  for (const column of "765") await page.keyboard.press(column);
  const other = await context.newPage();
  await open(other, "connect4");
  await other.keyboard.press("1");

  await expect(page.getByText("Another tab has replaced")).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download it" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain('"moves":"765"');
});

test("two tabs that spin at once lose no spin", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await tab.emulateMedia({ reducedMotion: "reduce" });
    await open(tab, tab === page ? "fruit?seed=0&purse=100&float=1000" : "fruit");
  }
  const spin = async (button: HTMLElement) => {
    for (let spins = 0; spins < 25; spins++) {
      await new Promise((next) => setTimeout(next, 40 - (Date.now() % 40)));
      button.click();
    }
  };
  await Promise.all(tabs.map((tab) => tab.getByRole("button", { name: /^Spin/ }).evaluate(spin)));
  const plays = () => JSON.parse(localStorage.getItem("parlour.fruit") ?? "").data.classic.plays;
  for (const tab of tabs) await expect.poll(() => tab.evaluate(plays)).toBe(50);
});
