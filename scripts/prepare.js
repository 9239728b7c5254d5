import { existsSync } from "node:fs";
import { run } from "./run.js";

// In a checkout, `npx tablee` prepares the package too, and a build would replace the files of a running server.
const onlyRuns = process.env.npm_command === "exec" && existsSync("dist/cli/main.js");
if (!onlyRuns && !run("npm run build")) process.exit(1);
