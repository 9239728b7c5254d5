// What the host of a refereed table may do about a player who cannot go on.
import { digest } from "#shared/engine/chance.ts";
import type { Seat } from "#shared/engine/game.ts";
import type { CommandOf } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { identityOf } from "./identity.ts";
import { obey } from "./membership.ts";
import { NOT_PLAYING, personMoves } from "./moving.ts";
import {
  type Change,
  isAttended,
  isReferee,
  type KeyHash,
  type Table,
  type TableContext,
  withPlace,
} from "./table.ts";

const NOT_REFEREE = fail("forbidden", "Only the host of a refereed table may act for a seat");

/** The seat stays its player's, who plays on as soon as they are back. */
export function moveFor(
  context: TableContext,
  table: Table,
  key: KeyHash,
  seat: Seat,
  command: CommandOf<"move">,
): Change | Failure | number {
  if (!isReferee(context.game, table, key)) return NOT_REFEREE;
  const place = table.seats[seat];
  if (!place || !isAttended(place)) return fail("invalid", "for: no person plays this seat");
  return personMoves(context, table, seat, command);
}

export function handOver(
  { game, now }: TableContext,
  table: Table,
  key: KeyHash,
  { seat, to }: CommandOf<"handOver">,
): Change | Failure | null {
  if (!isReferee(game, table, key)) return NOT_REFEREE;
  if (table.room) return fail("forbidden", "This table's room gives its seats away", "in_room");
  if (table.status !== "playing") return NOT_PLAYING;
  if (table.seats[seat]?.key === key) return fail("invalid", "seat: this is the host's own");
  const order = { type: "handOver", seat, barred: false } as const;
  if (!to) return obey(table, { ...order, to: null }, now);
  const unnamed = withPlace(table, seat, { name: null });
  const identity = identityOf(unnamed, seat, { type: "sit", name: to.name });
  if ("error" in identity) return identity;
  const picture = table.seats[seat]?.picture ?? "fox";
  const person = { key: digest(to.key), name: identity.name ?? to.name, picture };
  return obey(table, { ...order, to: person }, now);
}
