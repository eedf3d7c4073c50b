import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

/** The page as Cargo built it, which still has its functions' names. */
const WASM = join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/small/page.wasm");
const [IMPORTS, CODE, FUNCTION_NAMES] = [2, 10, 1];

/** A function belongs to the first of these that its mangled name matches. */
const OWNERS: [string, RegExp][] = [
  ["serde and serde_json, with derived code", /serde|zmij|itoa/],
  ["the election panel", /ui(\.\.|\d+)election/],
  ["the other panels and the shell", /parlour(\.\.|\d+)ui/],
  ["the rules", /parlour/],
  ["Yew, with what it inlines of the panels", /yew|indexmap|implicit_clone|tokise|slab/],
  ["wasm-bindgen, web-sys and gloo", /wasm_bindgen|web_sys|js_sys|gloo/],
  ["rand, rand_mt, getrandom, libm, csv-core and form_urlencoded", /rand|libm|csv_core|urlencoded|percent_enc/],
  ["the standard library", /./],
];

class Cursor {
  bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  take(count: number): Uint8Array {
    const taken = this.bytes.subarray(0, count);
    this.bytes = this.bytes.subarray(count);
    return taken;
  }

  number(): number {
    const [byte] = this.take(1);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  block(): Uint8Array {
    return this.take(this.number());
  }

  list<T>(item: () => T): T[] {
    return Array.from({ length: this.number() }, item);
  }

  section(id: number): Cursor {
    for (const rest = new Cursor(this.bytes); rest.bytes.length > 0; ) {
      const [found, body] = [rest.number(), rest.block()];
      if (found === id) return new Cursor(body);
    }
    throw new Error(`no section ${id}`);
  }
}

test("what each dependency weighs", () => {
  const file = new Uint8Array(readFileSync(WASM));
  const module = new Cursor(file.subarray(8));
  const [nameSection] = WebAssembly.Module.customSections(new WebAssembly.Module(file), "name");
  const named = new Cursor(new Uint8Array(nameSection)).section(FUNCTION_NAMES);
  const names = new Map(named.list(() => [named.number(), Buffer.from(named.block()).toString()] as const));
  const imported = module.section(IMPORTS).number();
  const code = module.section(CODE);
  const functions = code
    .list(() => code.block())
    .map((body, index) => ({ body, name: names.get(imported + index) ?? "?" }))
    // wasm-bindgen removes these.
    .filter(({ name }) => !name.includes("describe"))
    .map(({ body, name }) => ({ body, owner: OWNERS.find(([, pattern]) => pattern.test(name))?.[0] }));
  expect(functions.length).toBeGreaterThan(1000);
  for (const [owner] of OWNERS) {
    const bodies = functions.filter((each) => each.owner === owner).map((each) => each.body);
    console.log(`${owner}: ${(gzipSync(Buffer.concat(bodies)).length / 1000).toFixed(0)} KB gzipped`);
  }
});
