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

// Python's seed 11 rolls 454, 455, 225 and 465, which score 10, 11, 8 and 27.

const rollButton = (panel: Locator) => panel.getByRole("button", { name: /^Roll/ });
const dice = (panel: Locator) => panel.getByRole("img", { name: /dice/ });
const totals = (panel: Locator) => panel.locator("tfoot td");
const progress = (panel: Locator) => panel.getByRole("region", { name: "The table" }).getByRole("heading");

async function roll(panel: Locator, times: number): Promise<void> {
  for (let count = 0; count < times; count++) await rollButton(panel).click();
}

/** The faces that a player sees in the middle of each die, found by looking rather than by asking. */
async function facesOnTop(panel: Locator): Promise<(string | undefined)[]> {
  return panel.locator(".die-cube").evaluateAll((cubes) =>
    cubes.map((cube) => {
      const { x, y, width, height } = cube.getBoundingClientRect();
      const seen = document.elementFromPoint(x + width / 2, y + height / 3);
      return (seen as HTMLElement).dataset.pips;
    }),
  );
}

test("the four known seeds give their rolls, and the dice show them", async ({ page }) => {
  const panel = await open(page, "dice");
  for (const [seed, faces, result, kind] of [
    ["11", "4, 5, 4", "A pair of fours: 6 + 4 = 10 points", "Pair"],
    ["15", "2, 1, 5", "Highest die: 5 points", "Anything else"],
    ["109", "3, 2, 4", "A straight: 12 + 2 + 3 + 4 = 21 points", "Straight"],
    ["155", "5, 5, 5", "Three fives: 36 + 5 = 41 points", "Three the same"],
  ] as const) {
    await typeSeed(panel, seed);
    await rollButton(panel).click();
    await expect(panel.locator(".dice-result > *")).toHaveText(result.split(": "));
    await expect(panel.locator(".dice-scoring [aria-current]")).toContainText(kind);
    await expect(announcements(page).filter({ hasText: faces })).toHaveText([`${faces}. ${result}.`]);
    expect(await facesOnTop(panel)).toEqual(faces.split(", "));
  }
});

test("with no seed one is chosen and shown, and its link replays the roll", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const panel = await open(page, "dice");
  await rollButton(panel).click();
  const rolled = await facesOnTop(panel);
  const shown = panel.locator(".game-form-heading b");
  const seed = await shown.innerText();
  await panel.getByRole("button", { name: "Copy link" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain(`#/dice?seed=${seed}`);

  await rollButton(panel).click();
  await expect(shown).not.toHaveText(seed);
  await page.goto(link);
  await expect(shown).toHaveText(seed);
  await rollButton(panel).click();
  expect(await facesOnTop(panel)).toEqual(rolled);
});

test("a seed of 4,300 digits rolls as in Python, and a bad one is refused", async ({ page }) => {
  const [seed = "", faces = ""] = fixture("dice-python-rolls.txt").trim().split("\n").at(-1)?.split(" ") ?? [];
  const panel = await open(page, "dice");
  const box = await seedBox(panel);
  await box.fill("1.5");
  await rollButton(panel).click();
  await expect(box).toHaveAccessibleDescription("A seed is a whole number, such as 11 or -7.");
  await expect(dice(panel)).toHaveAccessibleName("Three dice, ready to roll");
  await expect(panel.locator(".dice-result")).toContainText("Check the match");
  await box.fill(seed);
  await rollButton(panel).click();
  expect(await facesOnTop(panel)).toEqual([...faces.slice(0, 3)]);
  await expectFits(page);
});

test("a match against the computer can be set up and played by keyboard alone", async ({ page }) => {
  const panel = await open(page, "dice");
  const type = async (target: Locator, text: string) => {
    await tabTo(page, target);
    await page.keyboard.type(text);
  };
  await type(panel.getByLabel("Name of player 1"), "<b>Red</b>");
  await type(panel.getByLabel("Rounds"), "2");
  await type(panel.getByRole("button", { name: "Add a player" }), " ");
  await type(panel.getByRole("button", { name: "Advanced" }), " ");
  await type(panel.getByLabel("Seed"), "11");
  await type(panel.getByRole("group", { name: "Seat 2" }).getByRole("switch"), " ");

  await type(rollButton(panel), " ");
  await expect(progress(panel)).toHaveText("Round 2 of 2: <b>Red</b> to roll");
  await page.keyboard.press("Enter");
  await expect(progress(panel)).toHaveText("Player 2 wins with 38 points");
  await expect(totals(panel)).toHaveText(["18", "38"]);

  await page.keyboard.press("Enter");
  await type(panel.getByRole("button", { name: "New dice" }), " ");
  await expect(totals(panel)).toHaveText(["0", "0"]);
  await expect(rollButton(panel)).toBeFocused();
});

test("a button that a wrong setting stops takes the user to that setting", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const panel = await open(page, "dice?seed=11");
  const table = panel.getByRole("region", { name: "The table" });
  await panel.getByLabel("Three throws").check();
  await typeSeed(panel, "lucky");
  await panel.getByRole("button", { name: "Advanced" }).click();
  await table.getByRole("button", { name: "Play the computer" }).click();
  await expect(panel.getByRole("alert")).toBeInViewport({ ratio: 0.9 });
  await expect(panel.getByLabel("Seed")).toBeFocused();
  await expect(panel.getByLabel("Seed")).toHaveValue("lucky");

  await open(page, "dice?seed=11&rounds=2");
  const name = panel.getByLabel("Name of player 1");
  await roll(panel, 1);
  await name.fill("x".repeat(25));
  for (const stopped of [
    () => table.getByLabel("Three throws").click(),
    () => table.getByText("Start again").click(),
  ]) {
    await stopped();
    await expect(name).toBeFocused();
    await expect(panel.getByRole("alert")).toBeInViewport({ ratio: 0.9 });
    if (await rollButton(panel).count()) await roll(panel, 1);
  }
});

test("on a phone no name is broken or cut in mid-word", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const names = ["Christopher", "Alexandrina", "Bartholomew", "Wilhelmina"];
  const panel = await open(page, `dice?seed=11&throws=3${names.map((name) => `&player=${name}`).join("")}`);
  for (const _ of names) {
    await roll(panel, 1);
    await panel.getByRole("button", { name: "Stop here" }).click();
  }
  for (const name of names) {
    const cells = panel.getByText(name, { exact: true });
    await expect(cells).toHaveCount(3);
    const broken = await cells.evaluateAll((cells) =>
      cells.filter((cell) => {
        const text = new Range();
        text.selectNodeContents(cell);
        return text.getClientRects().length > 1 || cell.scrollWidth > cell.clientWidth;
      }),
    );
    expect(broken, name).toEqual([]);
  }
  await expectFits(page);
});

test("it is silent until sound is switched on", async ({ page }) => {
  const panel = await open(page, "dice?seed=11");
  await expectSoundOnlyOnceOn(page, async () => {
    await typeSeed(panel, "11");
    await rollButton(panel).click();
    await expect(panel.locator(".dice-result")).toContainText("A pair of fours");
  });
});

test("a blank name in a link goes by number", async ({ page }) => {
  const panel = await open(page, "dice?seed=11&player=Red&player=");
  await expect(panel.locator(".dice-seats span")).toHaveText(["Red", "Player 2"]);
});

test("a tie is shared", async ({ page }) => {
  const panel = await open(page, "dice?seed=31&player=Red&player=Blue&player=Green");
  await roll(panel, 3);
  // One click too many must not clear the result away.
  await page.mouse.down();
  await page.mouse.up();
  await expect(progress(panel)).toHaveText("Red and Green share the win with 7 points");
});

test("a roll in the air is not given away, doubled, or lost to a reload", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  const panel = await open(page, "dice?seed=11&rounds=3");
  await page.clock.pauseAt(60_000);
  await rollButton(panel).click({ clickCount: 3 });
  await expect(dice(panel)).toHaveAccessibleName("The dice are rolling");
  await expect(totals(panel)).toHaveText(["0"]);
  await expect(announcements(page).filter({ hasText: "points" })).toHaveCount(0);
  await page.reload();
  await page.clock.resume();
  await expect(totals(panel)).toHaveText(["10"]);
  await rollButton(panel).click();
  await expect(totals(panel)).toHaveText(["21"]);
  await expect.poll(() => facesOnTop(panel)).toEqual(["4", "5", "5"]);
});

test("a version 1 save comes back, outlives a declined or broken link", async ({ page }) => {
  await plantSave(page, "dice", fixture("dice-save-v1.json"));
  const panel = await open(page, "dice?seed=155");
  await panel.getByRole("button", { name: "Keep my match" }).click();
  await open(page, "dice?seed=1&rounds=1000");
  await expect(page.getByRole("alert")).toContainText("A match has 1 to 100 rounds.");
  await expect(totals(panel)).toHaveText(["10", "11"]);
});

test("the chart is folded away until asked for, and marks the roll", async ({ page }) => {
  const panel = await open(page, "dice?seed=11&rounds=2");
  await roll(panel, 2);
  await expect(panel.locator(".dice-chart")).toHaveCount(0);
  await panel.getByRole("button", { name: "How good is that roll?" }).click();
  await expect(panel).toContainText("11 points is better than 72% of single throws.");
  await expect(panel.locator(".dice-chart .marked")).toHaveText("11 points:15");
});

test("Three throws: dice are kept by a tap, with advice, and the end accounts for luck", async ({ page }) => {
  const panel = await open(page, "dice?seed=11");
  await panel.getByLabel("Three throws").check();
  await rollButton(panel).click();
  await panel.getByRole("button", { name: "Best choice" }).click();
  await expect(panel.locator(".dice-result")).toContainText("keep both 4s, for 19.2 points");
  await panel.getByRole("button", { name: "Keep die 1" }).click();
  await panel.getByRole("button", { name: "Keep die 3" }).click();
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await rollButton(panel).click();
  await expect(dice(panel)).toHaveAccessibleName("The dice show 4, 4, 4");
  await page.reload();
  await panel.getByRole("button", { name: "Stop here" }).click();
  // 40 points, less the 18.49 that best play averages.
  const account = panel.getByRole("table", { name: "Luck and choices" }).getByRole("cell");
  await expect(account).toHaveText(["18.5", "+21.5", "0.0", "40"]);
  await expectFits(page);
  await expect(panel.getByRole("region", { name: "Your rolls" })).toContainText("Best 40");
});

test("the computer is one tap away, and plays on when the other tab closes", async ({ page, context }) => {
  const panel = await open(page, "dice?seed=155");
  const other = await context.newPage();
  const otherPanel = await open(other, "dice");
  await panel.getByRole("button", { name: "Play the computer" }).click();
  await rollButton(panel).click();
  await panel.getByRole("button", { name: "Stop here" }).click();
  await expect(totals(otherPanel).first()).toHaveText("41");
  await page.close();
  await expect(progress(otherPanel)).toHaveText("Round 2 of 5: Player 1 to roll", { timeout: 20_000 });
});

test("on a phone a new match brings the table into view, and its rows add up", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const panel = await open(page, "dice?seed=11");
  await panel.getByLabel("Rounds").fill("13");
  await panel.getByRole("button", { name: "Copy link" }).scrollIntoViewIfNeeded();
  await panel.getByRole("button", { name: "Start again" }).click();
  await expect(panel.getByRole("region", { name: "The table" })).toBeInViewport({ ratio: 0.99 });
  await roll(panel, 13);
  const rows = await panel.getByRole("region", { name: "Scoreboard" }).locator("tbody td").allTextContents();
  expect(rows[0]).toBe("29");
  await expect(totals(panel)).toHaveText(String(rows.reduce((sum, row) => sum + Number.parseInt(row, 10), 0)));
});

test("the laboratory shows what its file holds, and leaves the game alone", async ({ page }) => {
  const panel = await open(page, "dice?seed=11");
  const rows = await runLaboratory(panel);
  expect(rows).toHaveLength(10_000);
  const triples = rows.filter(([, faces]) => /(\d) \1 \1/.test(faces)).length;
  await expect(panel.getByRole("row", { name: "Three the same" }).getByRole("cell")).toHaveText([
    new RegExp(`^${triples} `),
    "278 2.8%",
  ]);
  await expect(panel.locator(".laboratory-grid li")).toHaveCount(216);
  const run = await panel.locator(".laboratory").innerText();
  await panel.getByRole("button", { name: "Laboratory" }).click();
  await expect(panel.locator(".laboratory")).toBeHidden();
  await panel.getByRole("button", { name: "Laboratory" }).click();
  await expect(panel.locator(".laboratory")).toHaveText(run, { useInnerText: true });
  await expectFits(page);
  await rollButton(panel).click();
  await expect(dice(panel)).toHaveAccessibleName("The dice show 4, 5, 4");
});

test("it is accessible, and fits, empty and in use", async ({ page }) => {
  const panel = await open(page, "dice");
  await expectAccessible(page);
  await open(page, `dice?seed=11&rounds=2${`&player=${"W".repeat(24)}`.repeat(6)}`);
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await expect(rollButton(panel)).toBeInViewport({ ratio: 1 });
  }
  await roll(panel, 12);
  await panel.getByRole("button", { name: "How good is that roll?" }).click();
  await expectAccessible(page);
  await expectFits(page);
});
