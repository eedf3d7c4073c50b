import type { Locator, Page } from "@playwright/test";

export const headline = (page: Page): Locator => page.locator(".c4-status h2");
export const detail = (page: Page): Locator => page.locator(".c4-detail");
export const column = (page: Page, number: number | string): Locator => page.locator(`#c4-column-${number}`);

export function button(page: Page, name: string | RegExp): Locator {
  return page.locator("#connect4").getByRole("button", { name, exact: true });
}

/** Clicks each of these columns in turn. */
export async function play(page: Page, columns: string): Promise<void> {
  for (const number of columns) await column(page, number).click();
}

/** The discs in a column, from the bottom, as a screen reader finds them. */
export async function stack(page: Page, number: number): Promise<string[]> {
  const table = page.getByRole("table", { name: "The board" });
  const cells = await table.locator(`td:nth-of-type(${number})`).allTextContents();
  return cells.reverse().filter((cell) => cell !== "empty");
}

/** Unfolds the players' settings, unless they are on show. */
export async function openPlayers(page: Page): Promise<void> {
  const fold = button(page, "Players and help");
  if ((await fold.getAttribute("aria-expanded")) === "false") await fold.click();
}
