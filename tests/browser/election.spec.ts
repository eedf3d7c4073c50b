import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  downloaded,
  drop,
  expectDeclared,
  FEED,
  openSeat,
  PREVIOUS,
  row,
  show,
  start,
  tab,
  write,
} from "./election-support.ts";
import { announcements, expect, expectAccessible, expectFits, open, publicData, tabTo, test } from "./support/index.ts";

test.beforeEach(({ page }) => open(page, "election"));

async function hexagons(page: Page, look: string): Promise<number> {
  return page.locator(`.chart path${look}`).evaluateAll(
    (paths) =>
      paths
        .map((path) => path.getAttribute("d"))
        .join()
        .split("z").length - 1,
  );
}

const party = (page: Page, name: string) =>
  page.locator(".parties tbody tr").filter({ hasText: name }).getByRole("cell");

test("a dropped feed shows full names, votes and shares", async ({ page }) => {
  await drop(page, [write("feed.csv", `${FEED}<b>Bold</b>, 1, L\n`)]);
  await expect(row(page, "Cardiff West")).toContainText(/Labour Party.*17,803.*49\.7%.*Conservative Party11,01430\.8%/);
  await expect(row(page, "<b>Bold</b>")).toBeVisible();
  await expect(page.locator(".status")).toContainText(/feed\.csv Watching\. Last read \d\d:\d\d:\d\d/);
});

test("real elections give the known totals, swings and map", async ({ page }) => {
  const whole = readFileSync(publicData("elections/ge2019.csv"), "utf8");
  await drop(page, [write("ge2019.csv", whole)]);
  await expectDeclared(page, 650);
  await expect(page.getByRole("link", { name: "Error log 0 errors" })).toBeVisible();
  await show(page, "Story");
  await expect(party(page, "Conservative Party").first()).toHaveText("365");
  await expect(party(page, "Labour Party").first()).toHaveText("202");

  const hundred = write("ge2019.csv", `${whole.split("\n").slice(0, 100).join("\n")}\n`);
  await drop(page, [publicData("elections/ge2017.csv"), hundred, publicData("elections/constituencies-2010.hexjson")]);
  await page.getByRole("alertdialog").getByRole("button", { name: "Use it anyway" }).click();
  await expectDeclared(page, 100);
  await page.getByRole("radio", { name: "Average swing" }).check();
  await expect(party(page, "Conservative Party").nth(1)).toHaveText("363");
  await expect(party(page, "Labour Party").nth(8)).toHaveText("-9.6");
  await expect(page.getByRole("heading", { name: "Map" })).toBeVisible();
  expect([await hexagons(page, ".shaded:not(.hollow)"), await hexagons(page, ".hollow")]).toEqual([100, 550]);
  await page.locator(".seat-map svg").click();
  await expect(page.locator(".seat-view h2")).toBeInViewport();
});

test("files go to the roles that their names or targets give, or the panel asks", async ({ page }) => {
  await drop(page, [write("a.csv", FEED), write("b.csv", PREVIOUS)]);
  const question = (name: string) => page.getByRole("alertdialog", { name });
  // The second half of the double click must not answer the next question.
  await question("a.csv").getByRole("button", { name: "Results" }).dblclick();
  await question("b.csv").getByRole("button", { name: "Previous election" }).click();
  await expect(row(page, "Gower")).toContainText("Con gain from Lab");

  await drop(page, [write("c.csv", "Gower, 15900, L\n")], page.locator('[data-slot="override"]').first());
  await expect(row(page, "Gower")).toContainText(/Overridden.*Labour Party.*15,900.*supplied 15,835/);
  await show(page, "Files");
  await button(page, "Remove the override file").click();
  await show(page, "Results");
  await expect(row(page, "Gower")).toContainText("Con gain from Lab");
});

test("a refused file says what to do, and what was loaded stays", async ({ page }) => {
  await drop(page, [write("feed.csv", FEED)]);
  await expectDeclared(page, 3);
  await drop(page, [write("previous.pdf", "%PDF-1.7"), write("override.csv", Buffer.alloc(32 * 1024 * 1024 + 1, "x"))]);
  await expect(page.getByRole("alert").filter({ hasText: "previous.pdf" })).toContainText("as a CSV file");
  await expect(page.getByRole("alert").filter({ hasText: "override.csv" })).toContainText("over 32 MB");
  await expectDeclared(page, 3);
});

test("the sample never replaces or mixes with the user's own files", async ({ page }) => {
  await drop(page, [write("feed.csv", FEED)]);
  await expectDeclared(page, 3);
  await start(page, "Load a small sample");
  await expect(page.getByText("Fictional sample.")).toBeVisible();
  await page.getByRole("link", { name: "Error log 1 error" }).click();
  await button(page, "Fix this line").click();
  await page.getByLabel("The line as it should be").fill("Leigh, 14200, C, 17003, L");
  await page.keyboard.press("Enter");
  await expectDeclared(page, 6);
  await show(page, "Publish");
  expect(await downloaded(page, "Results as CSV")).toContain('Leigh,"declared, fictional",L');

  await button(page, "Back to live").click();
  await expectDeclared(page, 3);
  await expect(row(page, "Leigh")).toHaveCount(0);
});

test("the demonstration plays, and can be wound on, forecast and asked what if", async ({ page }) => {
  await start(page, "Load the demonstration night");
  await expect(page.locator(".not-live")).toContainText("Replay");
  await show(page, "Story");
  await expect(page.locator(".blog li").nth(1)).toBeVisible();
  await expect(button(page, "Pause")).toBeVisible();
  await page.getByRole("slider", { name: "Replay the night" }).fill("100");
  await expectDeclared(page, 100);
  expect(await hexagons(page, ".hollow")).toBe(550);
  await expect(party(page, "Labour Party").nth(1)).toHaveText(/^\d+ \(\d+–\d+\)$/);
  await show(page, "Results");
  await expect(page.locator(".not-live")).toContainText("Replay. The night after 100 of 650");
  await page.getByRole("button", { name: "Show the 550 forecast" }).click();
  await expect(page.locator(".seat-table .verdict").first()).toContainText(/^Forecast.*Chance.*\d+%/);

  await show(page, "Swing");
  await page.locator(".dial").hover();
  await page.mouse.down();
  await page.mouse.move(1279, 700);
  await page.mouse.up();
  await show(page, "Story");
  await expect(page.locator(".not-live")).toContainText("20.0 points from the Labour Party to the Conservative Party");
  await expect(page.locator(".lead h2")).toContainText("Conservative Party majority");
  await button(page, "Full night").click();
  await expectDeclared(page, 650);
});

test("search, filters and order find seats, and a seat's sentence can be copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await drop(page, [write("feed.csv", FEED), write("previous.csv", PREVIOUS)]);
  const names = page.locator(".seat-table .link");
  await button(page, "Filter").click();
  await page.getByLabel("Order").selectOption("Closest first");
  await expect(names).toHaveText(["Gower", "Cardiff West", "Islington South & Finsbury", "Ynys Môn", "Woking"]);
  await page.getByLabel("Won by").selectOption("Conservative Party");
  await expect(names).toHaveText(["Gower", "Woking"]);
  await page.getByLabel("Search").fill("gow");
  await expect(names).toHaveText(["Gower"]);
  await names.click();
  await button(page, "Copy").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Declared: the Conservative Party gains Gower from the Labour Party .* a majority of 27/);
});

test("a figure is corrected, a tie settled and a name matched, and each can be undone", async ({ page }) => {
  await drop(page, [write("feed.csv", `${FEED}Wokin, 9, C, 9, LD\n`), write("previous.csv", PREVIOUS)]);
  await button(page, "Match names").click();
  await expect(page.getByLabel("Same seat as")).toHaveValue("Woking");
  await button(page, "Match").click();
  await expect(page.locator(".checks").getByText("Wokin is the same seat as Woking.")).toBeVisible();
  await show(page, "Results");
  await expect(button(page, "Match names")).toHaveCount(0);

  await openSeat(page, "Wokin");
  await button(page, "Liberal Democrats won the lot").click();
  await expect(page.locator(".verdict")).toContainText("Lib Dem gain from Con");

  await openSeat(page, "Gower");
  await button(page, "Correct a figure").click();
  await page.getByLabel("Votes 2").fill("15,9OO");
  await button(page, "Save correction").click();
  await expect(page.getByRole("alert")).toContainText("not a number");
  await page.getByLabel("Votes 2").fill("15,900");
  await button(page, "Save correction").click();
  await page.goBack();
  await expect(page.locator(".seat-view")).toContainText("the Labour Party holds Gower");
  await page.goForward();
  expect(await downloaded(page, "Save as an override file")).toBe(
    "\ufeff# same seat: Wokin | Woking\n# next line: won by lot\nWokin, 10, LD\nGower, 15900, L\n",
  );
  await button(page, "Undo").click();
  await page.goBack();
  await expect(page.locator(".seat-view")).toContainText("the Conservative Party gains Gower");
});

test("the error log keeps errors apart from small parties, and downloads", async ({ page }) => {
  const small = Array.from({ length: 300 }, (_, n) => `Seat ${n}, 5, C, 4, Party${n}\n`).join("");
  await drop(page, [write("feed.csv", `${small}Leigh, 9, C, 17O3, L\n`)]);
  await page.getByRole("link", { name: "Error log 1 error" }).click();
  await expect(page.locator(".log li")).toHaveText([/Line 301, Leigh: the Labour Party's votes are given as "17O3"/]);
  await expect(button(page, "Unknown parties (300)")).toBeVisible();
  expect(await downloaded(page, "Download for the supplier")).toContain("Leigh, 9, C, 17O3, L");
});

test("a phoned-in result can be entered by keyboard alone, and is announced once", async ({ page }) => {
  await tabTo(page, button(page, "Load a small sample"));
  await page.keyboard.press("Enter");
  await tabTo(page, tab(page, "Swing"));
  await page.keyboard.press("Enter");
  await tabTo(page, page.getByRole("slider", { name: "What if" }));
  await page.keyboard.press("End");
  await tabTo(page, tab(page, "Checks"));
  await page.keyboard.press("Enter");
  await tabTo(page, button(page, "Full night"));
  await page.keyboard.press("Enter");
  await tabTo(page, tab(page, "Corrections"));
  await page.keyboard.press("Enter");
  await tabTo(page, page.getByRole("combobox", { name: "Seat" }));
  await page.keyboard.type("ynys");
  await expect(page.locator("datalist option")).toHaveText(["Ynys Môn"]);
  await page.keyboard.type(" mon");
  for (const [label, votes] of [
    ["Votes 1", "9000"],
    ["Votes 2", "12000"],
    ["Votes 3", "7600"],
    ["Votes 4", "2300"],
  ] as const) {
    await tabTo(page, page.getByLabel(label));
    await page.keyboard.type(votes);
  }
  await page.keyboard.press("Enter");
  await expect(announcements(page).filter({ hasText: "Plaid Cymru gains Ynys Môn" })).toHaveCount(1);
});

test("the desk is accessible and fits a phone, empty and in use", async ({ page }) => {
  test.slow();
  await expect(page.locator(".welcome")).toBeVisible();
  await expectAccessible(page);
  await expectFits(page);
  await drop(page, [
    write("feed.csv", `${FEED}Leigh, 9, C, x, L\nWokin, 9, C, 9, LD\n`),
    write("previous.csv", PREVIOUS),
    write("override.csv", "Gower, 15900, L\n"),
  ]);
  await show(page, "Swing");
  await page.getByRole("slider", { name: "What if" }).fill("300");
  const steps = [
    () => show(page, "Swing"),
    () => show(page, "Results").then(() => button(page, "Filter").click()),
    () => openSeat(page, "Gower"),
    () => show(page, "Error log").then(() => button(page, "Fix this line").click()),
    ...(["Story", "Doubts", "Corrections", "Names", "Publish", "Files"] as const).map((view) => () => show(page, view)),
  ];
  for (const step of steps) {
    await step();
    await expectAccessible(page);
    await expectFits(page);
  }
});

test("typing fast in the middle of a box loses neither a key nor the caret", async ({ page }) => {
  await button(page, "Load a small sample").click();
  await show(page, "Corrections");
  const seat = page.getByRole("combobox", { name: "Seat", exact: true });
  await seat.pressSequentially("Cst");
  await tab(page, "Files").focus();
  await seat.focus();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("ardiff We");
  await expect(seat).toHaveValue("Cardiff West");
});

test("made-up figures are never on screen without their label, or beside real ones", async ({ page }) => {
  await drop(page, [write("feed.csv", "Realton, 7, DUP, 4, SF\n")]);
  await expectDeclared(page, 1);
  await start(page, "Load a small sample");
  await row(page, "Bath").scrollIntoViewIfNeeded();
  await expect(page.getByText("Fictional sample.")).toBeInViewport();
  const lapses = await page.locator(".desk-page").evaluateHandle((desk) => {
    const lapses: string[] = [];
    new MutationObserver(() => {
      const text = desk.textContent ?? "";
      const isMadeUp = /Labour|Bath/.test(text);
      if (isMadeUp && (!desk.querySelector(".fiction") || /Realton|Unionist/.test(text))) lapses.push(text);
    }).observe(desk, { subtree: true, childList: true, characterData: true });
    return lapses;
  });
  await button(page, "Back to live").click();
  await expect(announcements(page).last()).toHaveText(/^Back to live/);
  expect(await lapses.jsonValue()).toEqual([]);
});
