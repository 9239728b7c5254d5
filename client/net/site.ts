import type { Command, NewTable } from "#shared/protocol/commands.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import { Api } from "./api.ts";
import type { Player } from "./local.ts";
import { rememberTable } from "./my-tables.ts";
import { randomToken } from "./random.ts";
import { sitAs } from "./sit.ts";

/** The server that this code came from. A sandboxed frame has no origin of its own. */
export const api = new Api(new URL(import.meta.url).origin);

export function tableUrl(id: string): string {
  return `${api.origin}/t/${id}`;
}

/**
 * Makes an online table that this browser hosts, and fills the given seats: at most one with a
 * person, the rest with bots.
 */
export async function hostTable(
  request: NewTable,
  players: (Player | null)[],
): Promise<{ id: string; key: string } | Failure> {
  const commands = players.flatMap((player, seat): Command | [] => {
    if (!player) return [];
    return "name" in player
      ? sitAs(player.name, seat)
      : { type: "addBot", seat, level: player.level };
  });
  // Loaded here, because the home page has no use for the schemas.
  const refusal = (await import("./seatable.ts")).whyUnseatable(commands);
  if (refusal) return refusal;
  const key = randomToken();
  const made = await api.createTable(key, request);
  if ("error" in made) return made;
  rememberTable({ id: made.id, game: request.game, key, state: "waiting" });
  for (const command of commands) {
    const answer = await api.command(made.id, key, command);
    if ("error" in answer) return answer;
  }
  return { id: made.id, key };
}
