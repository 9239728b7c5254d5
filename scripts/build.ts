import { chmodSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, type InlineConfig, mergeConfig, type Rolldown } from "vite";
import { unstable_readConfig as readWranglerConfig } from "wrangler";
import type { Deployment } from "../cli/server.ts";
import { edition } from "./edition.ts";
import { offlineConstants } from "./offline.ts";
import { writePages } from "./pages/write.ts";
import { drawPictures } from "./pictures.ts";
import { run } from "./run.js";
import { buildSettings, builtFamilies } from "./settings.ts";
import { namePublicFiles } from "./site-name.ts";

/** Given a new folder, the build makes only the site and its server, there. */
const elsewhere = process.argv[2];
const dist = resolve(elsewhere ?? "dist");
const site = join(dist, "client");
const bare: InlineConfig = { configFile: false, logLevel: "warn", publicDir: false };

/** One module with all that it imports, so that the published package needs only miniflare. */
function bundle(entry: string, folder: string, target: "node" | "webworker"): InlineConfig {
  return {
    ...bare,
    ssr: { target, noExternal: true, external: ["miniflare"] },
    build: {
      ssr: entry,
      outDir: join(dist, folder),
      emptyOutDir: true,
      target: "es2023",
      rolldownOptions: { external: [/^cloudflare:/], output: { chunkFileNames: "[name].js" } },
    },
  };
}

/** A classic script, under the name that is given. */
function script(entry: string, name: string, define: Record<string, string> = {}): InlineConfig {
  const output = { format: "iife", entryFileNames: name } as const;
  return {
    ...bare,
    define,
    plugins: [edition()],
    build: { outDir: site, emptyOutDir: false, rolldownOptions: { input: entry, output } },
  };
}

function deployment(): Deployment {
  const config = readWranglerConfig({ config: "wrangler.toml" });
  const objects: { name: string; class_name: string }[] = config.durable_objects.bindings;
  const limits: ({ name: string } & Deployment["ratelimits"][string])[] = config.ratelimits;
  return {
    compatibilityDate: config.compatibility_date,
    durableObjects: Object.fromEntries(
      objects.map(({ name, class_name }) => [name, { className: class_name, useSQLite: true }]),
    ),
    ratelimits: Object.fromEntries(limits.map(({ name, simple }) => [name, { simple }])),
    vars: { ...config.vars, SITE_URL: buildSettings().url ?? "" },
    built: { name: buildSettings().name, families: builtFamilies() },
    workerFirst: config.assets.run_worker_first,
  };
}

try {
  buildSettings();
  if (elsewhere && existsSync(dist) && readdirSync(dist).length > 0)
    throw new Error(`Cannot build in ${dist}: it is not empty`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

const client = await build({ logLevel: "warn", build: { outDir: site } });
namePublicFiles(site);
await drawPictures(site);
await build(script("client/shell/still/early.ts", "assets/early-[hash].js"));
await writePages(site, client as Rolldown.RolldownOutput);
// The loader must run in a browser that is too old for the site, for the frame to say so.
await build(
  mergeConfig(script("client/embed/loader.ts", "embed.js"), { build: { target: "es2017" } }),
);
await build(script("client/offline/service-worker.ts", "sw.js", await offlineConstants(site)));
await build({ ...bundle("worker/index.ts", "worker", "webworker"), plugins: [edition()] });
writeFileSync(join(dist, "worker/deployment.json"), JSON.stringify(deployment()));
await build(bundle("cli/main.ts", "cli", "node"));
chmodSync(join(dist, "cli/main.js"), 0o755);
if (elsewhere) process.exit(0);
await build(bundle("client/net/index.ts", "library", "webworker"));
await build(bundle("shared/games/index.ts", "library/rules", "webworker"));
if (!run("npx tsc -p scripts/tsconfig.library.json")) process.exit(1);
// The declarations import `#shared/…`, which must lead to themselves and not to the source.
const types = { type: "module", imports: { "#shared/*.ts": "./shared/*.d.ts" } };
writeFileSync(join(dist, "library/types/package.json"), JSON.stringify(types));
