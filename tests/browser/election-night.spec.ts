import { appendFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import {
  button,
  correct,
  drop,
  expectDeclared,
  FEED,
  PREVIOUS,
  row,
  show,
  start,
  stored,
  write,
} from "./election-support.ts";
import { announcements, expect, fixture, open, plantSave, test } from "./support/index.ts";

test("the desk follows a growing file, and keeps the journalist's place", async ({ page }) => {
  await open(page, "election");
  const feed = write("feed.csv", FEED);
  await drop(page, [feed, write("previous.csv", PREVIOUS)]);
  const search = page.getByLabel("Search");
  await search.fill("o");
  const top = (await search.boundingBox())?.y;

  appendFileSync(feed, "Ynys Môn, 9000, L, 8000, PC\nWoking, 100, LD");
  await expectDeclared(page, 4);
  await expect(page.locator(".status")).toContainText("more is being written");
  appendFileSync(feed, ", 900, C\n");
  await expectDeclared(page, 5);
  await expect(announcements(page).filter({ hasText: "Woking" })).toHaveText([/Conservative Party holds Woking/]);

  await expect(search).toBeFocused();
  await expect(search).toHaveValue("o");
  expect((await search.boundingBox())?.y).toBeCloseTo(top ?? 0, -1);

  await show(page, "Story");
  await expect(page.locator(".blog .link")).toHaveText([
    "Con hold Woking",
    "Lab gain Ynys Môn from Plaid",
    "Con gain Gower from Lab",
    "Lab hold Islington South & Finsbury",
    "Lab hold Cardiff West",
  ]);
  await show(page, "Results");
  await expect(search).toHaveValue("o");
});

test("an emptied or missing file never blanks the desk, and vanished seats are listed", async ({ page }) => {
  await open(page, "election");
  const feed = write("feed.csv", FEED);
  await drop(page, [feed]);
  await expectDeclared(page, 3);
  writeFileSync(feed, "");
  await expect(page.locator(".status")).toContainText("no results can be read");
  rmSync(feed);
  await expect(page.locator(".status")).toContainText("cannot be found");
  await expectDeclared(page, 3);

  renameSync(write("next.csv", FEED.replace(/Gower.*\n/, "")), feed);
  await expect(page.getByRole("alert")).toContainText(/1 seat vanished.*Gower, 15862, C, 15835, L/);
  await button(page, "Keep them").click();
  await expect(row(page, "Gower")).toContainText("Overridden");
});

test("the desk says when the supplier moves beneath an override, or catches up", async ({ page }) => {
  await open(page, "election");
  const feed = write("feed.csv", FEED);
  await drop(page, [feed]);
  await correct(page, "Gower", "15900");
  appendFileSync(feed, "Gower, 15862, C, 15850, L\n");
  await expect(page.getByRole("alert")).toContainText(/changed the figures beneath 1 override.*15850, L/);
  appendFileSync(feed, "Gower, 15862, C, 15900, L\n");
  await expect(page.getByRole("alert")).toContainText("caught up with 1 override");
});

test("a browser that cannot watch says so, and choosing the file again is enough", async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { showOpenFilePicker: undefined }));
  await open(page, "election");
  const choose = async (label: string, text: string) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, label).click()]);
    await chooser.setFiles(write("feed.csv", text));
  };
  await choose("Choose files", FEED);
  await expect(page.locator(".status")).toContainText("cannot watch it");
  await show(page, "Files");
  await choose("Replace the results file", `${FEED}Bath, 2, LD, 1, C`);
  await expectDeclared(page, 4);
});

test("a reload brings back a labelled copy with its corrections, and a reset clears them", async ({ page }) => {
  await open(page, "election");
  const feed = write("feed.csv", FEED);
  await drop(page, [feed, write("previous.csv", PREVIOUS)]);
  await correct(page, "Gower", "15900");
  await page.getByRole("radio", { name: "Average swing" }).check();
  await page.reload();
  await expect(page.locator(".status")).toContainText(/feed\.csv Saved copy from \d\d:\d\d:\d\d\. Not watching/);
  await expect(row(page, "Gower")).toContainText(/Lab hold.*15,900/);
  await expect(page.getByRole("radio", { name: "Average swing" })).toBeChecked();

  appendFileSync(feed, "Woking, 900, C, 100, LD\n");
  await button(page, "Resume watching").click();
  await expectDeclared(page, 4);
  await expect(page.locator(".status")).toContainText("feed.csv Watching");

  await show(page, "Files");
  await button(page, "Reset the desk").click();
  await expect(button(page, "Yes, reset")).toBeInViewport();
  await button(page, "Yes, reset").click();
  await expect.poll(() => stored(page)).toEqual([]);
  await page.reload();
  await expect(page.locator(".welcome")).toBeVisible();
});

test("two tabs share their files and keep each other's corrections", async ({ page, context }) => {
  await open(page, "election");
  const other = await context.newPage();
  await open(other, "election");
  await drop(page, [write("feed.csv", FEED)]);
  await correct(page, "Gower", "15900");
  await correct(other, "Cardiff West", "18000");
  for (const one of [page, other]) {
    await expect(one.locator(".seat-table mark")).toHaveText(["18,000", "15,900"]);
  }
});

test("a fictional night stays in its own tab, through reloads of both", async ({ page, context }) => {
  await open(page, "election");
  await drop(page, [write("feed.csv", FEED)]);
  const other = await context.newPage();
  await open(other, "election");
  await start(other, "Load a small sample");
  await correct(other, "Cardiff West", "77777");
  await page.reload();
  await expectDeclared(page, 3);
  await expect(page.locator(".fiction")).toHaveCount(0);
  await correct(page, "Gower", "15900");
  await other.reload();
  await expect(other.getByText("Fictional sample.")).toBeVisible();
  await expect(row(other, "Cardiff West")).toContainText("77,777");
});

test("a half-typed correction outlasts a look at another view, but not a change of night", async ({ page }) => {
  await open(page, "election");
  await drop(page, [write("feed.csv", FEED)]);
  await expectDeclared(page, 3);
  await start(page, "Load a small sample");
  await show(page, "Corrections");
  await page.getByLabel("Votes 1").fill("123");
  await show(page, "Names");
  await show(page, "Corrections");
  await expect(page.getByLabel("Votes 1")).toHaveValue("123");
  await button(page, "Back to live").click();
  await expect(row(page, "Gower")).toContainText("15,862");
  await show(page, "Corrections");
  await expect(page.getByLabel("Votes 1")).toHaveValue("");
});

test("version 1 saves open, and a newer or damaged copy is set aside", async ({ page }) => {
  await plantSave(page, "election", fixture("election-save-v1.json"));
  await stored(page, "files", { key: "results", json: fixture("election-file-v1.json") });
  await stored(page, "files", { key: "previous", json: '{"version":2}' });
  await stored(page, "files", { key: "override", json: '{"version":1,"name":7}' });
  await open(page, "election");
  await expect(page.locator(".status")).toContainText("feed.csv Saved copy from 23:00:00, 12 December 2019");
  await expect(page.locator(".kicker")).toContainText("2 of 40");
  await expect(row(page, "Gower")).toContainText("15,900");
  await expect(page.locator(".notices", { hasText: "saved copy" })).toContainText(
    /override file is damaged.*previous file comes from a newer version/,
  );
  await expect
    .poll(async () => (await stored(page, "files")).join())
    .toMatch(/^override\.set-aside\.\d+,previous\.set-aside\.\d+$/);
  await page.reload();
  await expect(row(page, "Gower")).toContainText("15,900");
});
