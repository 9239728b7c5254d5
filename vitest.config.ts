import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { drawings } from "./scripts/icons.ts";

process.env.WRANGLER_SEND_METRICS = "false";
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

// No test is timed: these only stop a hang, and leave room for a busy machine.
const patience = { testTimeout: 300_000, hookTimeout: 300_000 };

function project(name: string): { name: string; include: string[] } {
  return { name, include: [`test/${name}/**/*.test.ts`], ...patience };
}

export default defineConfig({
  test: {
    // The default leaves one core idle, and the servers' tests wait for timers as well.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: { ...project("rules"), setupFiles: ["test/fixtures/words.ts"] },
        plugins: [drawings()],
      },
      {
        test: project("worker"),
        plugins: [cloudflareTest({ wrangler: { configPath: "wrangler.toml" } })],
      },
      { test: project("server"), plugins: [drawings()] },
    ],
  },
});
