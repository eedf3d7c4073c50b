// How much a first visit downloads, and how soon each panel can be used.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { compare, type Figures, newWindow, report, slowDown, test } from "./timing.ts";

/** What a first visit waits for: the files that every panel needs, and the program for its own. */
function gzippedKilobytes(folder: string): Figures {
  const sizes: Figures = {};
  for (const file of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!file.isFile()) continue;
    const size = gzipSync(readFileSync(join(file.parentPath, file.name)), { level: 9 }).length;
    for (const part of partsWith(relative(folder, join(file.parentPath, file.name)))) {
      sizes[part] = (sizes[part] ?? 0) + size / 1000;
    }
  }
  return sizes;
}

function partsWith(path: string): string[] {
  const [games, desk] = ["the first load of a game", "the first load of the desk"];
  if (path.startsWith("page-")) return [games];
  if (path.startsWith("desk-")) return [desk];
  if (path.endsWith("book.bin")) return ["the opening book"];
  return dirname(path) === "." ? [games, desk] : [`the files of ${path.split("-")[0]}`];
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
