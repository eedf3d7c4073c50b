import { appendFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import {
  button,
  correct,
  drop,
  expectDeclared,
  FEED,
  openSeat,
  PREVIOUS,
  row,
  show,
  start,
  tab,
  write,
} from "./election-support.ts";
import { expect, expectAccessible, expectFits, open, PHONE, test } from "./support/index.ts";

const seats = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, n) => `Seat ${from + n}, 500, L, 400, C, 100, LD\n`).join("");

const COUNTING = `Constituency,Party,Votes,Stage
Ash,Lab,350,preliminary
Ash,Con,250,preliminary
Birch,Con,900,final
Birch,Lab,400,final
Cedar,Con,30,preliminary
Cedar,Lab,20,preliminary
`;

test.beforeEach(({ page }) => open(page, "election"));

async function box(target: Locator) {
  return (await target.boundingBox()) ?? { x: Number.NaN, y: Number.NaN, width: 0, height: 0 };
}

async function expectOnShow(page: Page, view: "Results" | "Story" | "Swing"): Promise<void> {
  await expect(tab(page, view)).toHaveAttribute("aria-current", "page");
  await expect(page).toHaveURL(new RegExp(`#/election/${view.toLowerCase()}$`));
  await expect(page.locator(".seat-table, .story, .swingometer")).toHaveCount(1);
}

test("each view has an address, Back works, and the desk reopens on the last one", async ({ page }) => {
  await drop(page, [write("feed.csv", FEED), write("previous.csv", PREVIOUS)]);
  await expectOnShow(page, "Results");
  await show(page, "Story");
  await show(page, "Swing");
  await page.goBack();
  await expectOnShow(page, "Story");
  await page.goBack();
  await expectOnShow(page, "Results");
  await page.goForward();
  await expectOnShow(page, "Story");

  await page.getByRole("link", { name: "Dice" }).click();
  await page.getByRole("link", { name: "Election night" }).click();
  await expectOnShow(page, "Story");
  for (const [address, view] of [
    ["election", "Story"],
    ["election/swing", "Swing"],
  ] as const) {
    await page.goto("about:blank");
    await page.goto(`./#/${address}`);
    await expectOnShow(page, view);
  }
});

test("a seat's page opens at its top, and Back returns to the same place in the table", async ({ page }) => {
  await drop(page, [write("feed.csv", seats(0, 50))]);
  await button(page, "Next page").click();
  await expect(row(page, "Seat 20")).toBeInViewport();
  const link = row(page, "Seat 33").getByRole("link");
  await link.scrollIntoViewIfNeeded();
  const { y } = await box(link);
  await link.click();
  await expect(page.getByRole("heading", { name: "Seat 33" })).toBeInViewport();
  await button(page, "Back").click();
  await expect(link).toBeFocused();
  await expect.poll(async () => (await box(link)).y).toBeCloseTo(y, 0);
});

test("a seat's link waits on an empty desk for the files", async ({ page }) => {
  await open(page, "election?seat=Gower");
  await expect(page.getByText("Load the night's files to see Gower")).toBeInViewport();
  await drop(page, [write("feed.csv", FEED)]);
  await expect(page.locator(".seat-view")).toContainText("15,862");
});

test("in Latest first, new results wait while a seat further down is being read", async ({ page }) => {
  const feed = write("feed.csv", seats(0, 30));
  await drop(page, [feed]);
  await button(page, "Filter").click();
  await page.getByLabel("Order").selectOption("Latest first");
  const first = page.locator(".seat-table .link").first();
  appendFileSync(feed, seats(30, 31));
  await expect(first).toHaveText("Seat 30");

  // The last on its page, which one more result would move to the next.
  const read = row(page, "Seat 11");
  await read.scrollIntoViewIfNeeded();
  const { y } = await box(read);
  appendFileSync(feed, seats(31, 33));
  await expect(button(page, "2 new results")).toBeInViewport();
  expect((await box(read)).y).toBeCloseTo(y, 0);
  await button(page, "2 new results").click();
  await expect(first).toHaveText("Seat 32");
  await expect(first).toBeInViewport();
});

test("a leading seat has its figures and no winner until it is called, which can be undone", async ({ page }) => {
  await drop(page, [write("count.csv", COUNTING)]);
  const ash = row(page, "Ash");
  await expect(ash).toContainText(/Leading.*Lab ahead.*preliminary count.*Labour Party35058\.3%/);
  await expect(page.locator(".kicker")).toContainText(/\b1\b.*, 2 leading/);
  const elected = page.getByRole("img", { name: "elected" });
  await expect(elected).toHaveCount(1);
  await expectAccessible(page);
  await expectFits(page);

  await ash.getByRole("button", { name: "Call it" }).dblclick();
  await expect(ash).toContainText("Lab win");
  await expect(elected).toHaveCount(2);
  await button(page, "Undo it").click();
  await expect(ash).toContainText("Leading");

  await button(page, "The counts are complete").click();
  await expect(elected).toHaveCount(3);
  await button(page, "Undo it").click();
  await expect(page.locator(".kicker")).toContainText("2 leading");
});

test("a held seat says why, and counts for nobody until it is confirmed", async ({ page }) => {
  await drop(page, [write("feed.csv", "Gower, 15372, C, 1212, G\n"), write("previous.csv", PREVIOUS)]);
  const gower = row(page, "Gower");
  await expect(gower).toContainText(/Held.*Conservative Party15,372.*Labour Party/);
  await expect(gower).not.toContainText("gain");
  await expectDeclared(page, 0);
  await gower.getByRole("button", { name: "It is right" }).press("Enter");
  await expect(gower).toContainText("Con gain from Lab");
  await expect(gower.getByRole("link")).toBeFocused();
  await button(page, "Undo it").click();
  await expectDeclared(page, 0);
});

test("a seat says so when its supplier has another winner", async ({ page }) => {
  await drop(page, [write("feed.csv", FEED)]);
  await correct(page, "Gower", "15900");
  await expect(row(page, "Gower")).toContainText(/Supplier has Con ahead.*Lab win/);
  await expect((await openSeat(page, "Gower")).locator("blockquote")).toContainText(/supplier/i);
});

test("a right-to-left override in a name reverses no figures", async ({ page }) => {
  await drop(page, [write("feed.csv", "\u202eAsh, 12345, \u202eXYZ, 678, C\n\u202eElm, 345, L, 17O3, C\n")]);
  /** Any numbers whose last digit is drawn to the left of their first. */
  const reversed = () =>
    page.locator(".desk-page").evaluate((desk) => {
      const [found, texts, range] = [
        [] as string[],
        document.createTreeWalker(desk, NodeFilter.SHOW_TEXT),
        new Range(),
      ];
      for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        const left = (at: number, node = text) => {
          range.setStart(node, at);
          range.setEnd(node, at + 1);
          return range.getBoundingClientRect().left;
        };
        for (const { 0: digits, index } of text.textContent?.matchAll(/\d\d+/g) ?? []) {
          if (left(index + digits.length - 1) < left(index)) found.push(text.textContent ?? "");
        }
      }
      return found;
    });
  await expect(page.locator(".seat-table")).toContainText("12,345");
  expect(await reversed()).toEqual([]);
  await page.locator(".seat-table .link").first().click();
  await expect(page.locator("blockquote")).toContainText("12,345");
  expect(await reversed()).toEqual([]);
  for (const view of ["Story", "Error log"] as const) {
    await show(page, view);
    expect(await reversed()).toEqual([]);
  }
});

test("on a phone a three-member ward's winners clear its votes, and the party form fits its dialog", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  const party = "Residents for a Greater and Altogether Longer Named Borough Council";
  const ward = [`${party},Ann Archer,1900`, "LD,Ben Baker,1800", "Green,Cat Cole,1700", "Con,Dan Dyer,600"];
  await drop(page, [
    write("wards.csv", `Ward,Seats,Party,Candidate,Votes\n${ward.map((it) => `Ash,3,${it}\n`).join("")}`),
  ]);
  const winners = row(page, "Ash").locator(".elected");
  await expect(winners).toHaveText([/Ann Archer/, /Ben Baker/, /Cat Cole/]);
  for (const winner of await winners.all()) {
    const [tick, votes] = [await box(winner.getByRole("img")), await box(winner.locator("td").first())];
    expect(tick.x + tick.width).toBeLessThanOrEqual(votes.x);
  }

  await show(page, "Files");
  await button(page, "Parties").click();
  const dialog = page.getByRole("dialog", { name: "Parties" });
  await dialog.getByRole("button", { name: "Green Party" }).click();
  await expect(button(page, "Save")).toBeInViewport({ ratio: 0.99 });
  expect(await dialog.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  const edge = await box(dialog);
  for (const field of await dialog.locator("input, select").all()) {
    const { x, width } = await box(field);
    expect(x + width).toBeLessThan(edge.x + edge.width);
  }
});

test("a map that matches no seat says so", async ({ page }) => {
  const map = { layout: "odd-r", hexes: { A1: { n: "Elsewhere", q: 0, r: 0 }, A2: { n: "Yonder", q: 1, r: 0 } } };
  await drop(page, [write("feed.csv", FEED), write("map.hexjson", JSON.stringify(map))]);
  await show(page, "Story");
  await expect(page.locator(".chart .mismatch")).toContainText(/No seat matches.*Elsewhere/);
});

test("there is one search box, and the prediction says why it differs from the forecast", async ({ page }) => {
  await start(page, "Load the demonstration night");
  await expect(page.locator("#election").getByRole("textbox")).toHaveCount(1);
  await show(page, "Story");
  await page.getByRole("slider", { name: "Replay the night" }).fill("40");
  await expect(page.locator(".headline")).toContainText("forecast");
  await expect(page.locator("#election")).not.toContainText("predicted");
  await show(page, "Swing");
  await expect(page.locator(".prediction .headline")).toContainText("predicted");
  await expect(page.locator(".prediction")).toContainText("forecast");
});
