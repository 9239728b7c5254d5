// Previews, oEmbed and the sitemap need the site's address written in files that Cloudflare serves
// as they are. Where SITE_URL does not give it, a first deploy does, and a second one carries it.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deployedOrigin } from "./pages/deployed-origin.ts";
import { run } from "./run.js";
import { buildSettings } from "./settings.ts";

const folder = mkdtempSync(join(tmpdir(), "tablee-"));
const output = join(folder, "wrangler.json");
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

function deploy(settings: Record<string, string>): void {
  if (!run("npm run --silent build", settings)) process.exit(1);
  const env = { ...process.env, WRANGLER_OUTPUT_FILE_PATH: output };
  const command = [
    "node_modules/wrangler/bin/wrangler.js",
    "deploy",
    "dist/worker/index.js",
    ...process.argv.slice(2),
  ];
  if (spawnSync(process.execPath, command, { env, stdio: "inherit" }).status !== 0) process.exit(1);
}

deploy({});
if (!buildSettings().url) {
  const origin = existsSync(output) ? deployedOrigin(readFileSync(output, "utf8")) : null;
  if (origin) {
    console.log(`Deploying again with ${origin} in the pages. Set SITE_URL to deploy only once.`);
    deploy({ SITE_URL: origin });
  } else console.warn("Set SITE_URL in wrangler.toml: link previews and oEmbed need the address.");
}
