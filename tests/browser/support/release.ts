import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { DIST } from "./host.ts";

/** A copy of the built page made to look like another release: the wasm and the workers' folders have new names. */
export function makeRelease(name: string): string {
  const folder = test.info().outputPath(name);
  rmSync(folder, { recursive: true, force: true });
  cpSync(DIST, folder, { recursive: true });
  let page = readFileSync(join(folder, "index.html"), "utf8");
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (!entry.isDirectory() && !entry.name.startsWith("page-")) continue;
    renameSync(join(folder, entry.name), join(folder, `${name}-${entry.name}`));
    page = page.replaceAll(entry.name, `${name}-${entry.name}`);
  }
  page = page.replace("<html", `<html data-release="${name}"`);
  writeFileSync(join(folder, "index.html"), page);
  return folder;
}

/** Opens the page, and waits until its service worker is in charge. */
export async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Waits for this release to be running, without touching the page. */
export async function expectRunning(page: Page, name: string): Promise<void> {
  await expect(page.locator(`html[data-release="${name}"] .panel:visible`)).toBeVisible({ timeout: 30_000 });
}

/** Reloads until this release runs. On a busy machine the first load may not wait for its download. */
export async function reloadInto(page: Page, name: string): Promise<void> {
  await expect(async () => {
    await page.reload();
    expect(await page.locator("html").getAttribute("data-release")).toBe(name);
  }).toPass({ timeout: 30_000 });
  await expectRunning(page, name);
}

/** Checks that the engine runs, with its opening book: without that, this answer takes minutes. */
export async function expectAPerfectHint(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Hint" }).click();
  await page.getByRole("button", { name: "Show move" }).click();
  await expect(page.locator("#live")).toContainText("column 4 (wins in 21)");
}
