// What the customer asked of the three games, met as a newcomer would meet it: on a first visit, with
// no scrolling. Links only supply a seed, or a sum of money that brings a rule about quickly.
import type { Locator, Page } from "@playwright/test";
import { button, column, headline, stack } from "./connect4-board.ts";
import { expectInReach } from "./games-support.ts";
import { DESKTOP, expect, open, PHONE, test } from "./support/index.ts";

const columns = (page: Page) => page.locator(".c4-columns > button");
const pops = (page: Page) => button(page, /^Pop column/);
const variants = (page: Page) => page.getByRole("group", { name: "Rules" }).getByRole("button");

/** Clicks a control, which must be in reach already. */
async function tap(control: Locator): Promise<void> {
  await expectInReach(control);
  await control.click();
}

async function drop(page: Page, numbers: string): Promise<void> {
  for (const number of numbers) await tap(column(page, number));
}

async function expectToRead(part: Locator, text: string | string[]): Promise<void> {
  await expect(part).toContainText(text);
  await expectInReach(part);
}

async function expectGrid(page: Page, rows: number, width: number): Promise<void> {
  await expect(columns(page)).toHaveCount(width);
  await expect(page.getByRole("table", { name: "The board" }).getByRole("cell")).toHaveCount(rows * width);
  await expectInReach(columns(page));
}

for (const viewport of [DESKTOP, PHONE]) {
  test.describe(`at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport });
    test.afterEach(async ({ page }) => expect(await page.evaluate(() => scrollY)).toBe(0));

    test("Connect Four: two players take turns on 6 by 7, and a win ends the game", async ({ page }) => {
      await page.goto("./");
      await expectGrid(page, 6, 7);
      await expectToRead(variants(page), ["Classic", "Pop Out", "Power Up", "Five in a row"]);
      await expectToRead(headline(page), "Player 1 to move");
      await drop(page, "4");
      await expectToRead(headline(page), "Player 2 to move");
      await drop(page, "455667");
      await expectToRead(headline(page), "Player 1 wins");
      await page.keyboard.press("1");
      expect(await stack(page, 1)).toEqual([]);
      await tap(button(page, "Rematch"));
    });

    for (const [direction, moves] of Object.entries({ up: "7171717", diagonally: "76655454414" })) {
      test(`Connect Four: a line ${direction} wins`, async ({ page }) => {
        await open(page, "connect4");
        await drop(page, moves);
        await expectToRead(headline(page), "Player 1 wins");
      });
    }

    test("Pop Out: a pop is a turn, the discs above fall, and four in a line still wins", async ({ page }) => {
      await open(page, "connect4");
      await tap(button(page, "Pop Out"));
      await expectInReach(pops(page), page.getByLabel("Own discs"), page.getByLabel("Any disc"));
      await drop(page, "7323411112242");
      expect(await stack(page, 1)).toEqual(["yellow", "red", "yellow", "red"]);
      await tap(button(page, "Pop column 1"));
      await expectToRead(headline(page), "Player 2 wins");
      expect(await stack(page, 1)).toEqual(["red", "yellow, in the winning line", "red"]);
    });

    test("Five in a row: on 6 by 9, four is not enough", async ({ page }) => {
      await open(page, "connect4");
      await tap(button(page, "Five in a row"));
      await expectGrid(page, 6, 9);
      await drop(page, "55667788");
      await expectToRead(headline(page), "Player 1 to move");
      await drop(page, "9");
      await expectToRead(headline(page), "Player 1 wins");
    });

    test("Power Up: the Anvil and our own Mole are marked, explained, and played once", async ({ page }) => {
      await open(page, "connect4");
      await tap(button(page, "Power Up"));
      await drop(page, "4445");
      await tap(button(page, "Anvil"));
      await expectToRead(page.locator(".c4-detail"), "Crushes every disc in its column");
      await drop(page, "4");
      await tap(button(page, "Mole"));
      await expectToRead(page.locator(".c4-detail"), "Burrows to the bottom");
      await drop(page, "5");
      await expect(button(page, /^Anvil.*played/)).toBeDisabled();
      expect([await stack(page, 4), await stack(page, 5)]).toEqual([["red anvil"], ["yellow mole", "yellow"]]);
      await expect(page.locator(".c4-slot:not(.leaving) .power")).toHaveCount(2);
    });

    test("Connect Four: the variants combine, all in reach, and Classic undoes them", async ({ page }) => {
      await open(page, "connect4");
      for (const name of ["Play the computer", "Pop Out", "Power Up", "Five in a row", "Powers: 2 of 5"]) {
        await tap(button(page, name));
      }
      for (const name of ["Bomb", "Wall", "Double"]) await tap(page.getByRole("switch", { name }));
      await tap(button(page, "Close"));
      const powers = page.locator(".c4-tray button");
      await expect(powers).toHaveCount(5);
      await expectGrid(page, 6, 9);
      await expectInReach(variants(page), headline(page), pops(page), powers);
      await tap(button(page, "Classic"));
      await expectGrid(page, 6, 7);
      await expect(pops(page).or(powers)).toHaveCount(0);
    });

    // The stake is £1 and the purse £20. Seed 420 first spins yyyy, 12 gwby, 0 wwby and 7 bbyg.
    for (const [rule, query, message, meters] of [
      ["four the same win all the money", "seed=420", "Jackpot! You win £51", ["£70.00", "£0.00", "0"]],
      ["four different win half", "seed=12", "All different! You win £25.50", ["£44.50", "£25.50", "0"]],
      ["neighbours win five stakes", "seed=0", "Neighbours! You win £5", ["£24.00", "£46.00", "0"]],
      ["a shortfall is paid in free plays", "seed=7&float=1", "you get 3 free plays", ["£21.00", "£0.00", "3"]],
      ["a small jackpot gives no free plays", "seed=420&float=1", "You win £2", ["£21.00", "£0.00", "0"]],
    ] as const) {
      test(`Fruit machine: ${rule}`, async ({ page }) => {
        const panel = await open(page, `fruit?${query}`);
        await tap(panel.getByRole("button", { name: /^Spin/ }));
        await expectToRead(panel.locator(".fruit-display"), message);
        await expectToRead(panel.locator(".fruit-meters dd"), [...meters]);
      });
    }

    test("Fruit machine: four coloured slots, a purse, a float and the prizes are on show", async ({ page }) => {
      const panel = await open(page, "fruit");
      await expectToRead(panel.locator(".fruit-meters > div"), ["Purse£20.00", "Machine£50.00", "Free plays0"]);
      const prizes = panel.getByRole("table", { name: "Prizes" }).getByRole("row");
      await expectToRead(prizes, ["All the money", "Half the money", "5 stakes: £5", "Nothing"]);
      await expectToRead(panel.locator(".fruit-glass p"), "free plays");
      await tap(panel.getByRole("button", { name: /^Spin/ }));
      await expectInReach(panel.getByRole("img", { name: /^The reels show( (black|white|green|yellow)){4}$/ }));
    });

    test("Fruit machine: the player's money runs out", async ({ page }) => {
      const panel = await open(page, "fruit?seed=0&purse=1&prize=1");
      for (const _ of [1, 2]) await tap(panel.getByRole("button", { name: /^Spin/ }));
      await expectToRead(panel.locator(".fruit-display"), "You cannot pay the £1 stake.");
    });

    test("Dice: the four ways to score are on show", async ({ page }) => {
      const panel = await open(page, "dice");
      const rules = panel.getByRole("list", { name: "Scoring" }).getByRole("listitem");
      await expectToRead(rules, ["36 + the face", "12 + their sum", "6 + that face", "The highest face"]);
    });

    for (const [seed, faces, kind, points] of [
      ["11", "4, 5, 4", "A pair of fours", "10 points"],
      ["15", "2, 1, 5", "Highest die", "5 points"],
      ["109", "3, 2, 4", "A straight", "21 points"],
      ["155", "5, 5, 5", "Three fives", "41 points"],
    ]) {
      test(`Dice: seed ${seed} is typed, Enter throws ${faces}, and it scores ${points}`, async ({ page }) => {
        const panel = await open(page, "dice");
        await tap(panel.getByLabel("Seed"));
        await page.keyboard.type(`${seed}\n`);
        await expectToRead(panel.locator(".dice-result > *"), [kind, points]);
        await expectInReach(panel.getByRole("img", { name: `The dice show ${faces}` }));
      });
    }

    test("Dice: the computer plays too, over several rounds", async ({ page }) => {
      const panel = await open(page, "dice?seed=155");
      for (const name of ["Play the computer", /^Roll/, "Stop here"]) await tap(panel.getByRole("button", { name }));
      await expectToRead(panel.locator(".dice-seats li"), ["Player 141", "Computer"]);
      const progress = panel.getByRole("region", { name: "The table" }).getByRole("heading");
      await expectToRead(progress, "Round 2 of 5: Player 1 to roll");
    });
  });
}
