import { joinTable } from "#client/net/join.ts";
import { api, hostTable } from "#client/net/site.ts";
import { language } from "#client/ui/language.ts";
import type { Game } from "#shared/engine/game.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import type { ListedTable } from "#shared/protocol/snapshot.ts";
import { ownName } from "../table/names.ts";

const TRIES = 5;

/** Joins the waiting table that will start soonest, in the player's language if there is one, or opens one. */
export async function playNow(game: Game): Promise<{ id: string } | Failure> {
  const lobby = await api.lobby({ game: game.id });
  const distance = (table: ListedTable): number =>
    table.free + (table.language === language.peek() ? 0 : 100);
  const waiting = "error" in lobby ? [] : lobby.tables.filter(({ names }) => names.length > 0);
  for (const table of waiting.toSorted((a, b) => distance(a) - distance(b)).slice(0, TRIES)) {
    const joined = await joinTable(table, ownName(table.seats - table.free));
    if (!("error" in joined) || joined.error.reason === "name_refused") return joined;
  }
  // Two seats, so that one stranger is enough. The host can add more while waiting.
  const options = optionsOf(game);
  const { min, max } = game.seats(options);
  const seats = Math.min(max, Math.max(min, 2));
  const request = {
    game: game.id,
    options,
    seats,
    listed: true,
    autoStart: true,
    language: language.peek(),
  };
  return hostTable(request, [{ name: ownName() }]);
}
