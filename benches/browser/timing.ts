// Times differ between machines, so each is measured beside the built release in $PARLOUR_PEER.
import type { Browser, Page } from "@playwright/test";
import { DIST, startHost } from "../../tests/browser/support/host.ts";
import { test as base } from "../../tests/browser/support/index.ts";

const RUNS = Number(process.env.PARLOUR_RUNS ?? 5);

export interface Release {
  folder: string;
  url: string;
}

/** Figures by name, from one run. */
export type Figures = Record<string, number>;

/** Gives each benchmark `releases`: this one, and then the peer if there is one. */
export const test = base.extend<object, { releases: Release[] }>({
  releases: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folders = process.env.PARLOUR_PEER ? [DIST, process.env.PARLOUR_PEER] : [DIST];
      const hosts = await Promise.all(folders.map((folder) => startHost(folder)));
      await use(hosts.map(({ url }, index) => ({ url, folder: folders[index] })));
      for (const host of hosts) host.close();
    },
    { scope: "worker" },
  ],
});

export function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

/** Prints this release's figure, and then the peer's and their ratio. */
export function report(name: string, unit: string, ours: number, peers?: number): void {
  const comparison = peers ? `, peer ${peers.toFixed(0)} ${unit}, ratio ${(ours / peers).toFixed(2)}` : "";
  console.log(`${name}: ${ours.toFixed(0)} ${unit}${comparison}`);
}

/** Measures ours and the peer by turns, each going first as often as the other, and prints the medians. */
export async function compare<T>(sides: T[], unit: string, measure: (side: T) => Promise<Figures>): Promise<void> {
  const results = sides.map((side) => ({ side, runs: [] as Figures[] }));
  for (let run = 0; run < RUNS; run++) {
    for (const { side, runs } of run % 2 === 0 ? results : results.toReversed()) runs.push(await measure(side));
  }
  for (const name of Object.keys(results[0].runs[0])) {
    const [ours, peers] = results.map(({ runs }) => median(runs.map((figures) => figures[name])));
    report(name, unit, ours, peers);
  }
}

/** A window with nothing saved or cached, and with animations on. */
export async function newWindow(browser: Browser, release: Release): Promise<Page> {
  const page = await browser.newPage({ baseURL: release.url, reducedMotion: "no-preference" });
  page.setDefaultTimeout(15_000);
  // A new window keeps the browser busy for a moment, which is none of the page's doing.
  await page.waitForTimeout(1000);
  return page;
}

export async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/**
 * The milliseconds from the `event` that `act` causes until the page is fully drawn: until the last
 * change to it has been painted, with none for 300 ms afterwards.
 */
export async function timeUntilDrawn(page: Page, event: string, act: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle((event) => {
    const QUIET_MILLIS = 300;
    const millis = new Promise<number>((resolve, reject) => {
      let quiet = setTimeout(reject, 15_000, new Error(`the ${event} changed nothing`));
      const follow = ({ timeStamp }: Event) => {
        const finish = (elapsed: number) => {
          observer.disconnect();
          resolve(elapsed);
        };
        const painted = () => {
          clearTimeout(quiet);
          quiet = setTimeout(finish, QUIET_MILLIS, performance.now() - timeStamp);
        };
        const observer = new MutationObserver((changes) => {
          // What a screen reader is told is not drawn.
          if (changes.every(({ target }) => document.getElementById("live")?.contains(target))) return;
          clearTimeout(quiet);
          // A task queued from an animation frame runs once that frame has been laid out and painted.
          requestAnimationFrame(() => setTimeout(painted));
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      };
      addEventListener(event, follow, { capture: true, once: true });
    });
    return { millis };
  }, event);
  const [millis] = await Promise.all([watch.evaluate(({ millis }) => millis), act()]);
  return millis;
}
