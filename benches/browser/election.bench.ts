import { appendFileSync, readFileSync, statSync, utimesSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, drop, expectDeclared, write } from "../../tests/browser/election-support.ts";
import { expect, open, publicData } from "../../tests/browser/support/index.ts";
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

/** The first `declared` results of 2019. */
function results(declared: number): string {
  const lines = readFileSync(publicData("elections/ge2019.csv"), "utf8").split("\n");
  return `${lines.slice(0, declared).join("\n")}\n`;
}

/** Drops so many results, with 2017 as the previous election, and gives the results file. */
async function dropNight(page: Page, declared: number): Promise<string> {
  const file = write("ge2019.csv", results(declared));
  // A file that was written a moment ago is given time to settle.
  utimesSync(file, 0, 0);
  await drop(page, [file, publicData("elections/ge2017.csv")]);
  await page.getByText(`${declared} of 650 declared`).first().waitFor();
  return file;
}

/** Times what `act` sets off on a new desk, from its `event`, after the untimed `prepare`. */
function benchmark<T>(
  name: string,
  event: string,
  prepare: (page: Page) => Promise<T>,
  act: (page: Page, prepared: T) => Promise<unknown>,
): void {
  test(name, async ({ browser, releases }) => {
    await compare(releases, "ms", async (release) => {
      const page = await newWindow(browser, release);
      await open(page, "election");
      await page.locator(".welcome").waitFor();
      const prepared = await prepare(page);
      await page.waitForTimeout(2500);
      await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
      const drawn = await timeUntilDrawn(page, event, () => act(page, prepared));
      const longest = longestTask(await browser.stopTracing());
      await page.close();
      return { [`${name}, fully drawn`]: drawn, [`${name}, longest task`]: longest };
    });
  });
}

/** The longest task on a page's own thread in one of Chromium's traces, in milliseconds. */
function longestTask(trace: Buffer): number {
  const events: { pid: number; tid: number; dur?: number; args?: { name?: string } }[] = JSON.parse(
    trace.toString(),
  ).traceEvents;
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = events.filter(({ pid, tid }) => threads.some((it) => it.pid === pid && it.tid === tid));
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}

for (const declared of [650, 325]) {
  benchmark(
    `a drop with ${declared} declared`,
    "drop",
    async () => {},
    (page) => dropNight(page, declared),
  );
}

for (const declared of [50, 325, 600]) {
  benchmark(
    `one more result after ${declared}`,
    "grown",
    async (page) => {
      const file = await dropNight(page, declared);
      // The clock starts at the look that finds the file longer, and not at some point between looks.
      await page.evaluate((size) => {
        const { getFile } = FileSystemFileHandle.prototype;
        FileSystemFileHandle.prototype.getFile = async function (this: FileSystemFileHandle) {
          const file = await getFile.call(this);
          if (file.name === "ge2019.csv" && file.size > size) dispatchEvent(new Event("grown"));
          return file;
        };
      }, statSync(file).size);
      return file;
    },
    async (page, file) => {
      appendFileSync(file, results(declared + 1).slice(results(declared).length));
      await page
        .getByText(`${declared + 1} of 650 declared`)
        .first()
        .waitFor();
    },
  );
}

benchmark(
  "a correction",
  "click",
  async (page) => {
    await dropNight(page, 325);
    const checks = page.getByRole("link", { name: "Checks" });
    if (await checks.isVisible()) await checks.click();
    const name = /^Corrections/;
    await page.getByRole("link", { name }).or(page.getByRole("button", { name })).click();
    await page.getByRole("combobox", { name: "Seat", exact: true }).fill("Blyth Valley");
    await page.getByLabel("Votes 2").fill("16729");
  },
  (page) => button(page, "Save correction").click(),
);

benchmark(
  "the demonstration",
  "click",
  async (page) => {
    const demonstration = page.getByRole("button", { name: /demonstration/ });
    if (!(await demonstration.isVisible())) await button(page, "Other ways to start").click();
    return demonstration;
  },
  (_, demonstration) => demonstration.click(),
);

for (const [file, wanted] of [
  ["HoC-GE2019-by-candidate.xlsx", "650 of 650"],
  ["HoC-local-elections-2025.xlsx", "seats declared"],
]) {
  test(`a drop of ${file}`, async ({ browser, releases }) => {
    await compare(releases, "ms", async (release) => {
      const page = await newWindow(browser, release);
      await open(page, "election");
      await page.waitForTimeout(2500);
      const { millis } = await timeDrop(page, [publicData(`published/${file}`)], wanted);
      await page.close();
      return { [`${file}, on screen`]: millis };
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
