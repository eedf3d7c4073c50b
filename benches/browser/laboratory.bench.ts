// How soon a laboratory's largest run is fully drawn, the first time it is asked for.
import { open } from "../../tests/browser/support/index.ts";
import { compare, newWindow, test, timeUntilDrawn } from "./timing.ts";

for (const [game, route] of [
  ["the classic machine", "fruit?seed=0"],
  ["Hold & Spin", "fruit?game=holds&seed=0"],
  ["one throw", "dice?seed=11"],
  ["Three throws", "dice?throws=3&seed=11"],
]) {
  test(game, async ({ browser, releases }) => {
    await compare(releases.slice(0, 1), "ms", async (release) => {
      const page = await newWindow(browser, release);
      const panel = await open(page, route);
      await panel.getByRole("button", { name: "Laboratory" }).click();
      const millis = await timeUntilDrawn(page, "click", () => panel.getByRole("button", { name: "10,000" }).click());
      await page.close();
      return { [`10,000 trials of ${game}`]: millis };
    });
  });
}
