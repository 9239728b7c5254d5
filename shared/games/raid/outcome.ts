import type { Outcome, Seat } from "#shared/engine/game.ts";
import { range } from "#shared/engine/list.ts";
import { ending } from "./damage.ts";
import type { Options } from "./options.ts";
import type { PublicState } from "./shapes.ts";

function bossSeats({ options, players }: PublicState): Seat[] {
  return options.bossSeat ? [players] : [];
}

/** A host only draws for the Boss, and does not beat the children. */
export function dealer({ hosted, bossSeat }: Options, seats: number): Seat | null {
  return hosted && bossSeat ? seats - 1 : null;
}

export function outcome(fight: PublicState): Outcome | null {
  const reason = ending(fight);
  if (reason === null) return null;
  return { winners: reason === "boss_defeated" ? range(fight.players) : bossSeats(fight), reason };
}

/** Only a lone player can give the raid up. Anyone else leaves their pairs, or the Boss, to a bot. */
export function resign(fight: PublicState, seat: Seat): Outcome | null {
  if (fight.players > 1 || seat === fight.players) return null;
  return { winners: bossSeats(fight), reason: "resigned" };
}
