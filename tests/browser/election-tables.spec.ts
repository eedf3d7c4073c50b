import { appendFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, drop, openSeat, row, show, start, write } from "./election-support.ts";
import { startHost } from "./support/host.ts";
import { expect, expectAccessible, expectFits, open, test } from "./support/index.ts";
import { visit } from "./support/release.ts";

const WORKBOOK = "tests/fixtures/election-workbook";
const FRENCH = `Rang;Circonscription;Liste;Nom;Voix;Inscrits
1;Aube;AAA;Anne Exemple;5000;10000
2;Aube;BBB;Bo Modèle;400;10000
3;Cher;AAA;Cy Essai;300;9000
4;Cher;BBB;Di Spécimen;7000;9000
`;

function workbook(extension: string): string {
  return `${process.cwd()}/${WORKBOOK}.${extension}`;
}

function colourOf(page: Page, seat: string): Promise<string> {
  return row(page, seat)
    .locator(".elected")
    .evaluate((mark) => getComputedStyle(mark).getPropertyValue("--party"));
}

test("an unknown table's columns are guessed, corrected and remembered", async ({ page }) => {
  await open(page, "election");
  const file = write("voix.csv", FRENCH);
  await drop(page, [file]);
  const chooser = page.getByRole("dialog", { name: "Columns of voix.csv" });
  await expect(chooser.getByRole("status")).toContainText("2 results and no errors");
  await expect(chooser.getByRole("status")).toContainText("Anne Exemple (AAA) 5,000");
  await expectAccessible(page);
  await expectFits(page);

  await chooser.getByLabel("Voix").selectOption("Not used");
  await expect(chooser.getByRole("status")).toContainText("holds the votes");
  await expect(button(page, "Use these columns")).toBeDisabled();
  await chooser.getByLabel("Voix").selectOption("Votes");
  await chooser.getByLabel("Inscrits").selectOption("Electorate");
  await button(page, "Use these columns").click();
  await expect(page.locator(".kicker")).toHaveText("2 seats declared");
  await expect(await openSeat(page, "Aube")).toContainText(/Anne Exemple.*Turnout54\.0%/);
  await show(page, "Results");

  appendFileSync(file, "5;Eure;AAA;Ed Cas;10;100\n6;Eure;BBB;Flo Test;5;100\n");
  await expect(page.locator(".kicker")).toHaveText("3 seats declared");
  await page.reload();
  await expect(page.locator(".kicker")).toHaveText("3 seats declared");
});

test("a workbook is read, and another sheet can be chosen", async ({ page }) => {
  await open(page, "election");
  await drop(page, [workbook("xlsx")]);
  await expect(row(page, "Birch, North")).toContainText("512");

  await show(page, "Files");
  await button(page, "Columns of the results file").click();
  await page.getByLabel("Sheet").selectOption("Parties");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Lab 8 · Con 7");
  await button(page, "Use these columns").click();
  await show(page, "Results");
  await expect(row(page, "Dale")).toBeVisible();
  await page.reload();
  await expect(row(page, "Dale")).toBeVisible();
});

test("a damaged workbook is refused, and a sound one is then read", async ({ page }) => {
  await open(page, "election");
  await drop(page, [write("broken.xlsx", "PK\u0003\u0004 and no more")]);
  await expect(page.getByRole("alert")).toContainText("damaged or has a password");
  await drop(page, [workbook("xls")]);
  await expect(row(page, "Ash")).toContainText("17,803");
});

test("a file dropped while the desk's worker cannot be fetched is read once it can", async ({ page }) => {
  const host = await startHost();
  host.damage(/desk_worker/, "404");
  await page.goto(`${host.url}#/election`);
  await expect(page.locator(".welcome")).toBeVisible();
  await drop(page, [write("results.csv", "Ash, 17803, C, 900, L\n")]);
  await expect(page.getByText("could not fetch the program that reads its files")).toBeVisible();
  host.mend();
  await expect(row(page, "Ash")).toContainText("17,803");
  host.close();
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("workbooks open with the host gone", async ({ page }) => {
    const host = await startHost();
    await visit(page, host.url);
    host.close();
    await page.reload();
    await page.getByRole("link", { name: "Election night" }).click();
    await expect(page.locator(".welcome")).toBeVisible();
    await drop(page, [workbook("ods")]);
    await expect(row(page, "Ash")).toContainText("17,803");
  });
});

test("pasted cells are read, winners get their own colours, and parties can be edited", async ({ page }) => {
  await open(page, "election");
  await start(page, "Paste");
  const rows = ["Riding\tParty\tVotes", "Ash\tAAA\t50", "Ash\tBBB\t40", "Ash\tCCC\t20", "Elm\tBBB\t9", "Elm\tAAA\t2"];
  await page.getByRole("dialog").getByRole("textbox").fill(rows.join("\n"));
  await button(page, "Use this text").click();
  await expect(page.locator(".kicker")).toHaveText("2 seats declared");
  expect(await colourOf(page, "Ash")).not.toBe(await colourOf(page, "Elm"));

  await show(page, "Files");
  await button(page, "Parties").click();
  const editor = page.getByRole("dialog", { name: "Parties" });
  await expectAccessible(page);
  await editor.getByRole("button", { name: "BBB" }).click();
  await editor.getByLabel("Name", { exact: true }).fill("<b>Bees</b>");
  await editor.getByLabel("Colour").fill("#123456");
  await expectAccessible(page);
  await expectFits(page);
  await button(page, "Save").click();
  await editor.getByRole("button", { name: "CCC" }).click();
  await editor.getByLabel("Same as").selectOption("BBB");
  await button(page, "Save").click();
  await button(page, "Done").click();
  await show(page, "Results");

  await page.reload();
  await expect(row(page, "Ash").locator(".elected")).toContainText("<b>Bees</b>");
  await expect(row(page, "Ash")).toContainText("60");
  expect(await colourOf(page, "Ash")).toBe("#123456");
});
