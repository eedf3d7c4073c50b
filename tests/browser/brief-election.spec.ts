// The customer's brief, line by line. Each thing that it asks for must be on screen without scrolling.
import { resolve } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { button, drop, row, tab, write } from "./election-support.ts";
import { DESKTOP, expect, open, PHONE, test } from "./support/index.ts";

const CARDIFF = "Cardiff West, 11014, C, 17803, L, 4923, UKIP, 2069, LD\n";
const ISLINGTON = "Islington South & Finsbury, 22547, L, 9389, C, 4829, LD, 3375, UKIP, 3371, G, 309, Ind\n";

async function expectInView(target: Locator): Promise<void> {
  await expect(target).toBeInViewport({ ratio: 0.99 });
  expect(await target.evaluate(() => scrollY)).toBe(0);
}

/** The seat's name and every cell are in view and large enough to read, and each column of figures is in line. */
async function expectResult(page: Page, seat: string, candidates: (string | RegExp)[][]): Promise<void> {
  await expectInView(row(page, seat).getByRole("link"));
  const cells = row(page, seat).locator(".candidate-row > *");
  await expect(cells).toHaveText(candidates.flat());
  await expectInView(cells.first());
  await expectInView(cells.last());
  const drawn = await cells.evaluateAll((cells) =>
    cells.map((cell) => ({
      size: Number.parseFloat(getComputedStyle(cell).fontSize),
      edge: cell.matches("td") ? `${getComputedStyle(cell).textAlign} ${cell.getBoundingClientRect().right}` : "name",
    })),
  );
  expect(Math.min(...drawn.map(({ size }) => size))).toBeGreaterThanOrEqual(14);
  expect(new Set(drawn.map(({ edge }) => edge)).size).toBe(candidates[0]?.length);
}

async function dropOn(page: Page, slot: string, file: string): Promise<void> {
  const target = page.locator(`.inputs [data-slot="${slot}"]`);
  await expectInView(target);
  await drop(page, [file], target);
}

for (const viewport of [DESKTOP, PHONE]) {
  test.describe(`at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport });
    test.beforeEach(({ page }) => open(page, "election"));

    test("a dropped feed gives each constituency's name, full party names and shares", async ({ page }) => {
      await expectInView(page.getByRole("heading", { name: "Drop tonight's results here" }));
      await expectInView(button(page, "Choose files"));
      await expect(page.locator(".welcome").getByRole("button")).toHaveCount(3);

      await drop(page, [write("results.csv", CARDIFF + ISLINGTON)]);
      // Of 35,809 and 43,820 votes.
      await expectResult(page, "Cardiff West", [
        ["Labour Party", "17,803", "49.7%"],
        ["Conservative Party", "11,014", "30.8%"],
        ["UKIP", "4,923", "13.7%"],
        ["Liberal Democrats", "2,069", "5.8%"],
      ]);
      await expectResult(page, "Islington South & Finsbury", [
        ["Labour Party", "22,547", "51.5%"],
        ["Conservative Party", "9,389", "21.4%"],
        ["Liberal Democrats", "4,829", "11.0%"],
        ["UKIP", "3,375", "7.7%"],
        ["Green Party", "3,371", "7.7%"],
        ["Independent", "309", "0.7%"],
      ]);
      await expectInView(page.getByRole("link", { name: "Error log 0 errors" }));
      await expect(page.locator("#election")).not.toContainText("650");
    });

    test("the file is followed, good entries are output, and an error goes to a separate log", async ({ page }) => {
      await drop(page, [write("results.csv", CARDIFF)]);
      await expectInView(row(page, "Cardiff West"));
      write("results.csv", `${CARDIFF}Leigh, 14200, C, 17O3, L\nMoray, 300, SNP, 100, C\n`);
      await expectResult(page, "Moray", [
        ["SNP", "300", "75.0%"],
        ["Conservative Party", "100", "25.0%"],
      ]);
      const log = page.getByRole("link", { name: "Error log 1 error" });
      await expectInView(log);
      await log.click();
      await expectInView(page.getByText(/Line 2, Leigh: the Labour Party's votes are given as "17O3"/));
      await expectInView(button(page, "Copy for the supplier"));
    });

    test("an override file replaces a party's figure, and adds a constituency", async ({ page }) => {
      await drop(page, [write("results.csv", CARDIFF)]);
      await dropOn(page, "override", write("desk.csv", "Cardiff West, 21994, L\nGower, 600, C, 400, L\n"));
      // Of 40,000.
      await expectResult(page, "Cardiff West", [
        ["Labour Party", /^21,994.*supplied 17,803$/, "55.0%"],
        ["Conservative Party", "11,014", "27.5%"],
        ["UKIP", "4,923", "12.3%"],
        ["Liberal Democrats", "2,069", "5.2%"],
      ]);
      await expectResult(page, "Gower", [
        ["Conservative Party", /^600.*not supplied$/, "60.0%"],
        ["Labour Party", /^400.*not supplied$/, "40.0%"],
      ]);
    });

    test("a previous file adds the changes, and average swing predicts the rest", async ({ page }) => {
      await drop(page, [write("results.csv", "Cardiff West, 550, L, 450, C\n")]);
      await dropOn(page, "previous", write("old.csv", "Cardiff West, 500, C, 490, L, 10, G\nGower, 520, C, 480, L\n"));
      await expectResult(page, "Cardiff West", [
        ["Labour Party", "550", "55.0%", "+6.0"],
        ["Conservative Party", "450", "45.0%", "-5.0"],
      ]);
      await expectInView(page.getByRole("heading", { name: /^Not declared: .*, not results$/ }));
      await expectInView(row(page, "Gower").getByText("Forecast", { exact: true }));

      // 48 + 6 and 52 - 5, rescaled from 101.
      await page.getByRole("radio", { name: "Average swing" }).check();
      await expectInView(row(page, "Gower").getByText("Predicted", { exact: true }));
      await expectResult(page, "Gower", [
        ["Labour Party", "", "53.5%", ""],
        ["Conservative Party", "", "46.5%", ""],
      ]);

      await expectInView(tab(page, "Swing"));
      await tab(page, "Swing").click();
      await expectInView(page.locator(".dial"));
      await expectInView(page.locator(".swingometer").getByText("5.5 points from Con to Lab"));
      await expectInView(page.getByText("On average swing: Lab 2, Con 0"));
      await expect(page.locator(".prediction tbody tr").first()).toHaveText(/Labour Party.*\+6\.0$/);
    });

    test("the sample files show all of it", async ({ page }) => {
      await drop(
        page,
        ["results", "override", "previous"].map((name) => resolve(`samples/${name}.csv`)),
      );
      await expect(page.locator(".kicker")).toHaveText("5 of 8 declared");
      await expectInView(row(page, "Cardiff West"));
      await expectInView(page.getByRole("link", { name: "Error log 1 error" }));
      await expect(row(page, "Sampleton")).toContainText(/Overridden.*Lab gain from Con/);
      await expect(row(page, "Fable Heath")).toContainText("On average swing: Lab gain from Con");
    });
  });
}
