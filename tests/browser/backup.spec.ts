import { readFileSync, truncateSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, correct, downloaded, drop, expectDeclared, FEED, row, stored, write } from "./election-support.ts";
import {
  test as base,
  expect,
  expectAccessible,
  expectFits,
  fillStorage,
  fixture,
  open,
  plantSave,
} from "./support/index.ts";

/** `elsewhere` is a page in another browser, which shares no storage with `page`. */
const test = base.extend<{ elsewhere: Page }>({
  elsewhere: async ({ browser }, use) => {
    const context = await browser.newContext();
    await use(await context.newPage());
    await context.close();
  },
});

const BACKUP = fixture("backup-v1.json");
const status = (page: Page) => page.getByRole("contentinfo").getByRole("status");
const saves = (page: Page): Promise<Record<string, string>> => page.evaluate(() => ({ ...localStorage }));

async function restore(page: Page, path: string, message: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Restore a backup").click()]);
  await chooser.setFiles(path);
  await expect(status(page)).toContainText(message);
  await expect(status(page)).toBeInViewport();
}

/** Starts the browser's first election, and waits until it is stored. */
async function startElection(page: Page, name: string, feed: string | Buffer): Promise<void> {
  await open(page, "election");
  await drop(page, [write(name, feed)]);
  // The record is the start of the live blog.
  await expect.poll(async () => (await stored(page)).join()).toMatch(/0\/file\/results.*0\/record/);
}

test("a backup restores whole in an empty browser", async ({ page, elsewhere }) => {
  await open(page, "connect4?moves=4453");
  // Not UTF-8, and longer than one piece of base64.
  const feed = Buffer.from(`${FEED}Ynys Môn, 9, PC, 7, L\n${"# note\n".repeat(3000)}`, "latin1");
  await startElection(page, "feed.csv", feed);
  await correct(page, "Gower", "15900");
  await expect.poll(async () => (await stored(page)).filter((key) => key.includes("record"))).toHaveLength(3);
  const text = await downloaded(page, "Back up everything");
  await expect(status(page)).toHaveText(/^Backed up Connect Four.* 1 election as parlour-backup-\d{4}-\d\d-\d\d\.json/);
  const backup = JSON.parse(text);
  expect(Object.keys(backup)[0]).toBe("parlour_backup");
  expect(backup.saves["parlour.connect4"]).toBe((await saves(page))["parlour.connect4"]);
  expect(backup.elections["0/file/results"]).toEqual({ json: expect.any(String), bytes: feed.toString("base64") });

  await open(elsewhere, "dice");
  await restore(elsewhere, write("backup.json", text), "Restored Connect Four");
  expect(JSON.parse(await downloaded(elsewhere, "Back up everything")).elections).toEqual(backup.elections);
  await open(elsewhere, "connect4");
  await expect(elsewhere.locator(".c4-slot")).toHaveCount(4);
  await open(elsewhere, "election");
  await expectDeclared(elsewhere, 4);
  await expect(row(elsewhere, "Gower")).toContainText("15,900");
});

test("another election with the same ID is added beside this browser's, once", async ({ page, elsewhere }) => {
  await startElection(elsewhere, "theirs.csv", FEED);
  const backup = write("backup.json", await downloaded(elsewhere, "Back up everything"));
  await startElection(page, "ours.csv", "Woking, 900, C, 100, LD\n");
  await restore(page, backup, "“(restored)” after its name");
  await expectDeclared(page, 1);
  await button(page, "Elections").click();
  await expect(page.getByRole("list", { name: "Other elections" })).toContainText(/theirs.* \(restored\)/i);
  await button(page, "Open").click();
  await expectDeclared(page, 3);
  await restore(page, backup, "already has");
  expect((await stored(page)).filter((key) => key.startsWith("election/"))).toHaveLength(2);
});

test("an empty desk in another tab takes up the restored election", async ({ page, context, elsewhere }) => {
  await startElection(elsewhere, "feed.csv", FEED);
  const backup = write("backup.json", await downloaded(elsewhere, "Back up everything"));
  const desk = await context.newPage();
  await open(desk, "election");
  await expect(desk.locator(".welcome")).toBeVisible();
  await open(page, "dice");
  await restore(page, backup, "1 election");
  await expectDeclared(desk, 3);
});

test("a save that differs goes beside this browser's, and unknown keys are not written", async ({ page }) => {
  const settings = '{"version":2,"data":{"sound":true,"theme":"light"}}';
  await plantSave(page, "settings", settings);
  await open(page, "dice?seed=11");
  const before = await saves(page);
  const backup = JSON.parse(BACKUP);
  Object.assign(backup.saves, { "parlour.database": "other", "parlour.dicey": "1", stranger: "1" });
  backup.elections["folder/5"] = { json: "{}" };
  // The panel removes the key once it has merged it, so the writes are noted as they happen.
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (this === localStorage) setItem.call(sessionStorage, `wrote ${key.replace(/\.\d+$/, "")}`, text);
      setItem.call(this, key, text);
    };
  });
  await restore(page, write("backup.json", JSON.stringify(backup)), "The games you had here are kept.");
  const written = await page.evaluate(() => Object.entries(sessionStorage).filter(([key]) => key.startsWith("wrote")));
  const key = (name: string) => `wrote parlour.${name}${`parlour.${name}` in before ? ".restored" : ""}`;
  expect(before).toHaveProperty(["parlour.dice"]);
  expect(Object.fromEntries(written)).toEqual(
    Object.fromEntries(["connect4", "fruit", "dice"].map((name) => [key(name), backup.saves[`parlour.${name}`]])),
  );
  expect((await saves(page))["parlour.settings"]).toBe(settings);
  expect(await stored(page)).not.toContain("folder/5");
});

test("a backup of version 1 opens", async ({ page }) => {
  await open(page, "election");
  const everything = "Restored Connect Four, the fruit machine, the dice, your settings and 1 election.";
  await restore(page, write("backup.json", BACKUP), everything);
  await expectAccessible(page);
  await expectFits(page);
  await button(page, "Dismiss").click();
  await expect(status(page)).toBeEmpty();
  await expect(row(page, "Gower")).toContainText("15,900");
  for (const panel of ["fruit", "dice", "connect4"]) await open(page, panel);
  await expect(page.getByRole("button", { name: "Puzzles" })).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText(/damaged/)).toHaveCount(0);
});

test("a bad file is refused with its cause, and changes nothing", async ({ page }) => {
  await startElection(page, "feed.csv", FEED);
  const before = [await saves(page), await stored(page)];
  const huge = write("huge.json", BACKUP);
  truncateSync(huge, 512_000_001);
  for (const [path, cause] of [
    [write("empty.json", ""), "not a Parlour backup"],
    [write("cut.json", BACKUP.slice(0, -200)), "cut short"],
    [write("desk.json", fixture("election-desk-v3.json")), "not a Parlour backup"],
    [write("bytes.json", BACKUP.replace('"bytes": "', '"bytes": "!')), "damaged"],
    [write("newer.json", '{"parlour_backup": 2}'), "newer version"],
    [write("save.json", '{"parlour_backup": 1, "saves": {"parlour.dice": 1}, "elections": {}}'), "damaged"],
    [huge, "over 512 MB"],
  ]) {
    await restore(page, path, cause);
  }
  truncateSync(huge);
  expect([await saves(page), await stored(page)]).toEqual(before);
  await expectAccessible(page);
});

test("storage that is full or blocked is named, and nothing is half restored", async ({ page }) => {
  await startElection(page, "feed.csv", FEED);
  const [backup, before] = [write("backup.json", BACKUP), [await saves(page), await stored(page)]];
  await fillStorage(page);
  await restore(page, backup, "Nothing was restored. This browser's storage is full.");
  await button(page, "Dismiss").click();
  await page.evaluate(() => {
    localStorage.removeItem("filler");
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (value, key) {
      if (value.bytes) throw new DOMException("", "QuotaExceededError");
      return add.call(this, value, key);
    };
  });
  await restore(page, backup, "storage is full");
  expect([await saves(page), await stored(page)]).toEqual(before);
  await page.evaluate(() => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await restore(page, backup, "storage is blocked");
  expect(await saves(page)).toEqual(before[0]);
});

test("an election of an earlier version must be opened before it is backed up", async ({ page }) => {
  await plantSave(page, "election", fixture("election-save-v1.json"));
  await open(page, "dice");
  await button(page, "Back up everything").press("Enter");
  await expect(status(page)).toContainText("Open the election desk once");
  await open(page, "election");
  await expect.poll(async () => (await saves(page))["parlour.election"]).toContain('"records":[]');
  expect(await downloaded(page, "Back up everything")).toContain("0/record/");
});

test("starting afresh with no room downloads a backup that can be restored", async ({ page }) => {
  await open(page, "connect4?moves=4453");
  await startElection(page, "feed.csv", FEED);
  await fillStorage(page);
  page.once("dialog", (question) => question.accept());
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.waitForEvent("load"),
    page.locator("#failure-afresh").dispatchEvent("click"),
  ]);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await restore(page, write("backup.json", readFileSync(await download.path())), "1 election");
  await expectDeclared(page, 3);
});

test("the footer is not printed, nor shown while the page loads", async ({ page }) => {
  await open(page, "fruit");
  await expect(page.getByRole("contentinfo")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#backup")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await page.route("**/*.wasm", () => {});
  await page.reload();
  await expect(page.getByText("Setting the table")).toBeVisible();
  await expect(page.locator("#backup")).toBeHidden();
});

test("a browser that has its own game of Connect Four keeps it, and gains the backup's", async ({
  page,
  elsewhere,
}) => {
  await open(page, "connect4?moves=7171717&red=Home");
  const backup = write("backup.json", await downloaded(page, "Back up everything"));
  await open(elsewhere, "connect4?moves=44");
  await restore(elsewhere, backup, "Connect Four");
  await button(elsewhere, "Past games").click();
  await expect(elsewhere.locator(".c4-past > li")).toContainText(["In progress, 2 moves", "Home won, 7 moves"]);
  expect(Object.keys(await saves(elsewhere)).join()).not.toContain("restored");
});
