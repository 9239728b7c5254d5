import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unstable_readConfig as readWranglerConfig } from "wrangler";
import { itemsOf } from "../shared/text/setting-list.ts";

export interface BuildSettings {
  /** Plain text: escape it wherever it is written. */
  name: string;
  /** The public origin, with no closing slash. */
  url: string | null;
  /** The ids of the games that are built. `GAMES` may still hide some of them. */
  games: string[];
}

type Values = Record<string, string | undefined>;

const ROOT = join(import.meta.dirname, "..");
const LONGEST_NAME = 40;

/** Each game's id, with its folder in `games`. Games that share a folder are built together. */
export function gameFolders(): Map<string, string> {
  // Read as text, since to import it would bundle every game's rules into Vite's configuration.
  const source = readFileSync(join(ROOT, "shared/games/on-demand.ts"), "utf8");
  const entries = source.matchAll(/([\w-]+)"?: async \(\) =>\s+\(await import\("\.\/([\w-]+)\//g);
  return new Map([...entries].map(([, id = "", folder = ""]) => [id, folder]));
}

function nameOf(text: string): string {
  if ([...text].length <= LONGEST_NAME && !/\p{Cc}/u.test(text)) return text || "Tablée";
  throw new Error(
    `SITE_NAME takes one line of up to ${LONGEST_NAME} characters, not ${JSON.stringify(text)}`,
  );
}

function originOf(text: string): string | null {
  if (!text) return null;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Error(
    `SITE_URL takes an address with no path, such as https://games.example.org, not "${text}"`,
  );
}

function gamesOf(list: string, hidden: string): string[] {
  const folders = gameFolders();
  const all = [...folders.keys()];
  if (hidden === "" || hidden === "keep") return all;
  if (hidden !== "omit") throw new Error(`HIDDEN_GAMES takes "keep" or "omit", not "${hidden}"`);
  const chosen = itemsOf(list);
  if (chosen.length === 0) throw new Error('HIDDEN_GAMES is "omit", but GAMES names no game');
  const unknown = chosen.find((id) => !folders.has(id));
  if (unknown) throw new Error(`GAMES names "${unknown}", which is not one of ${all.join(", ")}`);
  return all.filter((id) => chosen.some((other) => folders.get(other) === folders.get(id)));
}

export function settingsFrom(values: Values): BuildSettings {
  const text = (name: string): string => String(values[name] ?? "").trim();
  return {
    name: nameOf(text("SITE_NAME")),
    url: originOf(text("SITE_URL")),
    games: gamesOf(text("GAMES"), text("HIDDEN_GAMES")),
  };
}

let vars: Values | undefined;

/** What the host has chosen, in the environment or else in wrangler.toml. docs/hosting.md explains each. */
export function buildSettings(): BuildSettings {
  vars ??= readWranglerConfig({ config: join(ROOT, "wrangler.toml") }).vars as Values;
  return settingsFrom({ ...vars, ...process.env });
}

/** The ids of the games that are built, with those of one folder together. */
export function builtFamilies(): string[][] {
  const folders = gameFolders();
  const { games } = buildSettings();
  const built = new Set(games.map((id) => folders.get(id)));
  return [...built].map((folder) => games.filter((id) => folders.get(id) === folder));
}

/** The games that are built and that `GAMES` does not hide. Only these have pages that can be found. */
export function offeredGames(): string[] {
  const { games } = buildSettings();
  const list = (process.env.GAMES ?? vars?.GAMES ?? "").trim();
  return games.filter((id) => !list || itemsOf(list).includes(id));
}
