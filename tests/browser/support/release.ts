import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST } from "./host.ts";

/** A copy of the built page made to look like a later release: new names for the wasm and the engine, and a new description. */
export function nextRelease(description: string): string {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  cpSync(DIST, folder, { recursive: true });
  const renamed = readdirSync(folder).filter((name) => /^(engine-|page-)/.test(name));
  for (const name of renamed) renameSync(join(folder, name), join(folder, `next-${name}`));
  for (const file of ["index.html", "service-worker.js"]) {
    const text = renamed
      .reduce((text, name) => text.replaceAll(name, `next-${name}`), readFileSync(join(folder, file), "utf8"))
      .replace("Connect Four, an", `${description}$&`)
      .replace("{PREFIX}", "{PREFIX}next-");
    writeFileSync(join(folder, file), text);
  }
  return folder;
}
