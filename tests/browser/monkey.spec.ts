import type { Page } from "@playwright/test";
import { expect, open, test } from "./support/index.ts";

const STEPS = Number(process.env.MONKEY_STEPS ?? 1000);
const ROUTES = ["connect4", "election", "fruit", "dice"];
const KEYS = [
  ..."123456789p ",
  "Enter",
  "Tab",
  "Shift+Tab",
  "Escape",
  "Backspace",
  "Home",
  "End",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
];
const TEXTS = [
  "",
  "0",
  "-1",
  "3",
  "0,20",
  "£1",
  "650",
  "1e9",
  "9".repeat(30),
  "Ynys Môn",
  "=1+1",
  "<b>",
  '"',
  "\u202e😀",
  "Gower, 5, C, 4, L",
  "L",
];
const LINKS = [
  "connect4?moves=4453",
  "connect4?moves=4444444",
  "connect4?pop=own&moves=p",
  "election?seat=Gower",
  "dice?seed=155",
  "dice?seed=x",
  "fruit?%",
];

/** Mulberry32, so that a failure can be run again. */
function generator(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Scrolls to one of the controls on show, and gives its middle and its kind. */
function aim(page: Page, chance: number): Promise<{ x: number; y: number; kind: string } | undefined> {
  return page.evaluate((chance) => {
    const within =
      document.querySelector("dialog[open]") ?? (document.querySelector("#app div > main:not([hidden])") as Element);
    const controls = [
      ...within.querySelectorAll<HTMLElement>("a[href^='#'], button, input, select, textarea, summary, [tabindex]"),
    ].filter((control) => control.checkVisibility());
    // Choose a neighbourhood first, or a long table would get nearly every click.
    const areas = [...new Set(controls.map((control) => control.closest("section, table, form, .panel")))];
    const area = areas[Math.floor(chance * areas.length)];
    const near = controls.filter((control) => control.closest("section, table, form, .panel") === area);
    const control = near[Math.floor(((chance * areas.length) % 1) * near.length)];
    if (!control) return undefined;
    control.scrollIntoView({ block: "center", behavior: "instant" });
    control.focus();
    const box = control.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, kind: (control as HTMLInputElement).type };
  }, chance);
}

for (const [seed, reducedMotion] of [
  [1, "reduce"],
  [2, "reduce"],
  [3, "no-preference"],
] as const) {
  test(`random clicks, keys, reloads and route changes break nothing (seed ${seed})`, async ({ page }) => {
    test.setTimeout(STEPS * 600);
    const random = generator(seed + Number(process.env.MONKEY_SEED ?? 0));
    const pick = (items: string[]) => items[Math.floor(random() * items.length)];
    page.on("filechooser", () => {});
    await page.emulateMedia({ reducedMotion });
    await open(page, "connect4");

    for (let step = 0; step < STEPS; step++) {
      const roll = random();
      if (roll < 0.01) {
        await page.reload();
        await page.locator(".panel:visible").waitFor();
        // Whatever state it was in, its own save must open.
        await expect(page.getByText(/^Your saved|saved copy of/)).toHaveCount(0);
      } else if (roll < 0.04) {
        await open(page, pick(roll < 0.017 ? LINKS : ROUTES));
      } else if (roll < 0.25) {
        await page.keyboard.press(pick(KEYS));
      } else {
        const target = await aim(page, random());
        if (target?.kind === "select-one") await page.keyboard.press(pick(["ArrowDown", "ArrowUp"]));
        else if (target) await page.mouse.click(target.x, target.y);
        if (/text|search/.test(target?.kind ?? "")) {
          await page.keyboard.press("ControlOrMeta+a");
          await page.keyboard.insertText(pick(TEXTS));
        }
      }
    }
    await expect(page.locator("#failure")).toBeHidden();
    await expect(page.locator(".panel:visible")).toHaveCount(1);
  });
}
