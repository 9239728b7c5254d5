import { readFileSync } from "node:fs";
import { join } from "node:path";
import { itemsOf } from "#shared/text/setting-list.ts";
import { UsageError } from "./command.ts";
import type { Deployment } from "./server.ts";

/** A setting that only a build obeys must not seem to be obeyed by a server. */
export function checkBuild(dist: string): void {
  const { built }: Deployment = JSON.parse(
    readFileSync(join(dist, "worker/deployment.json"), "utf8"),
  );
  const { SITE_NAME = "", HIDDEN_GAMES = "", GAMES = "" } = process.env;
  if (SITE_NAME.trim() && SITE_NAME.trim() !== built.name)
    console.warn(`tablee: this site was built as "${built.name}". SITE_NAME needs a new build.`);
  if (HIDDEN_GAMES.trim() !== "omit" || !GAMES.trim()) return;
  const chosen = itemsOf(GAMES);
  const extra = built.families.filter((ids) => !ids.some((id) => chosen.includes(id))).flat();
  if (extra.length > 0)
    throw new UsageError(`HIDDEN_GAMES=omit needs a new build: this one has ${extra.join(", ")}`);
}
