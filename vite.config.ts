import { resolve } from "node:path";
import preact from "@preact/preset-vite";
import { defineConfig, type PluginOption } from "vite";
import { chunkName, GROUPS, sharedWorker } from "./scripts/chunks.ts";
import { edition } from "./scripts/edition.ts";
import { firstScript } from "./scripts/first-script.ts";
import { drawings } from "./scripts/icons.ts";
import { oldBrowsers } from "./scripts/old-browsers.ts";
import { fileLists } from "./scripts/table-files.ts";
import { wordFiles } from "./scripts/word-files.ts";

/** In development the Worker runs inside Vite, in workerd, and reloads as it is edited. */
async function development(): Promise<PluginOption[]> {
  // Miniflare would otherwise call Cloudflare at each start, for request data that we never read.
  process.env.CLOUDFLARE_CF_FETCH_ENABLED ??= "false";
  const { cloudflare } = await import("@cloudflare/vite-plugin");
  return [
    preact(),
    cloudflare({
      configPath: resolve("wrangler.toml"),
      persistState: { path: resolve(".wrangler/state") },
      inspectorPort: false,
      // The pages are written by the build. Here the one shell stands for them all.
      config: {
        assets: {
          not_found_handling: "single-page-application",
          run_worker_first: ["/embed/raid"],
        },
      },
    }),
  ];
}

export default defineConfig(({ command }) => ({
  root: "client",
  plugins: [
    edition(),
    drawings(),
    sharedWorker(),
    wordFiles(),
    oldBrowsers(),
    firstScript(),
    fileLists(),
    command === "serve" && development(),
  ],
  worker: { format: "es" },
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    // An inlined font would be a data: URL, which the content security policy forbids.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    manifest: true,
    rolldownOptions: {
      // Finding what the translations lack is a good part of the build, which is no fault.
      checks: { bundlerTimings: false },
      input: [resolve("client/index.html"), resolve("client/embed/index.html")],
      output: {
        chunkFileNames: (chunk) => `assets/${chunkName(chunk)}-[hash].js`,
        codeSplitting: {
          groups: GROUPS.map((group) => ({ ...group, includeDependenciesRecursively: false })),
        },
      },
    },
  },
}));
