import { existsSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { LEVELS } from "#shared/engine/game.ts";
import { BotError, type Player } from "#shared/engine/self-play.ts";
import { UsageError } from "./command.ts";

export interface NamedBot {
  /** A level, or a module's path as it was typed. */
  name: string;
  player: Player;
}

export async function readBot(name: string): Promise<NamedBot> {
  const level = LEVELS.find((known) => known === name);
  if (level) return { name, player: level };
  if (!existsSync(name) || !statSync(name).isFile()) {
    throw new UsageError(`--bots: "${name}" is not one of ${LEVELS.join(", ")}, nor a file`);
  }
  const module = await import(pathToFileURL(name).href).catch((error: unknown) => {
    const cause = isForeign(error) ? "this Node reads only JavaScript, so compile it first" : error;
    throw new UsageError(`--bots: ${name} cannot be loaded: ${cause}${placeOf(error, name)}`);
  });
  if (typeof module.default === "function") return { name, player: module.default };
  throw new UsageError(`--bots: ${name} must export a function as its default`);
}

function isForeign(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "ERR_UNKNOWN_FILE_EXTENSION";
}

/** The line of the module from which an error came, if its stack says. */
function placeOf(error: unknown, path: string): string {
  const stack = error instanceof Error ? error.stack : undefined;
  const line = stack?.split(`${pathToFileURL(path).href}:`)[1]?.match(/^\d+/)?.[0];
  return line ? `, at line ${line}` : "";
}

/** Runs some games, and words a bot's fault as one line that names the bot. */
export function blaming<T>(bots: NamedBot[], play: () => T): T {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    const name = bots.find(({ player }) => player === error.bot)?.name ?? "";
    throw new UsageError(`${name}${placeOf(error.cause, name)}: ${error.message}`);
  }
}
