import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { button, downloaded, drop, expectDeclared, show, start, write } from "./election-support.ts";
import { expect, expectAccessible, expectFits, open, PHONE, publicData, test } from "./support/index.ts";

/** Fictional seats, enough to fill more than a screen. */
const SEATS = Array.from({ length: 30 }, (_, number) => `Town no${number + 10}`);
const LAST_TIME = SEATS.map((seat) => `${seat}, 5100, C, 4900, L\n`).join("");
const POLL_MILLIS = 15_000;

function declared(count: number): string {
  return SEATS.slice(0, count)
    .map((seat) => `${seat}, 5200, L, 4800, C\n`)
    .join("");
}

/** The text of a file in the folder that the desk publishes to, which is empty if it is not there. */
function published(desk: Page, name: string): Promise<string> {
  return desk.evaluate(async (name) => {
    const folder = await navigator.storage.getDirectory();
    const read = async () => (await (await folder.getFileHandle(name)).getFile()).text();
    return read().catch(() => "");
  }, name);
}

/** Opens the site as a host would serve it. `cache` may hold old copies to be served in place of new. */
async function reader(desk: Page, address: string, cache: Record<string, string> = {}): Promise<Page> {
  const page = await desk.context().newPage();
  await page.route("**/site/*", async (route) => {
    const name = decodeURIComponent(new URL(route.request().url()).pathname.split("/").at(-1) ?? "");
    const types: Record<string, string> = { html: "text/html", css: "text/css", js: "text/javascript" };
    const body = cache[name] ?? (await published(desk, name));
    await route.fulfill({ body, status: body ? 200 : 404, contentType: types[name.split(".")[1]] });
  });
  await page.setViewportSize(PHONE);
  await page.goto(`./site/${address}`);
  return page;
}

async function publish(desk: Page): Promise<void> {
  await show(desk, "Publish");
  await button(desk, "Publish to a folder").click();
  await expect(desk.locator(".site .live")).toBeVisible({ timeout: 40_000 });
}

async function supply(desk: Page, count: number): Promise<void> {
  write("results.csv", declared(count));
  await expect.poll(() => published(desk, "index.html")).toContain(`${count} of 30 declared`);
  const [, edition] = (await published(desk, "index.html")).match(/data-edition="(\d+)"/) ?? [];
  await expect.poll(() => published(desk, "live.json")).toContain(`"edition":${edition}`);
}

test.beforeEach(async ({ page }) => {
  // The browser's own picker cannot be driven, so its private folder is chosen.
  await page.addInitScript(() =>
    Object.assign(window, { showDirectoryPicker: () => navigator.storage.getDirectory() }),
  );
  await open(page, "election");
});

test.describe("on a small night", () => {
  test.beforeEach(async ({ page }) => {
    await drop(page, [write("results.csv", declared(2)), write("previous.csv", LAST_TIME)]);
    await expect(page.locator(".kicker")).toContainText("2 of 30 declared");
  });

  test("an open page follows the night, keeps its place, and never goes back", async ({ page, context }) => {
    await publish(page);
    await context.clock.install();
    const cache: Record<string, string> = {};
    const [old, site] = [await published(page, "index.html"), await reader(page, "index.html", cache)];
    await site.getByLabel("Find a result").fill("no13");
    await expect(site.locator("#found")).toHaveText("Town no13 Awaited");
    const reading = site.locator("#contests").getByRole("link", { name: "Town no30" });
    await site.locator("#contests").evaluate((section) => section.scrollIntoView());
    const place = (await reading.boundingBox())?.y ?? 0;

    await supply(page, 6);
    await context.clock.fastForward(POLL_MILLIS);
    await expect(site.locator(".progress")).toHaveText("6 of 30 declared");
    expect(Math.abs(((await reading.boundingBox())?.y ?? 0) - place)).toBeLessThan(2);
    await expect(site.locator("#found")).toHaveText("Town no13 Lab gain from Con");

    cache["index.html"] = old;
    await site.reload();
    await expect(site.locator(".progress")).toHaveText("6 of 30 declared");

    await button(page, "Pause").click();
    await context.clock.fastForward(6 * 60_000);
    await expect(site.getByRole("status")).toContainText("There has been no update since");
  });

  test("the pages are accessible, fit a phone, and keep users' text as text", async ({ page }) => {
    const markup = '<img src=x onerror="document.title=1">';
    write("results.csv", `${declared(2)}<b>Ash</b>, 9, L, 4, C\n`);
    await expectDeclared(page, 3);
    await show(page, "Publish");
    await button(page, "Site settings").click();
    await page.getByRole("dialog").getByLabel("Title").fill(markup);
    await page.getByLabel("Logo", { exact: true }).setInputFiles("assets/icon-512.png");
    await expect(page.getByAltText("The logo")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Save").click();
    await publish(page);

    const site = await reader(page, "index.html");
    await expect(site.getByRole("banner")).toHaveText(markup);
    await expect(site.locator(".logo")).toBeVisible();
    for (const link of ["<b>Ash</b>", "All the results"]) {
      await site.getByRole("link", { name: link, exact: true }).click();
      await expect(site.locator("main")).toContainText("Lab win <b>Ash</b>");
      await expect(site.locator("img, h1 b, a b")).toHaveCount(0);
      await expectAccessible(site);
      await expectFits(site);
    }
  });

  test("an embed fits its frame to its content", async ({ page, baseURL }) => {
    await publish(page);
    await button(page, "Embed").click();
    await page.getByLabel("The site's address").fill(`${baseURL}site/`);
    await page.getByLabel("What to embed").selectOption("One seat");
    await page.getByLabel("Its name").fill("town no10");
    const snippet = await page.locator(".snippet").textContent();
    const article = await reader(page, "article.html", { "article.html": `<!doctype html><p>A story.${snippet}` });
    const inside = article.frameLocator("iframe");
    await expect(inside.locator("h1")).toHaveText("Lab gain Town no10 from Con");
    await expect(inside.locator("#masthead")).toBeHidden();
    const spare = () =>
      inside.locator("html").evaluate((root) => Math.abs(innerHeight - root.getBoundingClientRect().height));
    await expect.poll(spare).toBeLessThan(1);
  });

  test("a practice night never reaches the folder, and a reload stops publishing and says so", async ({ page }) => {
    await publish(page);
    await start(page, "Load a small sample");
    await show(page, "Publish");
    await button(page, "Preview").click();
    const preview = page.frameLocator("iframe");
    await preview.locator("#contests a").first().click();
    await expect(preview.locator(".way-back")).toBeVisible();
    await expect(preview.locator("#dateline")).toContainText("FICTIONAL");
    await supply(page, 3);
    expect(await published(page, "index.html")).not.toContain("FICTIONAL");
    await button(page, "Close the preview").click();
    await button(page, "Back to live").click();

    await page.reload();
    const alarm = page.getByRole("alert").filter({ hasText: "The readers' site is not being updated" });
    await alarm.getByRole("button", { name: "Resume publishing" }).click();
    await show(page, "Publish");
    await expect(page.locator(".site .live")).toBeVisible();
    await supply(page, 4);
    expect(await downloaded(page, "Site as a zip")).toMatch(/^PK.*seat-town-no12\.html/s);
  });

  test("a file that is not the site's is left alone, and named", async ({ page }) => {
    await page.evaluate(async () => {
      const file = await (await navigator.storage.getDirectory()).getFileHandle("index.html", { create: true });
      const stream = await file.createWritable();
      await stream.write("Our own front page").then(() => stream.close());
    });
    await show(page, "Publish");
    await button(page, "Publish to a folder").click();
    await expect(page.getByRole("alert")).toContainText("a file called index.html");
    expect([await published(page, "index.html"), await published(page, "live.json")]).toEqual([
      "Our own front page",
      "",
    ]);
  });

  test("a pasted list is a patch, with a row for each of its seats in the CSV for charts", async ({ page }) => {
    await show(page, "Publish");
    await button(page, "Paste a list of seats").click();
    await page.getByLabel("Name of the patch").fill("The Vale");
    await page.getByLabel("Its seats").fill("town no10\nTown no20\nNowhere");
    await expect(page.getByRole("dialog")).toContainText("2 seats found. 1 name in no file yet: Nowhere.");
    await button(page, "Make it my patch").click();
    await expect(page.locator(".kicker")).toHaveText("1 of 2 declared in The Vale");
    expect((await downloaded(page, "CSV for charts")).trim().split("\n")).toHaveLength(3);
  });

  test("a public map is fetched once, when it is asked for, and credited", async ({ page }) => {
    await page.evaluate((seats) => {
      const hexes = Object.fromEntries(seats.map((seat, q) => [seat, { q, r: 0 }]));
      const asked: string[] = [];
      const fetch = async (address: string) => asked.push(address) && Response.json({ layout: "odd-r", hexes });
      Object.assign(window, { asked, fetch });
    }, SEATS);
    await show(page, "Story");
    await button(page, "UK constituencies since 2024").click();
    await expect(page.locator(".seat-map")).toContainText("Hex map: Open Innovations");
    expect(await page.evaluate("asked")).toEqual([
      expect.stringMatching(/gh-pages\/maps\/uk-constituencies-2023.hexjson$/),
    ]);
  });
});

test("the first view of a real night is under 100 KB, and has the Library's totals", async ({ page }) => {
  const files = ["HoC-GE2019-results-by-candidate.csv", "constituencies-2010.hexjson"];
  const previous = write("previous.csv", readFileSync(publicData("elections/ge2017.csv")));
  await drop(page, [...files.map((name) => publicData(`elections/${name}`)), previous]);
  await expectDeclared(page, 650);
  await publish(page);
  const firstView = await Promise.all(["index.html", "results.css", "results.js"].map((it) => published(page, it)));
  expect(firstView.reduce((bytes, text) => bytes + gzipSync(text).length, 0)).toBeLessThan(100_000);
  const site = await reader(page, "index.html");
  await expect(site.locator("h1")).toHaveText("Conservative Party majority of 80");
  await expect(site.locator(".scores b")).toContainText(["365", "202", "48", "11"]);
});
