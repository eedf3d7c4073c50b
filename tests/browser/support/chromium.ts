import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser named by $CHROMIUM, or one on PATH. With neither, Playwright uses its own. */
export function chromiumPath(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
}
