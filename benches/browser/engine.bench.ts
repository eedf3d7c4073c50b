import { execFileSync, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, open, test } from "../../tests/browser/support/index.ts";

const LAST_MOVE = 20;
const POSITIONS_OF_EACH_KIND = 100;
const WELL_PLAYED_GAMES = 20;
/** Nearly full, so solving it starts the worker and fetches the book but teaches the table nothing. */
const WARM_UP = "47411373657426475616371467615221425523";
/** For a position quicker than this, the time of the messages would hide the time of the solver. */
const LEAST_NODES = 20_000;
const COMMAND = join(process.env.CARGO_TARGET_DIR ?? "target", "release", "parlour");

function connect4(args: string[], input = ""): string {
  return spawnSync(COMMAND, ["connect4", ...args], { input, encoding: "utf8" }).stdout.trim();
}

const isInProgress = (moves: string) => connect4(["play", moves]).endsWith("to move");

/** Park and Miller's generator, so that every run has the same positions. */
let state = 2024;
function below(limit: number): number {
  state = (state * 48271) % 2147483647;
  return state % limit;
}

function randomGame(length: number): string {
  const moves = Array.from({ length }, () => 1 + below(7)).join("");
  return isInProgress(moves) ? moves : randomGame(length);
}

/** Perfect play from a first move at random, with one move in four left to `hard` for variety. */
function wellPlayedGame(): string {
  let moves = randomGame(1);
  while (moves.length < LAST_MOVE) {
    const level = below(4) === 0 ? "hard" : "best";
    moves += connect4(["best", "--level", level, "--seed", `${below(1000)}`, moves]);
    if (!isInProgress(moves)) return wellPlayedGame();
  }
  return moves;
}

let random: string[];
let wellPlayed: string[];

test.beforeAll(() => {
  test.setTimeout(900_000);
  expect(statSync("assets/book.bin").size, "without a full book this would take hours").toBeGreaterThan(10_000);
  execFileSync("cargo", ["build", "--release", "--quiet"], { stdio: "inherit" });
  const lengths = Array.from({ length: POSITIONS_OF_EACH_KIND }, (_, index) => index % (LAST_MOVE + 1));
  const games = Array.from({ length: WELL_PLAYED_GAMES }, wellPlayedGame);
  random = lengths.map(randomGame);
  wellPlayed = lengths.map((length, index) => games[index % games.length].slice(0, length));
});

/** Opens a link over the game in progress, and times the page until every column has its verdict. */
function timeAnalysis(page: Page, moves: string): Promise<number> {
  return page.evaluate(async (moves) => {
    const until = (holds: () => unknown) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => holds() && resolve(observer.disconnect()));
        observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      });
    const accept = () => [...document.querySelectorAll("button")].find((it) => it.textContent === "Open the link");
    location.hash = `#/connect4?moves=${moves}`;
    await until(accept);
    const start = performance.now();
    accept()?.click();
    await until(() => !accept() && document.querySelector(".c4-detail")?.textContent?.startsWith("Best:"));
    return performance.now() - start;
  }, moves);
}

function summarise(label: string, times: number[]): { median: number; slow: number } {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, slow, worst] = [0.5, 0.95, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1]);
  console.log(
    `${label}: median ${median.toFixed(0)} ms, 95th percentile ${slow.toFixed(0)} ms, worst ${worst.toFixed(0)} ms`,
  );
  return { median, slow };
}

test("time until all seven columns are exact", async ({ page }) => {
  const times: number[] = [];
  for (const moves of [...random, ...wellPlayed]) {
    // A new page has a new worker, so no position is helped by the one before.
    await page.goto("./icon.svg");
    await page.evaluate(() => localStorage.clear());
    await open(page, `connect4?moves=${WARM_UP}`);
    const book = page.context().waitForEvent("requestfinished", (request) => request.url().endsWith("book.bin"));
    await page.getByRole("switch", { name: "Analysis" }).click();
    await book;
    times.push(await timeAnalysis(page, moves));
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
  summarise("Random games", times.slice(0, random.length));
  summarise("Well-played games", times.slice(random.length));
  const { median, slow } = summarise(`All ${times.length} positions`, times);
  expect.soft(median).toBeLessThanOrEqual(300);
  expect.soft(slow).toBeLessThanOrEqual(3000);
});

/** Has a worker of its own score each game in turn, speaking to it as gloo does. */
function scoreInWorker(page: Page, games: string[]): Promise<{ scores: number[]; millis: number }> {
  return page.evaluate(
    async ([warmUp, ...games]) => {
      const folder = document.querySelector<HTMLMetaElement>("#engine-folder")?.content;
      const worker = new Worker(`./${folder}/worker_loader.js`);
      await new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
      const score = (moves: string) =>
        new Promise<number>((resolve) => {
          worker.onmessage = ({ data }) => {
            const [, { id, finished, score }] = JSON.parse(data).ProcessOutput;
            if (id === 1 && finished) resolve(score);
          };
          const job = { game: { board: "classic", pop: "off", powers: "", moves }, task: "Score" };
          worker.postMessage(JSON.stringify({ ProcessInput: [0, { id: 1, seed: 0, job }] }));
        });
      await score(warmUp);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      const [start, scores] = [performance.now(), [] as number[]];
      for (const moves of games) scores.push(await score(moves));
      return { scores, millis: performance.now() - start };
    },
    [WARM_UP, ...games],
  );
}

test("the worker's solving time against the command's", async ({ page }) => {
  const replies = [...random, ...wellPlayed].flatMap((moves) => [..."1234567"].map((column) => moves + column));
  const solve = (games: string[]) =>
    connect4(["solve"], games.join("\n"))
      .split("\n")
      .map((line) => line.split(" "));
  const searched = solve(replies).filter((row) => Number(row[2]) >= LEAST_NODES);
  const rows = solve(searched.map((row) => row[0]));
  const nativeMillis = rows.reduce((sum, row) => sum + Number(row[3]) / 1000, 0);
  await open(page, "connect4");
  const { scores, millis } = await scoreInWorker(
    page,
    rows.map((row) => row[0]),
  );
  expect(scores).toEqual(rows.map((row) => Number(row[1])));
  const ratio = millis / nativeMillis;
  console.log(
    `${rows.length} positions: ${millis.toFixed(0)} ms in the worker, ${nativeMillis.toFixed(0)} ms natively, ratio ${ratio.toFixed(2)}`,
  );
  expect(ratio).toBeLessThanOrEqual(1.5);
});
