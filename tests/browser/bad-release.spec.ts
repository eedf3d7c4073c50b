import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { FAULTS, startHost } from "./support/host.ts";
import { expect, test } from "./support/index.ts";
import { expectAPerfectHint, expectRunning, makeRelease, reloadInto, visit } from "./support/release.ts";

test.use({ serviceWorkers: "allow" });

const PAGE_WASM = /page-.*\.wasm$/;
const FAILURE = "The page could not be loaded";

for (const fault of FAULTS) {
  test(`given ${fault} for a file of a new release, the kept one runs until the host is mended`, async ({ page }) => {
    const host = await startHost(makeRelease("good"));
    await visit(page, host.url);
    host.deploy(makeRelease("next"));
    for (const file of [PAGE_WASM, /page-.*\.js$/, /worker_bg\.wasm$/, /book\.bin$/]) {
      host.damage(file, fault);
      await page.reload();
      await expectRunning(page, "good");
    }
    await expectAPerfectHint(page);

    host.mend();
    await reloadInto(page, "next");
    host.close();
    await expectAPerfectHint(page);
  });

  test(`given ${fault} for the wasm, a first visit starts by itself once the host is mended`, async ({ page }) => {
    const host = await startHost(makeRelease("only"));
    host.damage(PAGE_WASM, fault);
    await visit(page, host.url);
    await expect(page.getByText(FAILURE)).toBeVisible();
    host.mend();
    await expectRunning(page, "only");
    host.close();
  });
}

test("a page that is missing or cut short gives the kept release, but one with no list is shown", async ({ page }) => {
  const folder = makeRelease("good");
  const host = await startHost(folder);
  await visit(page, host.url);
  for (const fault of ["404", "a cut-short body"] as const) {
    host.damage(/^\/$/, fault);
    await page.reload();
    await expectRunning(page, "good");
  }
  host.mend();
  writeFileSync(join(folder, "index.html"), "<html><h1>We have moved</h1></html>");
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("We have moved");
  host.close();
});

test("with a full disk a new release still runs, and the kept one still works offline", async ({ page, context }) => {
  const host = await startHost(makeRelease("kept"));
  await visit(page, host.url);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 1 });
  host.deploy(makeRelease("next"));
  await reloadInto(page, "next");
  await expectAPerfectHint(page);

  host.close();
  await page.reload();
  await expectRunning(page, "kept");
});
