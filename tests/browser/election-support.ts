import { readFileSync, writeFileSync } from "node:fs";
import { type Locator, type Page, test } from "@playwright/test";
import { expect } from "./support/index.ts";

export const FEED = `Cardiff West, 11014, C, 17803, L, 4923, UKIP, 2069, LD
Islington South & Finsbury, 22547, L, 9389, C, 4829, LD, 3375, UKIP, 3371, G, 309, Ind
Gower, 15862, C, 15835, L
`;

export const PREVIOUS = `Cardiff West, 18000, L, 14400, C, 3600, LD
Islington South and Finsbury, 22000, L, 13200, LD, 8800, C
Gower, 17600, L, 14400, C
Ynys Môn, 9350, PC, 7650, L
Woking, 700, C, 300, LD
`;

/** Writes a real file in the test's own folder, and gives its path. */
export function write(name: string, contents: string | Buffer): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, contents);
  return path;
}

/** Drops real files as the operating system would, so that the page gets handles to them. */
export async function drop(page: Page, files: string[], target?: Locator): Promise<void> {
  await expect(page.locator(".welcome, .desk-head")).toBeVisible();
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
  return page.locator(".seat-table tbody").filter({ has: page.getByRole("link", { name: seat, exact: true }) });
}

const CHECKS = ["Error log", "Doubts", "Corrections", "Names"] as const;
export type View = "Results" | "Story" | "Swing" | "Checks" | "Publish" | "Files" | (typeof CHECKS)[number];

/** A view's tab, with its count. The four under Checks are drawn only there. */
export function tab(page: Page, view: View): Locator {
  const name = CHECKS.some((check) => check === view) ? "Checks" : "Views";
  return page.getByRole("navigation", { name }).getByRole("link", { name: view });
}

/** Goes to a view by its tab. */
export async function show(page: Page, view: View): Promise<void> {
  if (CHECKS.some((check) => check === view) && !(await tab(page, view).isVisible())) await show(page, "Checks");
  await tab(page, view).click();
  await expect(tab(page, view)).toHaveAttribute("aria-current", "page");
}

/** Goes from the table to a seat's own page, and gives that. */
export async function openSeat(page: Page, seat: string): Promise<Locator> {
  await show(page, "Results");
  await row(page, seat).getByRole("link").click();
  const view = page.getByRole("region", { name: "Seat", exact: true });
  await expect(view.getByRole("heading", { level: 2 })).toHaveText(seat);
  return view;
}

/** Presses one of the ways in, such as "Paste", on the empty desk or else under Files. */
export async function start(page: Page, way: string): Promise<void> {
  await expect(page.locator(".welcome, .desk-head")).toBeVisible();
  if (!(await page.locator(".welcome").isVisible())) await show(page, "Files");
  else if (!(await button(page, way).isVisible())) await button(page, "Other ways to start").click();
  await button(page, way).click();
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** The count is on every view but Swing and a seat's page. */
export async function expectDeclared(page: Page, seats: number): Promise<void> {
  await expect(page.locator(".kicker")).toContainText(
    new RegExp(`(^|[^\\d,])(?<!of )${seats}( of [\\d,]+)?( seats?)? (declared|won)`),
  );
}

/** Presses a button, and gives the text of the file that it saves. */
export async function downloaded(page: Page, label: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Types a new figure for a seat's runner-up, and insists on it if it is queried. */
export async function correct(page: Page, seat: string, votes: string): Promise<void> {
  await show(page, "Corrections");
  await page.getByRole("combobox", { name: "Seat", exact: true }).fill(seat);
  await page.getByLabel("Votes 2").fill(votes);
  const isQueried = await page.getByRole("group", { name: "After saving" }).locator(".warning").count();
  await button(page, "Save correction").click();
  if (isQueried) await page.getByLabel("Votes 2").press("Enter");
  await show(page, "Results");
}

/** The keys in one of the database's stores. `put` first adds a file as versions 1 and 2 kept them. */
export function stored(page: Page, name = "elections", put?: { key: string; json: string }): Promise<string[]> {
  return page.evaluate(
    ([name, put]) =>
      new Promise((done) => {
        const request = indexedDB.open("parlour.election");
        request.onupgradeneeded = () => request.result.createObjectStore("files");
        request.onsuccess = () => {
          const store = request.result.transaction(name, "readwrite").objectStore(name);
          const revive = (key: string, value: string) => (key === "bytes" ? new TextEncoder().encode(value) : value);
          if (put) store.put(JSON.parse(put.json, revive), put.key);
          const keys = store.getAllKeys();
          store.transaction.oncomplete = () => done(keys.result.map(String));
          request.result.close();
        };
      }),
    [name, put] as const,
  );
}
