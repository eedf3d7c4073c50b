import { button, column, detail, headline, openPlayers, play, stack } from "./connect4-board.ts";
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

const EVERY_POWER = "powers=anvil,mole,bomb,wall,double";
const FULL_BOARD = "474113736574264756163714676152214255232335";

test("a classic win is marked, announced once and scored, and a rematch swaps who starts", async ({ page }) => {
  await open(page, "connect4");
  await openPlayers(page);
  await page.getByLabel("Player 1 (red)").fill("<b>Home</b> 4");
  await play(page, "7171717");
  await expect(headline(page)).toHaveText("<b>Home</b> 4 wins");
  await expect(page.locator(".c4-slot.winning")).toHaveCount(4);
  await expect(page.locator(".c4-confetti")).toBeAttached();
  await expect(announcements(page).filter({ hasText: "wins" })).toHaveText([
    "<b>Home</b> 4 (red) drops in column 7, row 4. <b>Home</b> 4 wins. Four in a row.",
  ]);
  await button(page, "Rematch").click();
  await expect(headline(page)).toHaveText("Player 2 to move");
  await expect(page.locator(".c4-score")).toHaveText(["Won 1", "Won 0"]);
});

test("a name stops at twenty characters", async ({ page }) => {
  await open(page, "connect4");
  await openPlayers(page);
  const name = page.getByLabel("Player 1 (red)");
  await name.pressSequentially("abcdefghijklmnopqrstuv");
  await expect(name).toHaveValue("abcdefghijklmnopqrst");
});

test("five in a row needs five", async ({ page }) => {
  await open(page, "connect4");
  await button(page, "Five in a row").click();
  await play(page, "5566778");
  await expect(headline(page)).toHaveText("Player 2 to move");
  await play(page, "89");
  await expect(headline(page)).toHaveText("Player 1 wins");
});

test("Pop Out is won by a pop, and a refused pop says why", async ({ page }) => {
  await open(page, "connect4");
  await button(page, "Pop Out").click();
  await expect(page.getByLabel("Own discs")).toBeChecked();
  await play(page, "7323411112242");
  await button(page, "Pop column 7").click({ force: true });
  await expect(detail(page)).toHaveText("The bottom disc of column 7 is not yours.");
  await button(page, "Pop column 1").click();
  await expect(headline(page)).toHaveText("Player 2 wins");
});

test("Power Up starts with the Anvil and the Mole, each explained and used once", async ({ page }) => {
  await open(page, "connect4");
  await button(page, "Power Up").click();
  await expect(page.locator(".c4-tray button")).toHaveText(["Anvil", "Mole"]);
  await play(page, "4445");
  await button(page, "Anvil").click();
  await expect(detail(page)).toContainText("Crushes every disc");
  await play(page, "4");
  await button(page, "Mole").click();
  await play(page, "5");
  await expect.poll(() => stack(page, 4)).toEqual(["red anvil"]);
  await expect.poll(() => stack(page, 5)).toEqual(["yellow mole", "yellow"]);
  await expect(button(page, /^Anvil.*played/)).toBeDisabled();
});

test("the pop rule and the powers are chosen beside their keys", async ({ page }) => {
  await open(page, "connect4?pop=own&powers=anvil,mole");
  await page.getByLabel("Any disc").check();
  await button(page, "Powers: 2 of 5").click();
  await expectAccessible(page);
  for (const name of ["Bomb", "Mole"]) await page.getByRole("switch", { name }).click();
  await page.keyboard.press("Escape");
  await expect(page.locator(".c4-tray button")).toHaveText(["Anvil", "Bomb"]);
  await play(page, "4");
  await button(page, "Pop column 4").click();
  await expect.poll(() => stack(page, 4)).toEqual([]);

  await button(page, "Powers: 2 of 5").click();
  for (const name of ["Bomb", "Anvil"]) await page.getByRole("switch", { name }).click();
  await button(page, "Close").click();
  await expect(button(page, "Power Up")).toHaveAttribute("aria-pressed", "false");
  await expect(button(page, "Power Up")).toBeFocused();
});

test("the Mole can win", async ({ page }) => {
  await open(page, "connect4?powers=anvil,mole&moves=514734");
  await button(page, "Mole").click();
  await play(page, "2");
  await expect(headline(page)).toHaveText("Player 1 wins");
});

test("second steps are shown on the board", async ({ page }) => {
  await open(page, `connect4?${EVERY_POWER}&moves=1122`);
  await page.keyboard.type("w3");
  await expect(headline(page)).toHaveText("Player 1 goes again");
  await expect(page.locator(".second-step .c4-ghost")).toHaveCount(6);
  await expect(column(page, 4)).toBeDisabled();
  await page.keyboard.type("7b7");
  await expect(page.locator(".c4-slot.target")).toHaveCount(4);
  await play(page, "3");
  await page.keyboard.type("d34");
  await expect(headline(page)).toHaveText("Player 1 wins");
});

test("a full board is a draw, or offers one when a pop is possible", async ({ page }) => {
  await open(page, `connect4?moves=${FULL_BOARD}`);
  await expect(headline(page)).toHaveText("It’s a draw");
  await open(page, `connect4?pop=own&moves=${FULL_BOARD}`);
  await button(page, "Take the draw").click();
  await expect(page.locator(".c4-score").first()).toHaveText("Won 0, drawn 1");
});

test("the preview shows where the disc will land, and the disc falls there", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, "connect4?moves=44");
  await column(page, 4).hover();
  const ghost = column(page, 4).locator(".c4-ghost");
  await expect(ghost).not.toHaveCSS("opacity", "0");
  const landing = await ghost.boundingBox();
  const falling = page.evaluate(
    () =>
      new Promise((resolve) =>
        addEventListener("animationstart", (event) => event.animationName === "c4-drop" && resolve(true)),
      ),
  );
  await play(page, "4");
  await falling;
  await expect
    .poll(async () => (await page.locator(".c4-slot.latest").boundingBox())?.y)
    .toBeCloseTo(landing?.y ?? 0, 0);
});

test("undo, redo, the move list and a new game lose nothing", async ({ page }) => {
  await open(page, "connect4");
  await play(page, "445");
  await button(page, "Undo").click();
  await expect.poll(() => stack(page, 5)).toEqual([]);
  await button(page, "Redo").click();
  await expect.poll(() => stack(page, 5)).toEqual(["red"]);
  await button(page, /^Move 2,/).click();
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => stack(page, 4)).toEqual(["red"]);
  await expect(button(page, /^Move 1,/)).toBeFocused();
  await button(page, "Before the first move").click();
  await expect.poll(() => stack(page, 4)).toEqual([]);
  await button(page, "New game").click();
  await expect(page.locator(".c4-slot:not(.leaving)")).toHaveCount(0);
  await button(page, "Bring back the last game").click();
  await expect.poll(() => stack(page, 4)).toEqual(["red", "yellow"]);
});

test("the move list follows Undo, in whole rows", async ({ page }) => {
  await open(page, `connect4?moves=${FULL_BOARD}`);
  const list = page.getByRole("group", { name: "Moves" });
  await expect(list.locator("[aria-current]")).toBeInViewport({ ratio: 1 });
  for (let presses = 0; presses < 25; presses++) await page.keyboard.press("Control+z");
  await expect(button(page, /^Move 17,/)).toBeInViewport({ ratio: 1 });
  expect(await list.evaluate((it) => it.scrollTop % (it.firstElementChild as HTMLElement).offsetHeight)).toBe(0);
});

test("a game can be played by keyboard alone", async ({ page }) => {
  await open(page, "connect4");
  await tabTo(page, button(page, "Pop Out"));
  for (const key of ["Space", "ArrowRight", "ArrowRight", "ArrowDown", "1", "Enter", "2", "ArrowDown", "p", "1"]) {
    await page.keyboard.press(key);
  }
  await expect.poll(() => stack(page, 1)).toEqual([]);
  await page.keyboard.press("5");
  await expect(headline(page)).toHaveText("Player 1 wins");
  await tabTo(page, button(page, "Rematch"));
  await page.keyboard.press("Enter");
  await expect(column(page, 4)).toBeFocused();
});

test("keys do nothing while another panel is on show", async ({ page }) => {
  await open(page, "connect4?moves=4");
  await open(page, "dice");
  await page.keyboard.press("4");
  await open(page, "connect4");
  await expect.poll(() => stack(page, 4)).toEqual(["red"]);
});

test("a link carries the rules and moves, and asks before replacing a game", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "connect4?pop=any&moves=45p4");
  await expect(announcements(page).last()).toHaveText("Opened a game at move 3. Player 2 to move.");
  await button(page, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/#\/connect4\?pop=any&moves=45p4$/);
  await play(page, "1");
  await page.goto(link);
  await button(page, "Keep my game").click();
  await expect.poll(() => stack(page, 1)).toEqual(["yellow"]);
  await page.goto(link);
  await expect(page.getByRole("alertdialog")).toBeVisible();
  await expect(page).toHaveURL(link);
  await page.reload();
  await button(page, "Open the link").click();
  await expect.poll(() => stack(page, 1)).toEqual([]);
});

test("a broken link says which move is wrong and changes nothing", async ({ page }) => {
  await open(page, "connect4?moves=1");
  await open(page, "connect4?moves=4444444");
  await expect(page.getByRole("alert")).toContainText("move 7 (4): column 4 is full");
  await expect.poll(() => stack(page, 1)).toEqual(["red"]);
});

test("a version 1 save opens, and a reload keeps the game and its undo history", async ({ page }) => {
  await plantSave(page, "connect4", fixture("connect4-save-v1.json"));
  await open(page, "connect4");
  await expect(headline(page)).toHaveText("Home side to move");
  await openPlayers(page);
  await page.getByLabel("Player 1 (yellow)").fill("Visitors");
  await page.reload();
  await expect(page.locator(".c4-status .c4-name")).toHaveText(["Visitors", "Home side"]);
  await expect(page.locator(".c4-score")).toHaveText(["Won 2, drawn 1", "Won 3, drawn 1"]);
  await button(page, "Past games").click();
  await expect(page.locator(".c4-past li").last()).toContainText("Unfinished, 2 moves");
  await button(page, "Redo").click();
  await expect.poll(() => stack(page, 3)).toEqual(["yellow anvil"]);

  await button(page, "Reset Connect Four").click();
  await button(page, "Yes, reset").click();
  await expect(page.locator(".c4-score")).toHaveText(["Won 0", "Won 0"]);
  await expect(button(page, "Classic")).toHaveAttribute("aria-pressed", "true");
});

test("it is accessible, and the largest game fits on the first screen", async ({ page }) => {
  await open(page, "connect4");
  await expectAccessible(page);
  await open(page, `connect4?board=five&pop=own&${EVERY_POWER}&moves=4453a6m2b7`);
  await expectAccessible(page);
  await expectFits(page);
  await openPlayers(page);
  await page.getByLabel("Who plays as player 2").selectOption("Computer: easy");
  for (const size of [DESKTOP, { width: PHONE.height, height: PHONE.width }, PHONE]) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [".c4-modes", ".c4-variants", ".c4-status", ".c4-board", ".c4-tray"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
  }
  const target = await button(page, "Pop column 9").last().boundingBox();
  expect(target?.width).toBeGreaterThanOrEqual(34);
  expect(target?.height).toBeGreaterThanOrEqual(44);
});
