// How soon a click shows, with the CPU slowed four times.
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import { expect, open, test } from "../../tests/browser/support/index.ts";
import { RUNS, slowDown, summary } from "./timing.ts";

interface Scene {
  name: string;
  route: string;
  /** Pressed once, untimed. */
  before?: RegExp;
  /** Pressed in turn. */
  targets: RegExp[];
  /** How long its animation lasts, in milliseconds. */
  lasts?: number;
}

const MID_GAME = "connect4?moves=474113736574264756163714";
const NIGHT = { route: "election", before: /demonstration/ };
const SCENES: Scene[] = [
  { name: "play a disc", route: "connect4", targets: [/column 4/, /column 5/, /column 1/] },
  { name: "play and undo in mid-game", route: MID_GAME, targets: [/column 2/, /^Undo/] },
  { name: "clear a game and bring it back", route: MID_GAME, targets: [/^New game/, /^Bring back/] },
  { name: "switch the analysis", route: MID_GAME, targets: [/^Analysis/] },
  { name: "change the rules", route: "connect4", targets: [/^Pop Out/] },
  { name: "spin, with the odds open", route: "fruit?seed=0", before: /^Odds/, targets: [/^Spin/], lasts: 3200 },
  { name: "open and close the odds", route: "fruit", targets: [/^Odds/] },
  { name: "add and remove a player", route: "dice", targets: [/^Add a player/, /^Remove player 2/] },
  { name: "roll", route: "dice", targets: [/^Roll/], lasts: 1700 },
  { name: "turn a page of seats", ...NIGHT, targets: [/^Next page/] },
  {
    name: "open and close a seat",
    route: "election",
    before: /small sample/,
    targets: [/^Gower/, /^Bath/, /^Back to the table/],
  },
  { name: "open a tray", ...NIGHT, targets: [/^Files/, /^Export/] },
  { name: "switch the forecast", ...NIGHT, targets: [/^Forecast/] },
  { name: "change tool", ...NIGHT, targets: [/^Corrections/, /^Error log/, /^Seats/] },
  { name: "load and leave the demonstration", route: "election", targets: [/demonstration/, /^Back to live/] },
  { name: "change panel", route: "connect4", targets: [/^Election/, /^Fruit/, /^Dice/, /^Connect/] },
];

/** Runs in the page. Logs when the first frame with a change was painted, and when the last was. */
function timeNextClick(): void {
  const QUIET_MILLIS = 400;
  const onClick = (click: Event) => {
    const frames: number[] = [];
    let quiet: ReturnType<typeof setTimeout> | undefined;
    const report = () => {
      observer.disconnect();
      console.log(JSON.stringify([frames[0], frames.at(-1)]));
    };
    const painted = () => {
      frames.push(performance.now() - click.timeStamp);
      clearTimeout(quiet);
      quiet = setTimeout(report, QUIET_MILLIS);
    };
    // A task queued from an animation frame runs once that frame has been laid out and painted.
    const observer = new MutationObserver(() => {
      clearTimeout(quiet);
      requestAnimationFrame(() => setTimeout(painted));
    });
    const changes = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document.getElementById("app") as Node, changes);
  };
  addEventListener("click", onClick, { capture: true, once: true });
}

/** By the mouse alone, since Playwright's own checks would run in the page and be timed with it. */
async function timeClick(page: Page, target: Locator): Promise<[first: number, last: number]> {
  await expect(target).toBeEnabled();
  await target.hover();
  await page.evaluate(timeNextClick);
  await sleep(300);
  const logged = page.waitForEvent("console", (message) => message.type() === "log");
  await page.mouse.down();
  await sleep(80);
  await page.mouse.up();
  return JSON.parse((await logged).text());
}

for (const { name, route, before, targets, lasts = 800 } of SCENES) {
  test(name, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await open(page, route);
    const control = (name: RegExp) =>
      page
        .getByRole("button", { name })
        .or(page.getByRole("switch", { name }))
        .or(page.getByRole("link", { name }))
        .first();
    await expect(page.getByRole("alert")).toHaveCount(0);
    if (before) await control(before).click();
    await sleep(1500);
    await slowDown(page);
    const times: [number, number][] = [];
    for (let run = 0; run < RUNS; run++) {
      times.push(await timeClick(page, control(targets[run % targets.length])));
      await sleep(lasts);
    }
    console.log(
      `${name}. Shows: ${summary(times.map(([first]) => first))}. All drawn: ${summary(times.map(([, last]) => last))}.`,
    );
  });
}

test("the peer: a bare button that changes its own label", async ({ page }) => {
  await page.setContent('<div id="app"><button onclick="this.textContent += 1">Count</button></div>');
  await slowDown(page);
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await sleep(800);
    times.push((await timeClick(page, page.getByRole("button")))[0]);
  }
  console.log(`A bare button. Shows: ${summary(times)}.`);
});
