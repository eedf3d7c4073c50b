import { openPlayers } from "./connect4-board.ts";
import { expect, open, test } from "./support/index.ts";

const SETTINGS = `[role=switch], select, input[type=text], input[type=radio], [aria-expanded],
  .c4-buttons button, .c4-variant-keys button`;

for (const route of ["connect4?moves=44", "election", "fruit", "dice?seed=11&rounds=2"]) {
  test(`no control on ${route} loses the focus by being used`, async ({ page }) => {
    const panel = await open(page, route);
    if (route === "election") {
      await panel.getByRole("button", { name: "small sample" }).click();
      await expect(panel.locator(".fiction")).toBeVisible();
      await panel.getByRole("button", { name: "Filter" }).click();
    }
    if (route.startsWith("connect4")) await openPlayers(page);
    const controls = panel.locator(SETTINGS).filter({ visible: true });
    await expect(controls.first()).toBeVisible();
    // Last first, since some controls remove those after them.
    for (const control of (await controls.elementHandles()).reverse()) {
      const markup = await control.evaluate((element: Element) => element.outerHTML);
      const keys = markup.startsWith("<select")
        ? ["End", "Home"]
        : markup.includes('type="text"')
          ? ["1", "Backspace"]
          : ["Space", "Space"];
      await control.focus();
      for (const key of keys) {
        await page.keyboard.press(key);
        expect(await control.evaluate((element) => element === document.activeElement), markup).toBe(true);
      }
    }
  });
}
