import { readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import sirv from "sirv";

export const DIST: string = process.env.PARLOUR_DIST ?? "dist";
const SUB_PATH = "/some/folder/";
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** What a host may answer with in place of a file, while a deployment is going wrong. */
export const FAULTS = ["a cut-short body", "index.html", "404"] as const;
export type Fault = (typeof FAULTS)[number];

export interface Host {
  url: string;
  /** The paths asked for so far. */
  requests: string[];
  /** Serves another folder at the same address, as a deployment does. */
  deploy(folder: string): void;
  /** Answers wrongly for the paths that match, until `mend` is called. */
  damage(paths: RegExp, fault: Fault): void;
  mend(): void;
  close(): void;
}

function answerWrongly(response: ServerResponse, folder: string, path: string, fault: Fault): void {
  if (fault === "404") {
    response.writeHead(404).end();
    return;
  }
  const file = fault === "index.html" || path === "/" ? "index.html" : path;
  const body = readFileSync(join(folder, file));
  // Hosts let browsers keep files that are named for their contents, which makes a bad copy linger.
  response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "text/plain", "Cache-Control": "max-age=3600" });
  response.end(fault === "index.html" ? body : body.subarray(0, body.length / 2));
}

/** A static host on a free port, with the built page under a sub-path. */
export async function startHost(folder: string = DIST): Promise<Host> {
  let damaged: { paths: RegExp; fault: Fault } | undefined;
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = request.url ?? "";
    requests.push(path);
    request.url = path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length - 1) : "/outside-the-sub-path";
    if (damaged?.paths.test(request.url)) answerWrongly(response, folder, request.url, damaged.fault);
    else sirv(folder, { dev: true })(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    requests,
    deploy(next) {
      folder = next;
    },
    damage(paths, fault) {
      damaged = { paths, fault };
    },
    mend() {
      damaged = undefined;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
