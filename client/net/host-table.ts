import type { Command, NewTable } from "#shared/protocol/commands.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import type { Player } from "./local.ts";
import { rememberTable } from "./my-tables.ts";
import { randomToken } from "./random.ts";
import { whyUnseatable } from "./seatable.ts";
import { sitAs } from "./sit.ts";
import { api } from "./site.ts";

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
  const refusal = whyUnseatable(commands);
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
