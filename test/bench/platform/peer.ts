import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs another project's server, installed apart from the product. Its script sends back its port. */
export async function startPeer(name, packages, script) {
  const folder = join(tmpdir(), `tablee-peer-${name}`);
  if (!existsSync(join(folder, "package-lock.json"))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), "{}");
    const flags = ["--ignore-scripts", "--no-audit", "--legacy-peer-deps"];
    execFileSync("npm", ["install", "--prefix", folder, ...flags, ...packages]);
  }
  const child = spawn(
    process.execPath,
    ["--eval", `${script}; process.on("disconnect", () => process.exit());`],
    {
      cwd: folder,
      env: { ...process.env, NODE_ENV: "production" },
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    },
  );
  const failed = once(child, "exit").then(([code]) => [null, code]);
  const [port, code] = await Promise.race([once(child, "message"), failed]);
  if (!port) throw new Error(`${packages[0]} did not start: exit code ${code}`);
  return { folder, port, stop: () => child.kill() };
}
