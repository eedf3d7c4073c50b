import { appendFileSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, correct, drop, expectDeclared, FEED, row, show, start, stored, write } from "./election-support.ts";
import { expect, expectAccessible, expectFits, fixture, open, test } from "./support/index.ts";

const status = (page: Page) => page.getByRole("list", { name: "Files" });
const notSaving = (page: Page) => page.getByText("not saving your corrections");

test("a second tab says whether the first is still watching", async ({ page, context }) => {
  await open(page, "election");
  const feed = write("feed.csv", FEED);
  await drop(page, [feed]);
  const other = await context.newPage();
  await open(other, "election");
  appendFileSync(feed, "Woking, 900, C, 100, LD\n");
  await expectDeclared(other, 4);
  await expect(status(other)).toContainText("Watching in another tab");
  await expect(button(other, "Resume watching")).toHaveCount(0);
  await page.close();
  await expect(status(other)).toContainText("Not watching", { timeout: 10_000 });
  await expect(button(other, "Resume watching")).toBeVisible();
});

test("elections are named, started, gone back to and used as previous", async ({ page }) => {
  await open(page, "election");
  await drop(page, [write("feed.csv", FEED)]);
  await correct(page, "Gower", "15900");
  await button(page, "Elections").click();
  await page.getByLabel("Name of this election").fill("General election 2015");
  await button(page, "Start another election").click();
  await drop(page, [write("next.csv", "Gower, 16000, C, 15000, L\n")]);
  await expectDeclared(page, 1);
  await page.reload();

  await button(page, "Elections").click();
  await expect(page.getByRole("list", { name: "Other elections" })).toContainText("General election 2015");
  await expectAccessible(page);
  await expectFits(page);
  await button(page, "Use as previous").click();
  await expect(row(page, "Gower")).toContainText("Con gain from Lab");
  await button(page, "Elections").click();
  await button(page, "Open").click();
  await expectDeclared(page, 3);
  await expect(row(page, "Gower")).toContainText("15,900");
});

test("a removed file can be put back after a reload", async ({ page }) => {
  await open(page, "election");
  await drop(page, [write("feed.csv", FEED)]);
  await show(page, "Files");
  await button(page, "Remove the results file").click();
  await expect.poll(async () => (await stored(page)).join()).toContain("replaced");
  await page.reload();
  await button(page, "Elections").click();
  await button(page, "Put it back").click();
  await expectDeclared(page, 3);
});

test("with storage full a changed setting leaves the saved one, and saving resumes by itself", async ({
  page,
  context,
}) => {
  const house = (tab: Page) => tab.getByLabel("Seats in the House");
  await open(page, "election");
  await drop(page, [write("feed.csv", FEED)]);
  await show(page, "Files");
  await house(page).fill("40");
  const disk = await page.evaluateHandle(() => {
    const [disk, put] = [{ isFull: true }, IDBObjectStore.prototype.put];
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      if (disk.isFull) this.transaction.abort();
      return request;
    };
    return disk;
  });
  await house(page).fill("50");
  await expect(notSaving(page)).toBeVisible();
  const other = await context.newPage();
  await open(other, "election");
  await show(other, "Files");
  await expect(house(other)).toHaveValue("40");
  await disk.evaluate((disk) => Object.assign(disk, { isFull: false }));
  await expect(notSaving(page)).toBeHidden({ timeout: 10_000 });
  await expect(house(other)).toHaveValue("50");
});

test("a write that hangs is reported, and is not lost", async ({ page }) => {
  await open(page, "election");
  await drop(page, [write("feed.csv", FEED)]);
  await expectDeclared(page, 3);
  const lock = await page.evaluateHandle(
    () =>
      new Promise<{ isHeld: boolean }>((held) => {
        const [lock, opening] = [{ isHeld: true }, indexedDB.open("parlour.election")];
        opening.onsuccess = () => {
          const store = opening.result.transaction("elections", "readwrite").objectStore("elections");
          const keepBusy = () => lock.isHeld && store.count().addEventListener("success", keepBusy);
          keepBusy();
          held(lock);
        };
      }),
  );
  await correct(page, "Gower", "15900");
  await expect(notSaving(page)).toBeVisible({ timeout: 15_000 });
  await lock.evaluate((lock) => Object.assign(lock, { isHeld: false }));
  await expect(notSaving(page)).toBeHidden();
  await page.reload();
  await expect(row(page, "Gower")).toContainText("15,900");
});

test("what version 2 stored becomes the first election, and is only then deleted", async ({ page }) => {
  const key = "parlour.election.change.1576191600000-7";
  await page.goto("./icon.svg");
  await page.evaluate(([key, record]) => localStorage.setItem(key, record), [
    key,
    fixture("election-change-v2.json"),
  ] as const);
  await stored(page, "files", { key: "results", json: fixture("election-file-v1.json") });
  await open(page, "election");
  await expect(row(page, "Gower")).toContainText("15,900");
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBeNull();
  expect(await stored(page, "files")).toEqual([]);
  await page.reload();
  await expect(row(page, "Gower")).toContainText("15,900");
  await button(page, "Elections").click();
  await expect(page.getByLabel("Name of this election")).toHaveValue("feed");
});

test("a second paste adds to the first", async ({ page }) => {
  await open(page, "election");
  for (const [earlier, text] of [FEED, "Woking, 900, C, 100, LD"].entries()) {
    await start(page, "Paste");
    await page.getByRole("dialog").getByRole("textbox").fill(text);
    await button(page, "Use this text").click();
    await expectDeclared(page, 3 + earlier);
  }
});

test("a result leaves no event listeners behind", async ({ page }) => {
  await open(page, "election");
  const feed = write("feed.csv", FEED);
  await drop(page, [feed]);
  const session = await page.context().newCDPSession(page);
  const listenersAfter = async (results: number) => {
    for (let result = 0; result < results; result++) {
      const seats = readFileSync(feed, "utf8").split("\n").length;
      appendFileSync(feed, `Seat ${seats}, 900, C, 100, LD\n`);
      await expectDeclared(page, seats);
    }
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Memory.getDOMCounters")).jsEventListeners;
  };
  const before = await listenersAfter(3);
  expect((await listenersAfter(12)) - before).toBeLessThan(12);
});
