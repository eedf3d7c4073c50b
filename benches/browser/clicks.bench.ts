// How soon each ordinary click is fully drawn, with the CPU slowed four times.
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import { expect, open } from "../../tests/browser/support/index.ts";
import { compare, type Figures, newWindow, slowDown, test, timeUntilDrawn } from "./timing.ts";

interface Scene {
  route: string;
  /** Pressed once, untimed. */
  before?: RegExp;
  /** Where to stop the replay of an election, which otherwise plays on. */
  declared?: number;
  /** The election's view in which the clicks begin, if not the table. */
  view?: string;
  /** The controls to press in turn, by what that does. Each round ends where the next can begin. */
  clicks: Record<string, RegExp>;
}

const MID_GAME = "connect4?moves=474113736574264756163714";
const NIGHT = { route: "election", before: /demonstration/, declared: 650 };
const METHOD = /^(Forecast|Average swing)$/;
const OTHER_WAYS = /^Other ways to start/;
const SCENES: Scene[] = [
  { route: MID_GAME, clicks: { "play a disc": /^Drop in column 2/, undo: /^Undo/ } },
  { route: MID_GAME, clicks: { "start a new game": /^New game/, "bring the last game back": /^Bring back/ } },
  { route: MID_GAME, clicks: { "show the analysis": /^Analysis/, "hide the analysis": /^Analysis/ } },
  { route: "connect4", clicks: { "change the rules": /^Pop Out/ } },
  { route: "fruit?seed=0", before: /^Odds/, clicks: { "spin, with the odds open": /^Spin/ } },
  { route: "fruit", clicks: { "open the odds": /^Odds/, "close the odds": /^Odds/ } },
  { route: "dice", clicks: { "add a player": /^Add a player/, "remove a player": /^Remove player 2/ } },
  { route: "dice", clicks: { roll: /^Roll/ } },
  { ...NIGHT, clicks: { "turn a page of seats": /^Next page/ } },
  {
    route: "election",
    before: /small sample/,
    clicks: { "open a seat": /^Gower/, "close it": /^Back( to the table)?$/ },
  },
  { ...NIGHT, clicks: { "open the files": /^Files/, "open the exports": /^(Export|Publish)/ } },
  { ...NIGHT, declared: 325, view: "Story", clicks: { "switch the forecast": METHOD, "switch it back": METHOD } },
  {
    ...NIGHT,
    clicks: { "show errors": /^Error log/, "show corrections": /^Corrections/, "show seats": /^(Seats|Results)$/ },
  },
  { route: "election", clicks: { "load the demonstration": /demonstration/, "leave it": /^Back to live/ } },
  {
    route: "connect4",
    clicks: {
      "go to the election": /^Election/,
      "go to the fruit machine": /^Fruit/,
      "go to the dice": /^Dice/,
      "go to Connect Four": /^Connect/,
    },
  },
];

function control(page: Page, name: RegExp): Locator {
  const role = (role: "button" | "switch" | "link" | "tab") => page.getByRole(role, { name });
  const option = page.getByRole("radio", { name, checked: false });
  return role("button").or(role("switch")).or(role("link")).or(role("tab")).or(option).first();
}

/** Presses a control that leads to the one wanted, if this release has it. */
async function pressIfThere(page: Page, name: RegExp): Promise<void> {
  if (await control(page, name).isVisible()) await control(page, name).click();
}

async function timeClick(page: Page, target: Locator): Promise<number> {
  await expect(target).toBeEnabled();
  await target.hover();
  await sleep(100);
  // By the mouse alone, since Playwright's own checks would run in the page and be timed with it.
  const millis = await timeUntilDrawn(page, "click", async () => {
    await page.mouse.down();
    await sleep(80);
    await page.mouse.up();
  });
  // Otherwise they would slow the next click, which may be the other release's.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((it) => it.playState !== "running" || it.effect?.getTiming().iterations === Number.POSITIVE_INFINITY),
  );
  return millis;
}

for (const { route, before, declared, view = "Results", clicks } of SCENES) {
  test(Object.keys(clicks).join(", "), async ({ browser, releases }) => {
    const pages = await Promise.all(releases.map((release) => newWindow(browser, release)));
    for (const page of pages) {
      await open(page, route);
      await expect(page.getByRole("alert")).toHaveCount(0);
      if (route === "election") await page.locator(".welcome").waitFor();
      await pressIfThere(page, OTHER_WAYS);
      if (before) await control(page, before).click();
      if (declared) {
        await page.locator(".fiction").waitFor();
        await pressIfThere(page, /^Story$/);
        await page.getByRole("slider", { name: "Replay the night" }).fill(String(declared));
        await pressIfThere(page, new RegExp(`^${view}$`));
      }
    }
    await sleep(1000);
    await Promise.all(pages.map(slowDown));
    await compare(pages, "ms", async (page) => {
      const figures: Figures = {};
      if (!(await control(page, /demonstration/).isVisible())) await pressIfThere(page, OTHER_WAYS);
      for (const [name, target] of Object.entries(clicks)) figures[name] = await timeClick(page, control(page, target));
      return figures;
    });
    await Promise.all(pages.map((page) => page.close()));
  });
}
