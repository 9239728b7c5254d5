import { hostTable } from "#client/net/host-table.ts";
import { joinTable, keyFor } from "#client/net/join.ts";
import type { Player } from "#client/net/local.ts";
import { forgetTable, pathOf } from "#client/net/my-tables.ts";
import { api } from "#client/net/site.ts";
import { namesOf, ownName } from "#client/tabletop/names.ts";
import { at } from "#shared/engine/list.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import { isMuted, setMuted } from "../frame/mutes.ts";
import { noteAwaited } from "../table/awaited.ts";
import type { TableProps } from "../table/table-props.ts";

type Props = Pick<TableProps, "place" | "model">;

/**
 * Takes the same people to a new table. The first to ask makes it and names it at the old one; the
 * others follow, each to their own seat, and it starts once they are all there.
 */
async function nextTable(
  { place, model }: Props,
  options: unknown,
): Promise<{ path: string } | Failure> {
  const { game, seats, clock, listed, you, rematch: named } = model.snapshot.peek();
  const players = seats.map(
    ({ name, level }): Player => (name === null ? { level: level ?? "normal" } : { name }),
  );
  if (place.key === null) {
    const { startLocal } = await import("../table/start-local.ts");
    return startLocal(model.client.game, { options: options as object, players });
  }

  const host = (): ReturnType<typeof hostTable> => {
    const own = players.map((player, seat) => ("level" in player || seat === you ? player : null));
    return hostTable(
      { game, options, seats: seats.length, clock, listed, autoStart: true, invited: true },
      own,
    );
  };
  if (named === null) {
    const made = await host();
    if ("error" in made) return made;
    await model.connection.send({ type: "rematch", table: made.id });
    if ((model.snapshot.peek().rematch ?? made.id) === made.id) return { path: pathOf(made) };
    forgetTable(made.id);
  }

  const id = model.snapshot.peek().rematch ?? "";
  const found = await api.snapshot(id, keyFor(id));
  if ("error" in found && found.error.code === "unavailable") return found;
  // Any player can name any table, and a stranger must not lead a child to one with free chat.
  if ("error" in found || found.game !== game || (listed && !found.listed)) {
    const made = await host();
    return "error" in made ? made : { path: pathOf(made) };
  }
  const name = (you === null ? null : seats[you]?.name) ?? ownName();
  const joined = await joinTable({ id, game }, name, you ?? undefined);
  // If the seat has gone to a bot, the table is still there to be watched.
  return "error" in joined && joined.error.code === "unavailable" ? joined : { path: `/t/${id}` };
}

/** Whoever was muted stays so, since everyone keeps their seat. */
export async function rematch(
  { place, model }: Props,
  options: unknown,
): Promise<{ path: string } | Failure> {
  const next = await nextTable({ place, model }, options);
  const { seats, rematch: id } = model.snapshot.peek();
  const names = namesOf(seats);
  if (id)
    noteAwaited(
      id,
      seats.map(({ kind }, seat) => (kind === "human" ? at(names, seat) : null)),
    );
  const muted = [...seats.keys()].filter((seat) => isMuted(model, seat));
  const table = id && muted.length > 0 ? await api.snapshot(id, keyFor(id)) : null;
  if (table && !("error" in table))
    for (const seat of muted) setMuted(table.commitment, seat, true);
  return next;
}
