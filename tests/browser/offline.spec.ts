import { rmSync } from "node:fs";
import type { Page } from "@playwright/test";
import { startHost } from "./support/host.ts";
import { expect, test } from "./support/index.ts";
import { nextRelease } from "./support/release.ts";

test.use({ serviceWorkers: "allow" });

async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

async function expectAHint(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator("#live")).toContainText("Best: drop in column");
}

test("after one visit, every panel works with the host gone", async ({ page }) => {
  const host = await startHost();
  await visit(page, host.url);
  expect(host.requests.filter((path) => path.endsWith("book.bin"))).toEqual([]);
  host.close();

  await page.reload();
  for (const name of ["Election night", "Fruit machine", "Dice", "Connect Four"]) {
    await page.getByRole("link", { name }).click();
    await expect(page.locator(".panel:visible").getByRole("button").first()).toBeVisible();
  }
  // The engine is there too, though its book was never fetched.
  await page.goto(`${host.url}#/connect4?moves=717171`);
  await expectAHint(page);
  await expect(page.locator("#connect4")).toContainText(/opening book/);
});

test("a book that has been used is kept", async ({ page }) => {
  const host = await startHost();
  await visit(page, host.url);
  await expectAHint(page);
  host.close();

  await page.reload();
  await expectAHint(page);
  await expect(page.locator("#connect4")).not.toContainText(/opening book/);
});

test("a new release replaces the old one whole, and an open tab keeps its own engine", async ({ page, context }) => {
  const host = await startHost();
  await visit(page, `${host.url}#/connect4?moves=717171`);
  const next = nextRelease("The next release. ");
  host.deploy(next);

  const later = await context.newPage();
  await later.goto(host.url);
  const description = later.locator("meta[name=description]");
  await expect(description).toHaveAttribute("content", /^The next release/);
  await page.evaluate(async () => {
    while ((await caches.keys()).length < 2 || (await navigator.serviceWorker.ready).installing) {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  });
  host.close();
  rmSync(next, { recursive: true });

  await expectAHint(page);
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining("/engine-")]);
  await later.reload();
  await expect(description).toHaveAttribute("content", /^The next release/);
  await expectAHint(later);
  expect(later.workers().map((worker) => worker.url())).toEqual([expect.stringContaining("/next-engine-")]);
});

test("it can be installed", async ({ page, host }) => {
  await visit(page, host.url);
  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Test contexts are private windows, where nothing installs.
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
});
