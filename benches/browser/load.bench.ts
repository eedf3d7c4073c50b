import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../../tests/browser/support/host.ts";
import { test } from "../../tests/browser/support/index.ts";
import { RUNS, slowDown, summary } from "./timing.ts";

test("download size", () => {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const sizes = new Map<string, number>();
  for (const file of files) {
    // The large icon is fetched only on installing.
    if (file.name === "icon-512.png") continue;
    const ofEngine = file.parentPath.includes("engine-");
    const part = file.name === "book.bin" ? "book" : ofEngine ? "engine" : `page .${file.name.split(".").at(-1)}`;
    const size = gzipSync(readFileSync(join(file.parentPath, file.name)), { level: 9 }).length;
    for (const name of ofEngine ? [part] : [part, "first load"]) sizes.set(name, (sizes.get(name) ?? 0) + size);
  }
  for (const [name, size] of [...sizes].sort()) console.log(`${name}: ${(size / 1000).toFixed(1)} KB gzipped`);
});

for (const route of ["connect4", "election", "fruit", "dice"]) {
  test(`first visit to ${route}, CPU slowed four times`, async ({ browser, host }) => {
    const millis: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await browser.newPage();
      // A new window keeps the browser busy for a moment, which is none of the page's doing.
      await page.waitForTimeout(1500);
      await slowDown(page);
      await page.addInitScript(() => {
        const look = () =>
          document.querySelector(".panel button")
            ? setTimeout(() => console.log(performance.now()))
            : requestAnimationFrame(look);
        look();
      });
      const [message] = await Promise.all([
        page.waitForEvent("console", (message) => message.type() === "log"),
        page.goto(`${host.url}#/${route}`),
      ]);
      millis.push(Number(message.text()));
      await page.close();
    }
    console.log(`${route} is usable: ${summary(millis)}`);
  });
}
