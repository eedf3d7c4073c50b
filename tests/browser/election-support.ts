import { readFileSync, writeFileSync } from "node:fs";
import { type Locator, type Page, test } from "@playwright/test";
import { expect } from "./support/index.ts";

export const FEED = `Cardiff West, 11014, C, 17803, L, 4923, UKIP, 2069, LD
Islington South & Finsbury, 22547, L, 9389, C, 4829, LD, 3375, UKIP, 3371, G, 309, Ind
Gower, 15862, C, 15835, L
`;

export const PREVIOUS = `Cardiff West, 50, L, 40, C, 10, LD
Islington South and Finsbury, 50, L, 30, LD, 20, C
Gower, 55, L, 45, C
Ynys Môn, 55, PC, 45, L
Woking, 70, C, 30, LD
`;

/** Writes a real file in the test's own folder, and gives its path. */
export function write(name: string, contents: string | Buffer): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, contents);
  return path;
}

/** Drops real files as the operating system would, so that the page gets handles to them. */
export async function drop(page: Page, files: string[], target?: Locator): Promise<void> {
  await expect(page.locator(".welcome, .story")).toBeVisible();
  const box = await target?.boundingBox();
  const point = box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : { x: 4, y: 300 };
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", {
      type,
      ...point,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
  await session.detach();
}

/** A seat's rows in the table. */
export function row(page: Page, seat: string): Locator {
  return page.locator(".seat-table tbody").filter({ has: page.getByRole("button", { name: seat, exact: true }) });
}

export function tool(page: Page, name: string): Locator {
  return page.getByRole("group", { name: "Tools" }).getByRole("button", { name });
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export async function expectDeclared(page: Page, seats: number): Promise<void> {
  await expect(page.locator(".kicker")).toContainText(new RegExp(`(^|\\D)${seats} of `));
}

/** Presses a button, and gives the text of the file that it saves. */
export async function downloaded(page: Page, label: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Types a new figure for a seat's runner-up. */
export async function correct(page: Page, seat: string, votes: string): Promise<void> {
  await tool(page, "Corrections").click();
  await page.getByRole("combobox", { name: "Seat", exact: true }).fill(seat);
  await page.getByLabel("Votes 2").fill(votes);
  await button(page, "Save correction").click();
  await tool(page, "Seats").click();
}
