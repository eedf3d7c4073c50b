import { readFileSync, rmSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { button, drop, openSeat, row, show, write } from "./election-support.ts";
import { expect, open, PHONE, test } from "./support/index.ts";

/** Fictional seats in two regions. */
const LAST_TIME = `constituency,region,party,candidate,votes
Ash,North,Con,Ann Archer,5100
Ash,North,Lab,Ben Baker,4900
Birch,North,Lab,Cat Cole,6000
Birch,North,Con,Dan Dyer,4000
Cedar,South,Con,Eve East,5500
Cedar,South,Lab,Fay Ford,4500
Damson,South,Con,Gus Gray,6000
Damson,South,LD,Hal Hunt,4000
Elm,South,Con,Ida Ives,8000
Elm,South,Lab,Jon Judd,2000
`;
const TONIGHT = "Ash, 5200, L, 4800, C\nBirch, 6100, L, 3900, C\n";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test.beforeEach(async ({ page }) => {
  await open(page, "election");
  await drop(page, [write("results.csv", TONIGHT), write("previous.csv", LAST_TIME)]);
  // The two files may be read a moment apart, and only the previous one makes the House five seats.
  await expect(page.locator(".kicker")).toContainText("2 of 5 declared");
});

function headline(page: Page): Locator {
  return page.locator(".headline");
}

async function copiedBy(page: Page, name: string): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, name).click();
  const read = (): Promise<string> => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}

async function savedBy(page: Page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

test("the forecast leads, average swing stays in view, and the blog follows the feed", async ({ page }) => {
  await expect(headline(page)).toContainText("forecast");
  await expect(row(page, "Cedar")).toContainText("On average swing: Con hold by 6.0 points");
  await show(page, "Swing");
  await expect(page.locator(".swingometer")).toContainText("On average swing: Lab 2, Con 3");
  await show(page, "Story");
  await page.getByRole("radio", { name: "Average swing" }).check();
  await expect(headline(page)).toHaveText("Conservative Party majority of 1 predicted");

  write("results.csv", `${TONIGHT}Cedar, 5500, L, 4500, C\n`);
  await expect(page.locator(".blog li").first()).toContainText("Lab majority reached");
  expect(await copiedBy(page, "Copy: Lab gain Cedar from Con")).toMatch(/^\d\d:\d\d Lab gain Cedar from Con\s+Lab win/);
  expect(await copiedBy(page, "Copy a round-up")).toContain("Lab gain Ash and Cedar from Con.");
});

test("a patch narrows the desk, and a link opens a seat outside it", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const search = page.getByLabel("Search");
  await expect(search).toBeInViewport();
  await search.fill("judd");
  await expect(page.locator(".seat-table .link")).toHaveText(["Elm"]);
  await search.fill("");
  await openSeat(page, "Elm");
  await button(page, "Star").click();
  const link = await copiedBy(page, "Copy link");
  await button(page, "Back").click();
  await button(page, "Filter").click();
  await page.getByLabel("My patch").selectOption("Starred seats (1)");
  await expect(headline(page)).toHaveText("Starred seats: Conservative Party forecast to win 1 of 1 seat");
  await page.getByLabel("My patch").selectOption("North");
  await expect(page.locator(".seat-table tbody")).toHaveCount(2);

  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".seat-view h2")).toHaveText("Elm");
  await expect(page.locator(".seat-view h2")).toBeInViewport();
  await button(page, "Back").click();
  await expect(headline(page)).toHaveText("North: 2 of 2 seats for the Labour Party");
});

test("targets are marked, and a coalition is added up", async ({ page }) => {
  await show(page, "Swing");
  const battleground = page.getByRole("region", { name: "Targets and defences" });
  await battleground.getByLabel("Party").selectOption("Labour Party");
  await expect(battleground).toContainText("Needs 1 more seat for a majority");
  await expect(battleground.locator("tbody tr")).toHaveText([
    /AshCon1.00Won/,
    /CedarCon5.00To come/,
    /ElmCon30.00To come/,
  ]);
  await page.getByLabel("Labour Party joins the coalition").check();
  await expect(page.locator(".sum")).toContainText(/Together: 2 declared.*Chance of a majority/);
  await page.getByLabel("Conservative Party does not sit").check();
  await expect(page.locator(".sum")).toContainText("Has enough if those who do not sit win as expected");
});

test("a graphic is saved as SVG and as PNG at twice the size, with its source as text", async ({ page }) => {
  await show(page, "Publish");
  await page.getByLabel("Source line").fill("<b>Ash</b> & Co");
  await expect(page.locator(".graphics figure")).toContainText("Source: <b>Ash</b> & Co");
  const svg = (await savedBy(page, "Save as SVG")).toString();
  const size = await page.evaluate((text) => {
    const root = new DOMParser().parseFromString(text, "image/svg+xml");
    const faults = root.querySelectorAll("parsererror, b").length;
    return [faults, ...["width", "height"].map((name) => 2 * Number(root.documentElement.getAttribute(name)))];
  }, svg);
  const png = await savedBy(page, "Save as PNG");
  expect(size).toEqual([0, png.readUInt32BE(16), png.readUInt32BE(20)]);
  // A blank picture of this size packs into about 12 KB.
  expect(png.length).toBeGreaterThan(50_000);
});

test("printing gives the results sheet in place of the page", async ({ page }) => {
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".print-sheet .seats tbody tr")).toHaveCount(5);
  await expect(page.locator(".results")).toBeHidden();
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator(".print-sheet")).toHaveCount(0);
});

test("the big screen has no controls, and follows the desk through a reload", async ({ page, context }) => {
  await show(page, "Publish");
  const [screen] = await Promise.all([context.waitForEvent("page"), button(page, "Big screen").click()]);
  await expect(screen.locator(".big-screen")).toContainText("2 of 5 declared");
  await expect(screen.locator("button:visible, a:visible, input:visible")).toHaveCount(0);
  await page.reload();
  await page.getByLabel("My patch").selectOption("South");
  await expect(screen.locator(".big-screen")).toContainText("0 of 3 declared in the South", { timeout: 10_000 });
});

test("after a reload, everything keeps the time of its figures and says that they are not followed", async ({
  page,
  context,
}) => {
  await show(page, "Publish");
  const figure = page.locator(".graphics figure");
  const [time] = (await figure.textContent())?.match(/As at \d\d:\d\d:\d\d, \d+ \w+ \d{4}/) ?? ["no time"];
  const before = JSON.parse((await savedBy(page, "Results as JSON")).toString());
  expect(before.stale).toBeNull();

  await page.clock.setFixedTime(Date.now() + 86_400_000);
  rmSync(test.info().outputPath("results.csv"));
  await page.reload();
  await expect(figure).toContainText(/No longer followed|Not updating/);
  await expect(figure).toContainText(time);
  const after = JSON.parse((await savedBy(page, "Results as JSON")).toString());
  expect([after.read_at, after.stale]).toEqual([before.read_at, expect.stringContaining("as read at")]);
  const [screen] = await Promise.all([context.waitForEvent("page"), button(page, "Big screen").click()]);
  await expect(screen.locator(".big-screen")).toContainText(time);
  await expect(screen.locator(".big-screen")).toContainText(/NO LONGER FOLLOWED|NOT UPDATING/);
});

test("a result that becomes held is retracted, and its first entry stays through a reload", async ({ page }) => {
  await show(page, "Story");
  const entries = page.locator(".blog li h3 a");
  write("results.csv", `${TONIGHT}Cedar, 5500, L, 4500, C\n`);
  await expect(entries.first()).toHaveText("Lab gain Cedar from Con");
  write("results.csv", `${TONIGHT}Cedar, 3000, L, 2900, G\n`);
  const wanted = [
    "Retraction: no result in Cedar",
    "Lab gain Cedar from Con",
    "Lab hold Birch",
    "Lab gain Ash from Con",
  ];
  await expect(entries).toHaveText(wanted);
  await expect(page.locator(".lead .legend")).toContainText("held for checking");
  await page.reload();
  await expect(entries).toHaveText(wanted);
});

test("a hex map says which seats it lacks", async ({ page }) => {
  const hexes = { Ash: { q: 0, r: 0 }, Birch: { q: 1, r: 0 }, Cedar: { q: 2, r: 0 }, Oak: { q: 3, r: 0 } };
  await drop(page, [write("seats.hexjson", JSON.stringify({ layout: "odd-r", hexes }))]);
  await show(page, "Story");
  await expect(page.locator(".seat-map")).toContainText(
    "Not on the hex map, by code or by name: 2 seats (Damson; Elm).",
  );
});
