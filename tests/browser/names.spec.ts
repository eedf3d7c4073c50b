// A player's name is text: whatever is in it, the words and figures beside it keep their order.
import type { Locator } from "@playwright/test";
import { headline, openPlayers, play } from "./connect4-board.ts";
import { expect, open, test } from "./support/index.ts";

const NAMES = { "an override": "Al\u202eex", "an override that escapes": "Al\u2069\u202eex", Hebrew: "דנה" };

/** The last `length` characters of an element's text, in the order that they are drawn from the left. */
function drawnEnding(element: Locator, length: number): Promise<string> {
  return element.evaluate((element, length) => {
    const text = [...element.childNodes].findLast((node) => node instanceof Text) as Text;
    const places = Array.from({ length }, (_, index) => {
      const [range, at] = [new Range(), text.length - length + index];
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return { character: text.data[at], left: range.getBoundingClientRect().left };
    });
    return places
      .sort((a, b) => a.left - b.left)
      .map((it) => it.character)
      .join("");
  }, length);
}

for (const [kind, name] of Object.entries(NAMES)) {
  test(`a name with ${kind} reverses nothing beside it`, async ({ page }) => {
    await open(page, "connect4");
    await openPlayers(page);
    await page.getByLabel("Player 1 (red)").fill(name);
    await play(page, "7171717");
    await expect(headline(page)).toContainText("wins");
    expect(await drawnEnding(headline(page), 4)).toBe("wins");

    const player = `player=${encodeURIComponent(name)}`;
    const dice = await open(page, `dice?seed=155&${player}&${player}`);
    for (const _ of [1, 2]) await dice.getByRole("button", { name: /^Roll/ }).click();
    const result = dice.getByRole("region", { name: "The table" }).getByRole("heading");
    await expect(result).toContainText("wins");
    expect(await drawnEnding(result, 23)).toBe("(1) wins with 41 points");
  });
}
