import type { Page } from "@playwright/test";
import { startHost } from "./support/host.ts";
import { expect, test } from "./support/index.ts";
import { expectAPerfectHint, expectRunning, makeRelease, reloadInto, visit } from "./support/release.ts";

test.use({ serviceWorkers: "allow" });

function engines(page: Page): string[] {
  return page.workers().flatMap((worker) => (worker.url().includes("engine-") ? worker.url() : []));
}

test("after one visit, every panel and the opening book work with the host gone", async ({ page }) => {
  const host = await startHost();
  await visit(page, host.url);
  host.close();

  await page.reload();
  for (const name of ["Election night", "Fruit machine", "Dice", "Connect Four"]) {
    await page.getByRole("link", { name }).click();
    await expect(page.locator(".panel:visible").getByRole("button").first()).toBeVisible();
  }
  await expectAPerfectHint(page);
});

test("a new release replaces the old one whole, and an open tab keeps its own engine", async ({ page, context }) => {
  const host = await startHost(makeRelease("first"));
  await visit(page, host.url);
  host.deploy(makeRelease("second"));
  const later = await context.newPage();
  await later.goto(host.url);
  await reloadInto(later, "second");
  host.close();

  await expectAPerfectHint(page);
  expect(engines(page)).toEqual([expect.stringContaining("/first-engine-")]);
  await later.reload();
  await expectRunning(later, "second");
  await expectAPerfectHint(later);
  expect(engines(later)).toEqual([expect.stringContaining("/second-engine-")]);
});

test("a tab whose engine is gone from the host and the cache asks for a reload", async ({ page, context }) => {
  const host = await startHost(makeRelease("first"));
  await visit(page, host.url);
  const later = await context.newPage();
  await later.goto(host.url);
  for (const name of ["second", "third"]) {
    host.deploy(makeRelease(name));
    await reloadInto(later, name);
  }
  await later.close();

  await page.getByRole("button", { name: "Hint" }).click();
  await page.getByRole("button", { name: /^Reload/ }).click();
  await expectRunning(page, "third");
  await expectAPerfectHint(page);
  host.close();
});

test("it can be installed", async ({ page, host }) => {
  await visit(page, host.url);
  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Test contexts are private windows, where nothing installs.
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
});
