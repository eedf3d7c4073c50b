import { drop } from "../../tests/browser/election-support.ts";
import { expect, open, publicData } from "../../tests/browser/support/index.ts";
import { compare, newWindow, test } from "./timing.ts";

const WORKBOOKS = [
  ["the Library's 2019 workbook", "HoC-GE2019-by-candidate.xlsx", "650 of 650"],
  ["the 8,141-row local workbook", "HoC-local-elections-2025.xlsx", "1,641 seats declared"],
] as const;

// Each run has a new window, so the time includes fetching and starting the workbook reader.
for (const [name, file, wanted] of WORKBOOKS) {
  test(`drop to screen, ${name}`, async ({ browser, releases }) => {
    const path = publicData(`published/${file}`);
    // An earlier release may not read workbooks, so only this one is timed.
    await compare(releases.slice(0, 1), "ms", async (release) => {
      const page = await newWindow(browser, release);
      await open(page, "election");
      await expect(page.locator(".welcome")).toBeVisible();
      await page.waitForTimeout(500);
      const watch = await page.evaluateHandle((wanted) => {
        const frame = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        const follow = async (start: number) => {
          let [last, stall] = [start, 0];
          do {
            await frame();
            [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
          } while (!document.querySelector("#election")?.textContent?.includes(wanted));
          await frame();
          return { millis: performance.now() - start, stall };
        };
        type Timing = Awaited<ReturnType<typeof follow>>;
        return {
          timing: new Promise<Timing>((done) => addEventListener("drop", () => done(follow(performance.now())), true)),
        };
      }, wanted);
      await drop(page, [path]);
      const { millis, stall } = await watch.evaluate(({ timing }) => timing);
      await page.close();
      return { [`${name}, on screen`]: millis, [`${name}, longest pause between frames`]: stall };
    });
  });
}
