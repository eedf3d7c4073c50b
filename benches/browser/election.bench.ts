import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, drop, expectDeclared, write } from "../../tests/browser/election-support.ts";
import { expect, open, plantSave, publicData } from "../../tests/browser/support/index.ts";
import { compare, newWindow, test, timeUntilDrawn } from "./timing.ts";

const LIMIT = 32 * 1024 * 1024;

interface Timing {
  /** From the drop to the frame that shows `wanted`. */
  millis: number;
  /** The longest time between two frames, until half a second after that. */
  stall: number;
  progress: boolean;
}

/** Drops the files and times, inside the page, how long `wanted` takes to be painted. */
async function timeDrop(page: Page, files: string[], wanted: string): Promise<Timing> {
  await expect(page.locator(".welcome")).toBeVisible();
  const watch = await page.evaluateHandle((wanted) => {
    const frame = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const follow = async (start: number) => {
      const timing = { millis: 0, stall: 0, progress: false };
      for (let last = start; !timing.millis || last < start + timing.millis + 500; ) {
        const shown = document.querySelector("#election")?.textContent?.includes(wanted);
        await frame();
        const now = performance.now();
        if (shown && !timing.millis) timing.millis = (last === start ? now : last) - start;
        timing.progress ||= document.querySelector("#election progress") !== null;
        timing.stall = Math.max(timing.stall, now - last);
        last = now;
      }
      return timing;
    };
    return {
      timing: new Promise<Timing>((done) => addEventListener("drop", () => done(follow(performance.now())), true)),
    };
  }, wanted);
  await drop(page, files);
  return watch.evaluate(({ timing }) => timing);
}

/** Lines made by `line`, up to just under the size limit. */
function nearLimit(line: (number: number) => string): { text: string; lines: number } {
  const lines: string[] = [];
  for (let size = 0; size < LIMIT - 1000; size += lines.at(-1)?.length ?? 0) lines.push(line(lines.length));
  return { text: lines.join(""), lines: lines.length };
}

for (const declared of [650, 325]) {
  test(`drop to screen, ${declared} declared, with the forecast on`, async ({ browser, releases }) => {
    const lines = readFileSync(publicData("elections/ge2019.csv"), "utf8").split("\n").slice(0, declared);
    const files = [write("ge2019.csv", `${lines.join("\n")}\n`), publicData("elections/ge2017.csv")];
    const live = { edits: [], undone: [], same_seats: [] };
    const data = { live, house: 650, forecast: true, alerts: [], copies: [0, 0, 0, 0] };
    await compare(releases, "ms", async (release) => {
      const page = await newWindow(browser, release);
      await plantSave(page, "election", JSON.stringify({ version: 1, data }));
      await open(page, "election");
      await page.waitForTimeout(500);
      let onScreen = 0;
      const drawn = await timeUntilDrawn(page, "drop", async () => {
        onScreen = (await timeDrop(page, files, `${declared} of 650 declared`)).millis;
      });
      await page.close();
      return { [`${declared} declared, on screen`]: onScreen, [`${declared} declared, fully drawn`]: drawn };
    });
  });
}

test("typing in the search box", async ({ browser, releases }) => {
  await compare(releases, "ms", async (release) => {
    const page = await newWindow(browser, release);
    await open(page, "election");
    await drop(page, [publicData("elections/ge2019.csv"), publicData("elections/ge2017.csv")]);
    await expectDeclared(page, 650);
    await page.getByLabel("Search").focus();
    await page.waitForTimeout(500);
    const drawn = await timeUntilDrawn(page, "input", () => page.keyboard.press("k"));
    await page.close();
    return { "a keystroke, fully drawn": drawn };
  });
});

test("a file just under the size limit", async ({ page }) => {
  const { text, lines } = nearLimit(
    (n) => `Constituency ${n}, ${11000 + (n % 9000)}, C, 17803, L, 4923, UKIP, 2069, LD, 812, G\n`,
  );
  await open(page, "election");
  const { millis, stall, progress } = await timeDrop(
    page,
    [write("big.csv", text)],
    `${lines.toLocaleString("en-GB")} seats declared`,
  );
  expect(progress).toBe(true);
  console.log(`${lines} seats: ${millis.toFixed(0)} ms with progress shown, longest stall ${stall.toFixed(0)} ms`);
});

test("a file just under the size limit, of bad lines after one good one", async ({ page }) => {
  const { text, lines } = nearLimit((n) => `Constituency ${n}, 11014, C, 17O3, L\n`);
  await open(page, "election");
  const { millis, stall } = await timeDrop(
    page,
    [write("bad.csv", `Cardiff West, 11014, C\n${text}`)],
    "100,001 errors",
  );
  await page.getByRole("link", { name: "Error log 100,001 errors" }).click();
  await button(page, "Last page").click();
  await expect(page.locator(".log")).toContainText(
    `leaves out ${(lines - 100_000).toLocaleString("en-GB")} more errors`,
  );
  console.log(`${lines} bad lines: ${millis.toFixed(0)} ms, longest stall ${stall.toFixed(0)} ms`);
});
