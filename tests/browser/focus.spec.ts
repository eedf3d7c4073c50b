import { drawn, expect, open, PHONE, test } from "./support/index.ts";

const SETTINGS = "[role=switch], select, input[type=text], input[type=radio], [aria-expanded], .c4-buttons button";

for (const route of ["connect4?moves=44", "election", "fruit", "dice"]) {
  test(`no control on ${route} loses the focus by being used`, async ({ page }) => {
    const panel = await open(page, route);
    if (route === "election") await panel.getByRole("button", { name: "small sample" }).click();
    await expect(panel.locator(SETTINGS).first()).toBeVisible();
    // Last first, since some controls remove those after them.
    for (const control of (await panel.locator(SETTINGS).filter({ visible: true }).elementHandles()).reverse()) {
      const markup = await control.evaluate((element: Element) => element.outerHTML);
      const keys = markup.startsWith("<select")
        ? ["End", "Home"]
        : markup.includes('type="text"')
          ? ["1", "Backspace"]
          : ["Space", "Space"];
      await control.focus();
      for (const key of keys) {
        await page.keyboard.press(key);
        await drawn(page);
        expect(await control.evaluate((element) => element === document.activeElement), markup).toBe(true);
      }
    }
  });
}

test("a link's question is brought into view on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const panel = await open(page, "fruit?seed=0");
  await panel.getByRole("button", { name: "Spin" }).click();
  await panel.getByRole("button", { name: "Ledger" }).scrollIntoViewIfNeeded();
  await page.goto("./#/fruit?seed=9");
  await expect(panel.getByRole("button", { name: "Open the link" })).toBeInViewport();
});
