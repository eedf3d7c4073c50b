import { appendFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  correct,
  downloaded,
  drop,
  expectDeclared,
  FEED,
  openSeat,
  PREVIOUS,
  row,
  show,
  tab,
  write,
} from "./election-support.ts";
import { expect, expectAccessible, expectFits, open, test } from "./support/index.ts";

const seats = (count: number, votes: number) =>
  Array.from({ length: count }, (_, n) => `Seat ${n}, ${votes}, L, 400, C\n`).join("");

/** Fills in and saves the form over and over from inside the page, as fast as it will go. */
function phoneIn(page: Page, prefix: string, count: number): Promise<void> {
  return page.locator("form.correction").evaluate(
    async (form: HTMLFormElement, { prefix, count }) => {
      const drawn = () => new Promise((done) => setTimeout(done));
      for (let number = 0; number < count; number++) {
        const typed = [`${prefix} ${number}`, "L", "9", "C", "1"];
        for (const [place, box] of [...form.querySelectorAll("input")].entries()) {
          box.value = typed[place] ?? "";
          box.dispatchEvent(new InputEvent("input", { bubbles: true }));
        }
        await drawn();
        form.requestSubmit();
        await drawn();
      }
    },
    { prefix, count },
  );
}

test("two tabs save hundreds of corrections at once while the feed grows, and lose none", async ({ page, context }) => {
  test.slow();
  const other = await context.newPage();
  for (const one of [page, other]) await open(one, "election");
  const feed = write("feed.csv", FEED);
  await drop(page, [feed]);
  for (const one of [page, other]) await show(one, "Corrections");
  let added = 0;
  const supplier = setInterval(() => added < 200 && appendFileSync(feed, `Supplied ${added++}, 5, C, 4, L\n`), 200);
  await Promise.all([phoneIn(page, "Coast", 150), phoneIn(other, "Inland", 150)]).finally(() =>
    clearInterval(supplier),
  );

  await expectDeclared(other, 3 + added + 300);
  await button(page, "Undo").click();
  await expect(page.getByText("Redo brings back the correction “Coast 149, 9, L, 1, C”")).toBeVisible();
  await expect(tab(other, "Corrections")).toHaveText("Corrections 299");
  await page.reload();
  await expectDeclared(page, 3 + added + 299);
});

test("a line cut short is doubted, and the form shows the seat as it will be", async ({ page }) => {
  await open(page, "election");
  await drop(page, [write("feed.csv", "Gower, 15372, C, 1212, G\n"), write("previous.csv", PREVIOUS)]);
  await expect(row(page, "Gower")).toContainText("Held");
  await page.getByRole("link", { name: "Doubts 1 seat" }).click();
  await button(page, "Correct it").click();
  await page.getByLabel("Party 3").fill("Labor");
  // The preview appears at the first digit, and must not take the focus from the box.
  await page.getByLabel("Votes 3").focus();
  await page.keyboard.type("18336");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Not saved yet");
  await page.getByLabel("Party 3").fill("Labour");
  await button(page, "Remove candidate 2").click();
  await expect(page.getByRole("group", { name: "After saving" })).toHaveText(
    /Labour Party ahead.*18,336.*54\.4%.*15,372.*45\.6%$/,
  );
  await expectAccessible(page);
  await expectFits(page);
  await button(page, "Save correction").click();
  await expect(tab(page, "Doubts")).toHaveText("Doubts");

  await openSeat(page, "Gower");
  await page.locator(".seat-view").getByRole("button", { name: "Remove Gower" }).click();
  await page.locator(".seat-view").getByRole("button", { name: "It is right" }).click();
  await expect(page.locator(".seat-view blockquote")).toContainText("Declared: the Conservative Party gains");
});

test("a double click on Match or on a bin acts on one row", async ({ page }) => {
  await open(page, "election");
  await drop(page, [write("feed.csv", "Gowre, 5, L, 4, C\nWokin, 5, C, 4, LD\n"), write("previous.csv", PREVIOUS)]);
  await show(page, "Names");
  await button(page, "Match").first().dblclick();
  await expect(tab(page, "Names")).toHaveText("Names 1");
  for (const votes of ["6", "7"]) await correct(page, "Wokin", votes);
  await show(page, "Corrections");
  await page.locator(".corrections").getByRole("button", { name: "Remove Wokin" }).first().dblclick();
  await expect(tab(page, "Corrections")).toHaveText("Corrections 2");
});

test("joining two of last time's seats takes a second press", async ({ page }) => {
  await open(page, "election");
  await drop(page, [write("feed.csv", FEED), write("previous.csv", PREVIOUS)]);
  await show(page, "Names");
  await page.getByLabel("One name").fill("Gower");
  await page.getByLabel("The other name").fill("Cardiff West");
  await page.keyboard.press("Escape");
  await button(page, "Join").dblclick();
  await expect(page.locator("form.join")).toContainText("were two seats last time");
  await expectDeclared(page, 3);
  await button(page, "Join").press("Enter");
  await expectDeclared(page, 2);
});

test("a supplier who contradicts a corrected seat's winner can be followed in one click", async ({ page }) => {
  await open(page, "election");
  const feed = write("feed.csv", FEED);
  await drop(page, [feed]);
  await correct(page, "Gower", "15900");
  await expect(row(page, "Gower")).toContainText("Overridden");
  appendFileSync(feed, "Gower, 15862, C, 15000, L\n");
  await expect(page.getByRole("alert")).toContainText("Another winner");
  await button(page, "Remove my figures").click();
  await expect(row(page, "Gower").locator(".elected")).toContainText("Conservative Party");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("scrolled down, another election is queried in view, and taking it can be undone", async ({ page }) => {
  await open(page, "election");
  await drop(page, [write("ge2017.csv", seats(20, 500))]);
  await row(page, "Seat 11").scrollIntoViewIfNeeded();
  await drop(page, [write("override.pdf", "%PDF-1.7")]);
  await expect(page.getByRole("alert")).toBeInViewport();
  await drop(page, [write("ge2019.csv", seats(5, 300))]);
  await expect(page.getByRole("alertdialog")).toBeInViewport();
  await expectAccessible(page);
  await button(page, "Use it, with ge2017.csv as the previous election").click();
  await expect(page.locator(".inputs")).toContainText(/Results ge2019.csv.*Previous election ge2017.csv/);
  await expect(page.locator(".kicker")).toContainText("5 of 20");
  await button(page, "Undo it").click();
  await expectDeclared(page, 20);
});

test("a watched file is judged by its contents, and an error page does not replace it", async ({ page }) => {
  await open(page, "election");
  const feed = write("feed.csv", FEED);
  const stamp = () => utimesSync(feed, 1_000_000, 1_000_000);
  stamp();
  await drop(page, [feed]);
  await expectDeclared(page, 3);
  const { size } = statSync(feed);
  writeFileSync(feed, FEED.replace("15835", "15935"), { flag: "r+" });
  stamp();
  expect(statSync(feed).size).toBe(size);
  await expect(row(page, "Gower")).toContainText("15,935");

  writeFileSync(feed, "Error, 503, Service Unavailable\n");
  await expect(page.getByRole("alert")).toContainText("does not look like results");
  await expectDeclared(page, 3);
  writeFileSync(feed, `${FEED}Bath, 2, LD, 1, C\n`);
  await expectDeclared(page, 4);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("withdrawn permission is named, and can be given again", async ({ page }) => {
  await open(page, "election");
  const feed = write("feed.csv", FEED);
  await drop(page, [feed]);
  await expectDeclared(page, 3);
  await page.evaluate(() => {
    const handles = FileSystemFileHandle.prototype;
    const { getFile } = handles;
    Object.assign(handles, {
      getFile: () => Promise.reject(new DOMException("Withdrawn", "NotAllowedError")),
      requestPermission: async () => Object.assign(handles, { getFile }) && "granted",
    });
  });
  await expect(page.getByRole("alert")).toContainText("withdrawn its permission");
  appendFileSync(feed, "Bath, 2, LD, 1, C\n");
  await button(page, "Allow it again").click();
  await expectDeclared(page, 4);
});

test("a saved desk gives the same night in a fresh browser", async ({ page, browser, baseURL }) => {
  await open(page, "election");
  await drop(page, [write("feed.csv", `${FEED}Wokin, 9, C, 8, LD\n`), write("previous.csv", PREVIOUS)]);
  await correct(page, "Gower", "15900");
  await show(page, "Names");
  await button(page, "Match").click();
  await show(page, "Publish");
  const desk = write("desk.json", await downloaded(page, "Save the desk"));

  const fresh = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await open(fresh, "election");
  await drop(fresh, [desk]);
  await show(fresh, "Publish");
  const [theirs, ours] = [await downloaded(fresh, "Results as JSON"), await downloaded(page, "Results as JSON")];
  // Only the first desk is still following the files.
  const unfollowed = expect.stringContaining("no longer followed");
  expect(JSON.parse(theirs)).toEqual({ ...JSON.parse(ours), basis: unfollowed, stale: unfollowed });
  await fresh.close();
});

test("the desk opens and works even if its database never answers", async ({ page }) => {
  await page.addInitScript(() => Object.assign(IDBFactory.prototype, { open: () => ({}) }));
  await open(page, "election");
  await drop(page, [write("feed.csv", FEED)]);
  await expectDeclared(page, 3);
});

test("with storage blocked the desk says that it is not saving, until it is", async ({ page }) => {
  await open(page, "election");
  await expect(page.locator(".welcome")).toBeVisible();
  const storage = await page.evaluateHandle(() => {
    const [{ transaction }, { setItem }] = [IDBDatabase.prototype, Storage.prototype];
    const refuse = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    const state = {
      timesAskedToPersist: 0,
      unblock: () => {
        IDBDatabase.prototype.transaction = transaction;
        Storage.prototype.setItem = setItem;
      },
    };
    navigator.storage.persist = async () => ++state.timesAskedToPersist > 0;
    IDBDatabase.prototype.transaction = Storage.prototype.setItem = refuse;
    return state;
  });
  await drop(page, [write("feed.csv", FEED)]);
  await correct(page, "Gower", "15900");
  await expect(page.locator(".notices")).toContainText(/not saving its files.*not saving your corrections/);
  await storage.evaluate(({ unblock }) => unblock());
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await storage.evaluate((state) => state.timesAskedToPersist)).toBe(1);
  await page.reload();
  await expect(row(page, "Gower")).toContainText("15,900");
});
