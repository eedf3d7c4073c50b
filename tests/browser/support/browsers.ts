import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** The browser named by $CHROMIUM, or one on PATH. With neither, Playwright uses its own. */
export function chromiumPath(): string | undefined {
  return process.env.CHROMIUM ?? findOnPath(["chromium", "chromium-browser", "google-chrome"]);
}

/** The browser named by $FIREFOX, or one on PATH. A Mac has it among its applications. */
export function firefoxPath(): string {
  return (
    process.env.FIREFOX ?? findOnPath(["firefox", "firefox-esr"]) ?? "/Applications/Firefox.app/Contents/MacOS/firefox"
  );
}
