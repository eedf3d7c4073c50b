import { readFileSync } from "node:fs";
import { announcements, expect, expectAccessible, expectFits, open, plantSave, test } from "./support/index.ts";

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

test("with storage full, a damaged save stays where it is", async ({ page }) => {
  await plantSave(page, "connect4", "damaged");
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await open(page, "connect4");
  await expect(page.getByRole("alert")).toContainText("not saving");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.keyboard.press("4");
  await expect(announcements(page)).toHaveCount(1);
  expect(await page.evaluate(() => localStorage.getItem("parlour.connect4"))).toBe("damaged");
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
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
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
