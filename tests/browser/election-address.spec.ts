import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { button, expectDeclared, FEED, row, show, start } from "./election-support.ts";
import { test as base, expect, expectAccessible, open } from "./support/index.ts";

const OPEN_TO_ALL = { "Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "Retry-After" };

type Answer = (response: ServerResponse, request: IncomingMessage) => void;

interface Supplier {
  url: string;
  answer: Answer;
  requests: IncomingMessage[];
}

function file(body: string | Buffer): Answer {
  const ETag = `"${createHash("sha1").update(body).digest("hex")}"`;
  return (response, request) => {
    const isUnchanged = request.headers["if-none-match"] === ETag;
    response.writeHead(isUnchanged ? 304 : 200, { ...OPEN_TO_ALL, ETag }).end(isUnchanged ? undefined : body);
  };
}

/** A supplier's server, on another origin than the page's. */
const test = base.extend<{ supplier: Supplier }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  supplier: async ({}, use) => {
    const supplier: Supplier = { url: "", answer: file(FEED), requests: [] };
    const server = createServer((request, response) => {
      supplier.requests.push(request);
      supplier.answer(response, request);
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    supplier.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/night.csv`;
    await use(supplier);
    server.close();
    server.closeAllConnections();
  },
});

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await open(page, "election");
});

async function follow(page: Page, url: string): Promise<void> {
  if (!(await page.getByRole("dialog").isVisible())) await start(page, "From an address");
  await page.getByLabel("Address of a feed").fill(url);
  await button(page, "Follow").click();
}

/** Lets time pass, five seconds at a time, until the desk has asked again. */
async function nextRequest(page: Page, supplier: Supplier): Promise<void> {
  const before = supplier.requests.length;
  const askedAgain = async () => {
    if (supplier.requests.length === before) await page.clock.fastForward(5000);
    return supplier.requests.length > before;
  };
  await expect.poll(askedAgain, { intervals: [50], timeout: 20_000 }).toBe(true);
}

function status(page: Page) {
  return page.getByRole("list", { name: "Files" });
}

test("an address is polled conditionally and without cookies, and after a reload only once confirmed", async ({
  page,
  context,
  supplier,
}) => {
  await context.addCookies([{ name: "session", value: "secret", url: supplier.url }]);
  await follow(page, supplier.url);
  await expectDeclared(page, 3);
  const firstRead = await status(page).innerText();
  await nextRequest(page, supplier);
  expect(supplier.requests[1]?.headers["if-none-match"]).toBeDefined();
  await expect(status(page)).not.toHaveText(firstRead, { useInnerText: true });
  await expect(status(page)).toContainText(/night\.csv.*Last read \d\d:\d\d/);

  supplier.answer = file(`${FEED}Woking, 9, C, 5, LD\n`);
  await nextRequest(page, supplier);
  await expectDeclared(page, 4);
  for (const { method, headers } of supplier.requests) {
    expect([method, headers.cookie, headers.referer]).toEqual(["GET", undefined, undefined]);
  }

  await page.reload();
  await expectDeclared(page, 4);
  supplier.requests.length = 0;
  await page.clock.fastForward(60_000);
  await button(page, "Resume watching").click();
  await expect(page.getByLabel("Address of a feed")).toHaveValue(supplier.url);
  await expectAccessible(page);
  expect(supplier.requests).toEqual([]);
  await button(page, "Follow").click();
  await expect(status(page)).toContainText("Watching");

  await show(page, "Files");
  await button(page, "Remove the results file").click();
  supplier.requests.length = 0;
  await page.clock.fastForward(60_000);
  await expect(page.locator(".welcome")).toBeVisible();
  expect(supplier.requests).toEqual([]);
});

test("the last good night stays through every kind of failure", async ({ page, supplier }) => {
  await follow(page, supplier.url);
  await expectDeclared(page, 3);
  const cutShort: Answer = (response) => {
    response.writeHead(200, { ...OPEN_TO_ALL, "Content-Length": 900 }).write("Gower, 5, C\n", () => response.destroy());
  };
  const failures: [Answer, string][] = [
    [(response) => response.writeHead(503, OPEN_TO_ALL).end("Error, 503, Service Unavailable"), "error 503"],
    [file("<!doctype html><h1>Back soon</h1>"), "a web page"],
    [cutShort, "stopped arriving"],
    [(response) => response.destroy(), "did not answer"],
    [file(FEED.slice(0, -11)), "more is being written"],
  ];
  for (const [answer, said] of failures) {
    supplier.answer = answer;
    await nextRequest(page, supplier);
    await expect(status(page)).toContainText(said);
    await expect(status(page)).toContainText(/read (at )?\d\d:\d\d/);
    await expect(row(page, "Gower")).toContainText("15,835");
    supplier.answer = file(FEED);
    await nextRequest(page, supplier);
    await expect(status(page)).toContainText("Watching");
  }
});

test("a host that asks for a pause gets it", async ({ page, supplier }) => {
  await follow(page, supplier.url);
  await expectDeclared(page, 3);
  supplier.answer = (response) => response.writeHead(429, { ...OPEN_TO_ALL, "Retry-After": "600" }).end();
  await nextRequest(page, supplier);
  await expect(status(page)).toContainText("fewer requests");
  const before = await page.evaluate(() => Date.now());
  await page.clock.fastForward(560_000);
  await nextRequest(page, supplier);
  expect((await page.evaluate(() => Date.now())) - before).toBeGreaterThan(590_000);
  expect(supplier.requests).toHaveLength(3);
});

test("an address that cannot be followed is explained, and one that gives a workbook is read", async ({
  page,
  supplier,
}) => {
  const endless: Answer = (response) => {
    const more = () => response.write(FEED.repeat(5000), (error) => error || more());
    response.writeHead(200, OPEN_TO_ALL);
    more();
  };
  const failures: [Answer, string][] = [
    [(response) => response.end(FEED), "does not allow other web pages"],
    [(response) => response.writeHead(404, OPEN_TO_ALL).end(), "no file at this address"],
    [endless, "over 32 MB"],
  ];
  for (const [answer, said] of failures) {
    supplier.answer = answer;
    await follow(page, supplier.url);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(said);
  }
  supplier.answer = file(readFileSync("tests/fixtures/election-workbook.xlsx"));
  await follow(page, supplier.url);
  await expect(row(page, "Ash")).toContainText("17,803");
});

test("a failure says when the next try is, and Try now does not wait for it", async ({ page, supplier }) => {
  await follow(page, supplier.url);
  await expectDeclared(page, 3);
  supplier.answer = (response) => response.writeHead(429, { ...OPEN_TO_ALL, "Retry-After": "600" }).end();
  await nextRequest(page, supplier);
  await expect(page.getByRole("alert")).toContainText(/The next try is at \d\d:\d\d/);
  supplier.answer = file(`${FEED}Woking, 9, C, 5, LD\n`);
  await button(page, "Try now").click();
  await expectDeclared(page, 4);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("only a secure address or this computer's can be followed", async ({ page }) => {
  // Each is refused as it is typed. Were one not, its request would end here.
  await page.route(/example\.org/, (route) => route.abort());
  for (const [address, said] of [
    ["http://localhost.example.org/a.csv", "Only a secure address"],
    ["http://localhost:1@example.org/", "never sends a name or a password"],
    ["file:///results.csv", "full address"],
    ["results.csv", "full address"],
    ["https://", "full address"],
  ] as const) {
    await follow(page, address);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(said);
  }
});
