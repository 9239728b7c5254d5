import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { trackOutages } from "./uptime.ts";

/** What the build copies from wrangler.toml, so that a local server and a deployed one agree. */
export interface Deployment {
  compatibilityDate: string;
  durableObjects: Record<string, { className: string; useSQLite: true }>;
  ratelimits: Record<string, { simple: { limit: number; period: 10 | 60 } }>;
  vars: Record<string, string>;
  /** What only another build can change. */
  built: { name: string; families: string[][] };
  /** The paths that cost a Worker request on Cloudflare. */
  workerFirst: string[];
}

export interface ServerSettings {
  /** The folder that holds the built `worker` and `client`. */
  dist: string;
  data: string;
  rateLimit: boolean;
}

/** The whole product, on loopback. Each setting of wrangler.toml can be given in the environment. */
export function createServer({ dist, data, rateLimit }: ServerSettings): Miniflare {
  const deployment: Deployment = JSON.parse(
    readFileSync(join(dist, "worker/deployment.json"), "utf8"),
  );
  const vars = Object.entries(deployment.vars).map(([name, value]) => [
    name,
    process.env[name] ?? value,
  ]);
  return new Miniflare({
    // The name is part of each object's address on disk: changing it would hide every stored table.
    name: "tablee",
    modulesRoot: join(dist, "worker"),
    modules: [{ type: "ESModule", path: join(dist, "worker/index.js") }],
    compatibilityDate: deployment.compatibilityDate,
    cf: false,
    host: "127.0.0.1",
    port: 0,
    defaultPersistRoot: data,
    durableObjects: deployment.durableObjects,
    ratelimits: deployment.ratelimits,
    bindings: {
      ...Object.fromEntries(vars),
      ADMIN_TOKEN: process.env.ADMIN_TOKEN ?? "",
      OUTAGES: trackOutages(data).map((outage) => [...outage]),
      RATE_LIMIT: rateLimit ? "on" : "off",
    },
    assets: {
      directory: join(dist, "client"),
      binding: "ASSETS",
      routerConfig: {
        has_user_worker: true,
        // With no daily limit here, the Worker can complete each page with the settings of this run.
        static_routing: { user_worker: ["/*"], asset_worker: ["/assets/*", "/previews/*"] },
      },
      assetConfig: { not_found_handling: "404-page" },
    },
  });
}
