import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export const DIST: string = process.env.PARLOUR_DIST ?? "dist";
const SUB_PATH = "/some/folder/";

export interface Host {
  url: string;
  /** The paths asked for so far. */
  requests: string[];
  /** Serves another folder at the same address, as a deployment does. */
  deploy(folder: string): void;
  close(): void;
}

/** A static host on a free port, with the built page under a sub-path. */
export async function startHost(folder: string = DIST): Promise<Host> {
  let files = sirv(folder, { dev: true });
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = request.url ?? "";
    requests.push(path);
    request.url = path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length - 1) : "/outside-the-sub-path";
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    requests,
    deploy(next) {
      files = sirv(next, { dev: true });
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
