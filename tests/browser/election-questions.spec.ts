import { appendFileSync, writeFileSync } from "node:fs";
import { button, downloaded, drop, expectDeclared, row, show, write } from "./election-support.ts";
import { expect, expectAccessible, expectFits, open, test } from "./support/index.ts";

const USE = "Use these columns";

test("which election is asked once, and kept for a watched file and after a reload", async ({ page }) => {
  await open(page, "election");
  const file = write("history.csv", "Year,Constituency,Con,Lab\n2019,Ash,512,400\n2024,Ash,300,678\n");
  await drop(page, [file]);
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText('"Year" has "2019" and "2024"');
  await expect(button(page, USE)).toBeDisabled();
  await expectAccessible(page);
  await expectFits(page);
  await dialog.getByLabel("Which election?").selectOption("2019");
  await button(page, "Choose another Year").click();
  await dialog.getByLabel("Which election?").selectOption("2024");
  await button(page, USE).click();
  await expect(row(page, "Ash")).toContainText("678");

  appendFileSync(file, "2019,Elm,1,2\n2024,Elm,345,9\n");
  await expect(row(page, "Elm")).toContainText("345");
  await page.reload();
  await expect(row(page, "Elm")).toContainText("345");
  await expect(dialog).toHaveCount(0);

  await show(page, "Publish");
  expect(await downloaded(page, "Save the desk")).not.toContain("2019,Ash");
});

test("which sheet is asked where two fit", async ({ page }) => {
  await open(page, "election");
  await drop(page, [`${process.cwd()}/tests/fixtures/election-two-years.xlsx`]);
  await page.getByLabel("Which sheet?").selectOption("2024");
  await button(page, USE).click();
  await expect(row(page, "Ash")).toContainText("600");
});

test("a column wins nothing until it is said to be a party, and the answers outlast a new column", async ({ page }) => {
  await open(page, "election");
  const file = write("parties.csv", "Constituency,Con,Lab,Yorks,Roll\nAsh,10,20,50,900\n");
  await drop(page, [file]);
  const question = page.getByRole("dialog").getByRole("alert");
  await expect(question).toContainText("Is “Roll” a party?");
  await expectAccessible(page);
  await button(page, "It is not a party").click();
  await expect(question).toContainText("Is “Yorks” a party?");
  await expect(button(page, USE)).toBeDisabled();
  await button(page, "It is a party").click();
  await button(page, USE).click();
  await expect(row(page, "Ash")).toContainText("62.5%");

  writeFileSync(file, "Constituency,Time,Con,Lab,Yorks,Roll\nAsh,02:00,10,20,50,900\nElm,02:30,1,2,7,900\n");
  await expectDeclared(page, 2);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("repeated seats are added up once their column is said to hold parts", async ({ page }) => {
  await open(page, "election");
  await drop(page, [write("boxes.csv", "Constituency,Box,Con,Lab\nAsh,A,300,600\nAsh,B,555,100\n")]);
  await button(page, "Add them up").click();
  await button(page, USE).click();
  await expect(row(page, "Ash")).toContainText("855");
});
