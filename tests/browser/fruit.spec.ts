import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expectSoundOnlyOnceOn, runLaboratory, seedBox, typeSeed } from "./games-support.ts";
import {
  announcements,
  DESKTOP,
  expect,
  expectAccessible,
  expectFits,
  fixture,
  open,
  PHONE,
  plantSave,
  tabTo,
  test,
} from "./support/index.ts";

// Seed 0 begins wwby wgbw wwyb, and seed 7 bbyg bgyb gywy. See tests/fixtures/fruit-spins.txt.
/** Its first spin is four the same. */
const JACKPOT_SEED = 420;

const button = (panel: Locator, name: string) => panel.getByRole("button", { name: new RegExp(`^${name}`) });
const cabinet = (panel: Locator) => panel.getByRole("region", { name: "The machine" });
const display = (panel: Locator) => panel.locator(".fruit-display");
const meters = (panel: Locator) => panel.locator(".fruit-meters dd");
const litPrize = (panel: Locator) => panel.getByRole("table", { name: "Prizes" }).locator("[aria-current]");

async function spin(panel: Locator, times = 1): Promise<void> {
  for (let count = 0; count < times; count++) await button(panel, "Spin").click();
}

test("a play takes the stake, pays the prize, lights its row and is announced once", async ({ page }) => {
  const panel = await open(page, "fruit?seed=0");
  await expect(meters(panel)).toHaveText(["£20.00", "£50.00", "0"]);
  await spin(panel);
  await expect(panel.getByRole("img", { name: "The reels show white white black yellow" })).toBeVisible();
  await expect(meters(panel)).toHaveText(["£24.00", "£46.00", "0"]);
  await expect(litPrize(panel)).toContainText("Neighbours");
  await expect(panel.locator(".fruit-reel.won .fruit-cell:nth-child(2)")).toHaveText(["white", "white"]);
  await expect(announcements(page).filter({ hasText: "You win" })).toHaveText([
    "white white black yellow. Neighbours! You win £5. Purse £24, machine £46, 0 free plays.",
  ]);
});

test("while the reels turn, nothing gives the result away and no press charges twice", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  const panel = await open(page, "fruit?seed=0");
  await button(panel, "Odds").click();
  await button(panel, "Ledger").click();
  const around = () => panel.locator(".fruit-chart, .fruit-sheets").evaluateAll((all) => all.map((e) => e.innerHTML));
  const before = await around();

  await page.clock.pauseAt(60_000);
  await button(panel, "Spin").click({ clickCount: 3 });
  await panel.locator(".fruit-lever").click();
  await page.clock.runFor(200);
  await expect(meters(panel)).toHaveText(["£19.00", "£51.00", "0"]);
  await expect(litPrize(panel)).toHaveCount(0);
  await expect(announcements(page).filter({ hasText: "You win" })).toHaveCount(0);
  expect(await around()).toEqual(before);

  await page.clock.runFor(5000);
  await expect(meters(panel)).toHaveText(["£24.00", "£46.00", "0"]);
});

test("a reload mid-spin neither refunds nor re-rolls", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const panel = await open(page, "fruit?seed=0");
  await spin(panel);
  await page.reload();
  await expect(meters(panel)).toHaveText(["£24.00", "£46.00", "0"]);
  await spin(panel);
  await expect(meters(panel)).toHaveText(["£23.00", "£47.00", "0"]);
  await expect(litPrize(panel)).toContainText("Nothing");
});

test("a shortfall is explained, and the refill goes in the ledger", async ({ page }) => {
  const panel = await open(page, "fruit?seed=7&float=1");
  await spin(panel);
  await expect(display(panel)).toContainText("The machine had £2 of your £5, so you get 3 free plays.");
  await expect(display(panel)).toContainText("You broke the bank in 1 play. That is the best yet!");
  await expect(button(cabinet(panel), "Start again")).toBeEnabled();
  await button(panel, "Refill").click();
  await spin(panel);
  await expect(meters(panel)).toHaveText(["£21.00", "£1.00", "2"]);

  await page.setViewportSize(PHONE);
  await button(panel, "Ledger").click();
  const ledger = panel.getByRole("region", { name: "Latest plays" });
  await expect(ledger).toContainText("Refill of £1");
  expect(await ledger.evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth)).toBe(0);
  const download = page.waitForEvent("download");
  await button(panel, "Download").click();
  expect(readFileSync(await (await download).path(), "utf8").split("\n")).toEqual([
    "spin,slots,outcome,paid,purse,machine,free_plays",
    "1,black black yellow green,adjacent,2.00,21.00,0.00,3",
    ",,refill,0.00,21.00,1.00,3",
    "2,black green yellow black,nothing,0.00,21.00,1.00,2",
    "",
  ]);
});

test("the page spins what the command spins, even for the largest seed", async ({ page }) => {
  const [seed, ...spins] = fixture("fruit-spins.txt").trim().split("\n").at(-1)?.split(" ") ?? [];
  const panel = await open(page, "fruit");
  await typeSeed(panel, seed ?? "");
  await spin(panel, 12);
  await button(panel, "Ledger").click();
  const rows = panel.getByRole("region", { name: "Latest plays" }).getByRole("img");
  const initials = await rows.evaluateAll((all) => all.map((row) => row.ariaLabel?.replace(/(\w)\w* ?/g, "$1")));
  expect(initials.reverse()).toEqual(spins.slice(0, 12));
});

test("a player who cannot pay is told, and can start again", async ({ page }) => {
  const panel = await open(page, "fruit?seed=0&purse=1&prize=1");
  await spin(panel, 2);
  await expect(display(panel)).toContainText("You cannot pay the £1 stake.");
  await expect(button(panel, "Spin")).toBeDisabled();
  await button(cabinet(panel), "Start again").click();
  await button(panel, "New spins").click();
  await expect(meters(panel)).toHaveText(["£1.00", "£50.00", "0"]);
});

test("autoplay goes on until it is stopped, and stops itself at a jackpot", async ({ page }) => {
  await page.clock.install({ time: 0 });
  const panel = await open(page, "fruit?seed=0");
  const plays = panel.locator(".fruit-chart .muted");
  await page.clock.pauseAt(60_000);
  await button(panel, "Autoplay").click();
  await page.clock.runFor(100);
  await expect(plays).toHaveText("1 play");
  await page.clock.runFor(1000);
  await expect(plays).toHaveText("2 plays");
  await button(panel, "Stop").click();
  await page.clock.runFor(5000);
  await expect(plays).toHaveText("2 plays");

  // Not `open`, which would wait on the stopped clock.
  await page.goto(`./#/fruit?seed=${JACKPOT_SEED}`);
  await button(panel, "Open the link").click();
  await button(panel, "Autoplay").click();
  await page.clock.runFor(5000);
  await expect(display(panel)).toContainText("Jackpot! You win £51");
  await expect(cabinet(panel)).toHaveClass(/jackpot/);
  await expect(plays).toHaveText("1 play");
});

test("amounts are read as typed, and a bad one changes nothing", async ({ page }) => {
  const panel = await open(page, "fruit?seed=0");
  await spin(panel);
  const stake = panel.getByLabel("Stake", { exact: true });
  await panel.getByLabel("Purse").fill("1,000");
  await seedBox(panel);
  await panel.getByLabel("Float").fill("1.5");
  await stake.fill("0");
  await button(panel, "Start again").click();
  await expect(stake).toHaveAccessibleDescription("The stake must be at least 1p.");
  await expect(meters(panel)).toHaveText(["£24.00", "£46.00", "0"]);

  await stake.fill("0,20");
  await stake.press("Enter");
  await button(panel, "New spins").click();
  await expect(meters(panel)).toHaveText(["£1,000.00", "£1.50", "0"]);
  await expect(button(panel, "Spin")).toContainText("20p a play");
});

test("the cabinet says why its own buttons do nothing while a setting is wrong", async ({ page }) => {
  const panel = await open(page, "fruit");
  await panel.getByLabel("Purse").fill("plenty");
  await spin(panel);
  await expect(display(panel)).toContainText("Check the settings");
  await panel.getByLabel("Purse").fill("5");
  await expect(display(panel)).toContainText("Ready to play");
});

test("on a phone, Start again on the cabinet takes the user to a setting that is wrong", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const panel = await open(page, "fruit?game=holds&seed=0");
  await spin(panel);
  await panel.getByRole("textbox", { name: "Purse" }).fill("plenty");
  for (const _ of ["once", "and again"]) {
    await button(cabinet(panel), "Start again").click();
    await expect(panel.getByRole("textbox", { name: "Purse" })).toBeFocused();
    await expect(panel.getByRole("alert")).toBeInViewport({ ratio: 0.9 });
  }
});

for (const query of ["stake=25.25&purse=500&float=900", "stake=99999.99&purse=1000000&float=1000000"]) {
  for (const game of ["classic&players=2", "holds"]) {
    test(`on a phone no amount is cut off, in ${game} with ${query}`, async ({ page }) => {
      await page.setViewportSize(PHONE);
      const panel = await open(page, `fruit?seed=0&game=${game}&${query}`);
      await spin(panel, 4);
      await button(panel, "Odds").click();
      await button(panel, "Ledger").click();
      await expect(panel.locator(".fruit-sheet")).toHaveCount(2);
      const cut = await panel
        .locator(".fruit-sheet, .fruit-sheet td, .fruit-meters dd")
        .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent));
      expect(cut).toEqual([]);
    });
  }
}

test("it is silent until sound is switched on", async ({ page }) => {
  const panel = await open(page, "fruit?seed=0");
  // Its first and third plays win.
  await expectSoundOnlyOnceOn(page, async () => {
    await spin(panel, 2);
    await expect(litPrize(panel)).toHaveCount(1);
  });
});

test("the odds sheet follows the plays and the prize", async ({ page }) => {
  const panel = await open(page, "fruit?seed=0");
  await button(panel, "Odds").click();
  const sheets = panel.locator(".fruit-sheets");
  await expect(sheets).toContainText("pays £6 on average: an expected value of +£5.");
  await expect(sheets).toContainText("281%");
  await typeSeed(panel, "0");
  await panel.getByLabel("Neighbours prize").fill("1");
  await spin(panel, 2);
  await expect(sheets.getByRole("row", { name: "Neighbours" }).getByRole("cell")).toHaveText([
    "56.3% 144 of 256",
    "50.0% 1 of 2",
    "£1",
  ]);
  await expect(sheets).toContainText("gives back 56%");
});

test("players take turns, each with a purse", async ({ page }) => {
  const panel = await open(page, "fruit");
  await panel.getByRole("radio", { name: "2" }).check();
  await typeSeed(panel, "0");
  await spin(panel);
  await expect(display(panel)).toContainText("Player 1 wins £5");
  await expect(panel.locator(".fruit-meters [aria-current]")).toContainText("Player 2");
  await spin(panel);
  await expect(meters(panel)).toHaveText(["£47.00", "£24.00", "0 free plays", "£19.00", "0 free plays"]);
});

test("a version 1 save comes back, outlives a declined or broken link", async ({ page }) => {
  await plantSave(page, "fruit", fixture("fruit-save-v1.json"));
  const panel = await open(page, "fruit?seed=0");
  await button(panel, "Keep my sitting").click();
  await open(page, "fruit?seed=0&stake=free");
  await expect(page.getByRole("alert")).toContainText("Check its stake.");
  await expect(meters(panel)).toHaveText(["£21.00", "£1.00", "1"]);
});

test("it can be played by keyboard alone", async ({ page }) => {
  const panel = await open(page, "fruit?seed=7&float=1");
  await tabTo(page, button(panel, "Spin"));
  await page.keyboard.press("Space");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(meters(panel)).toHaveText(["£21.00", "£1.00", "2"]);
  await tabTo(page, button(panel, "Autoplay"));
  await page.keyboard.press("Enter");
  await expect(button(panel, "Stop")).toBeFocused();
});

test("Hold & Spin holds reels, advises, accounts for luck, and leaves the other sitting waiting", async ({ page }) => {
  const panel = await open(page, "fruit?seed=0");
  await spin(panel);
  await open(page, "fruit?game=holds&seed=0");
  await spin(panel);
  for (const reel of [1, 2, 3]) await button(panel, `Hold reel ${reel}`).click();
  await page.reload();
  await expect(panel.getByRole("img", { name: "The reels show white white black yellow" })).toBeVisible();
  await button(panel, "Best holds").click();
  await expect(display(panel)).toContainText("That pays 50p on average.");
  await expectAccessible(page);
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await expect(panel.getByRole("table", { name: "Prizes" })).toBeInViewport({ ratio: 1 });
  }
  await spin(panel);
  await expect(panel.getByRole("img", { name: "The reels show white white black white" })).toBeVisible();
  // Those holds can never win. Holding two whites pays 5 one time in 16, and 1 three times: 50p.
  await expect(panel.locator(".fruit-luck dd")).toHaveText(["−45p", "−50p", "−5p", "−£1"]);
  await button(panel, "Odds").click();
  await expect(panel).toContainText("win back 94.8% of the stake, so the house’s edge is 5.2%");
  await panel.getByLabel("Classic").check();
  await expect(meters(panel)).toHaveText(["£24.00", "£46.00", "0"]);
});

test("the laboratory shows what its file holds, and leaves the game alone", async ({ page }) => {
  const panel = await open(page, "fruit?game=holds&seed=0");
  const rows = await runLaboratory(panel);
  const paid = rows.reduce((sum, row) => sum + Number(row[3]), 0);
  await expect(panel).toContainText(`10,000 plays cost £10,000 and paid £${paid.toLocaleString("en-GB")}, so`);
  await expect(panel.locator(".laboratory-grid li")).toHaveCount(256);
  await expectAccessible(page);
  await expect(meters(panel).first()).toHaveText("£20.00");
});

test("a purse that was too small can be corrected", async ({ page }) => {
  const panel = await open(page, "fruit?seed=0");
  await panel.getByLabel("Purse").fill("50p");
  await expect(button(panel, "Spin")).toBeDisabled();
  await panel.getByLabel("Purse").fill("£20");
  await spin(panel);
  await expect(meters(panel)).toHaveText(["£24.00", "£46.00", "0"]);
});

test("it is accessible, and fits, empty and in use", async ({ page }) => {
  const panel = await open(page, "fruit");
  await expectAccessible(page);
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await expect(button(panel, "Spin")).toBeInViewport({ ratio: 1 });
    await expect(panel.getByRole("table", { name: "Prizes" })).toBeInViewport({ ratio: 1 });
  }
  await open(page, "fruit?seed=0&players=4&stake=1000000&purse=1000000&float=1000000");
  await spin(panel, 3);
  await button(panel, "Odds").click();
  await button(panel, "Ledger").click();
  await expectAccessible(page);
  await expectFits(page);
});

test("a sitting at its limit comes back, and says why it has ended", async ({ page }) => {
  const save = JSON.parse(fixture("fruit-save-v1.json"));
  save.data.plays = 100_000;
  await plantSave(page, "fruit", JSON.stringify(save));
  const panel = await open(page, "fruit");
  await expect(display(panel)).toContainText("A sitting ends after 100000 plays.");
  await expect(button(panel, "Spin")).toBeDisabled();
});
