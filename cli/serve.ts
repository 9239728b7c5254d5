import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { checkBuild } from "./build-check.ts";
import { type CliCommand, UsageError, wholeFlag } from "./command.ts";
import { grantHolds } from "./control.ts";
import { claimDataFolder } from "./data-folder.ts";
import { createFront } from "./front.ts";
import { Runner } from "./runner.ts";

/** Node knows no `*`, and might take `localhost` for its IPv6 address alone. */
const HOSTS: Record<string, string> = { "*": "::", localhost: "127.0.0.1" };

const CAUSES: Record<string, string> = {
  EADDRINUSE: "the port is in use",
  EACCES: "this user may not use that port",
  EADDRNOTAVAIL: "this machine has no such address",
};

function networkAddresses(port: number): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${port}`);
}

function originOf(host: string, port: number): string {
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

async function listen(front: Server, host: string, port: number): Promise<number> {
  try {
    await once(front.listen(port, host), "listening");
    return (front.address() as AddressInfo).port;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot serve on ${host}:${port}: ${CAUSES[code] ?? message}`);
  }
}

async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: "8787" },
      host: { type: "string", default: "127.0.0.1" },
      data: { type: "string", default: ".data" },
      "trust-proxy": { type: "string" },
      "no-rate-limit": { type: "boolean", default: false },
    },
  });
  const host = HOSTS[values.host] ?? values.host;
  const header = values["trust-proxy"];
  const wantedPort = wholeFlag("port", values.port, 0, 65_535);
  if (header !== undefined && !/^[a-z][\w-]*$/i.test(header)) {
    throw new UsageError(`--trust-proxy takes a header, such as X-Forwarded-For, not "${header}"`);
  }
  const data = resolve(values.data);
  const dist = fileURLToPath(new URL("..", import.meta.url));
  checkBuild(dist);

  const runner = new Runner({ dist, data, rateLimit: !values["no-rate-limit"] });
  const front = createFront({ inner: () => runner.port(), trustedHeader: header?.toLowerCase() });
  const port = await listen(front, host, wantedPort);
  try {
    await claimDataFolder(data);
    await grantHolds(data, (kind) => runner.hold(kind));
    await runner.start();
    console.log(`Tablée is at ${originOf(host, port)}`);
    if (host === "0.0.0.0") console.log(`On this network: ${networkAddresses(port).join(", ")}`);
    console.log(`Tables are kept in ${data}. Press Ctrl+C to stop.`);
    await runner.failed;
  } finally {
    front.close().closeAllConnections();
    await runner.stop();
  }
}

export const serve: CliCommand = {
  usage: "serve [--port N] [--host H] [--data DIR] [--trust-proxy HEADER] [--no-rate-limit]",
  summary: "Run the whole site on this machine",
  details: `  --port N              the port, or 0 for any free one (8787)
  --host H              the address; 0.0.0.0 opens the site to your network (127.0.0.1)
  --data DIR            where tables are kept (.data)
  --trust-proxy HEADER  believe the client's address in this header, which your proxy writes
  --no-rate-limit       lift the limits on how fast tables are made and messages sent`,
  run,
};
