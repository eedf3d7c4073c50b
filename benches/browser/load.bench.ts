// How much a first visit downloads, and how soon each panel can be used.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { compare, type Figures, newWindow, report, slowDown, test } from "./timing.ts";

/** The first load is every file outside the workers' folders, which are fetched later. */
function gzippedKilobytes(folder: string): Figures {
  const sizes: Figures = {};
  for (const file of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!file.isFile()) continue;
    const worker = relative(folder, file.parentPath).split("-")[0];
    const part = file.name === "book.bin" ? "the opening book" : worker ? `the ${worker} worker` : "the first load";
    const size = gzipSync(readFileSync(join(file.parentPath, file.name)), { level: 9 }).length;
    sizes[part] = (sizes[part] ?? 0) + size / 1000;
  }
  return sizes;
}

test("download size", ({ releases }) => {
  const [ours, peers] = releases.map(({ folder }) => gzippedKilobytes(folder));
  for (const part of Object.keys(ours)) report(`${part}, gzipped`, "KB", ours[part], peers?.[part]);
});

for (const route of ["connect4", "election", "fruit", "dice"]) {
  test(`first visit to ${route}, CPU slowed four times`, async ({ browser, releases }) => {
    await compare(releases, "ms", async (release) => {
      const page = await newWindow(browser, release);
      await slowDown(page);
      // Logs the time at which a frame with the panel's buttons has been painted.
      await page.addInitScript(() => {
        const look = () =>
          document.querySelector(".panel button")
            ? setTimeout(() => console.log(performance.now()))
            : requestAnimationFrame(look);
        look();
      });
      const [message] = await Promise.all([
        page.waitForEvent("console", (message) => message.type() === "log"),
        page.goto(`./#/${route}`),
      ]);
      await page.close();
      return { [`${route} is usable`]: Number(message.text()) };
    });
  });
}
