// What a table tells its sockets.
import { is } from "valibot";
import type { Game } from "#shared/engine/game.ts";
import { equal } from "#shared/engine/json.ts";
import { at } from "#shared/engine/list.ts";
import type { Told } from "#shared/engine/step.ts";
import { type Command, commandSchema } from "#shared/protocol/commands.ts";
import { CLOSE, fail } from "#shared/protocol/errors.ts";
import type { Presence, Signal } from "#shared/protocol/messages.ts";
import { barTo } from "#shared/table/access.ts";
import { isSilent } from "#shared/table/chat.ts";
import type { Keeper } from "#shared/table/keeper.ts";
import type { Snapshots } from "#shared/table/snapshot.ts";
import { belongs, type Place, seatOf, type Table } from "#shared/table/table.ts";
import { Updates } from "#shared/table/updates.ts";
import type { Audience, Door } from "../live/audience.ts";
import type { Venue } from "../live/conversation.ts";
import { dismiss, send } from "../live/socket.ts";
import type { Doorkeeper } from "./doorkeeper.ts";

export function doorOf(table: Table): Door {
  return { bar: ({ key }) => barTo(table, key), belongs: (key) => belongs(table, key) };
}

function seatsAgree(before: Table, after: Table, fact: (place: Place) => unknown): boolean {
  return (
    before.seats.length === after.seats.length &&
    before.seats.every((place, seat) => fact(place) === fact(at(after.seats, seat)))
  );
}

export function hasSameDoor(before: Table, after: Table): boolean {
  return (
    before.host === after.host &&
    before.locked === after.locked &&
    equal(before.removed, after.removed) &&
    seatsAgree(before, after, ({ key }) => key)
  );
}

export function hasSameHolders(before: Table, after: Table): boolean {
  return seatsAgree(before, after, ({ key, standIn }) => standIn !== "left" && key);
}

export function announce(
  audience: Audience,
  before: Snapshots,
  after: Snapshots,
  told: Told[],
): void {
  const updates = new Updates(before, after, told);
  let forSpectators: string | undefined;
  audience.tell((watcher) => {
    if (belongs(after.table, watcher.key) || belongs(before.table, watcher.key))
      return updates.textFor(watcher);
    forSpectators ??= updates.textFor(watcher);
    return forSpectators;
  });
}

function presenceOf(audience: Audience, table: Table, leaving: WebSocket | null): Presence {
  const seats = audience.keys(leaving).map((key) => seatOf(table, key));
  return {
    seats: [...new Set(seats.filter((seat) => seat !== null))].sort((a, b) => a - b),
    spectators: seats.filter((seat) => seat === null).length,
  };
}

export function tellPresence(
  audience: Audience,
  table: Table,
  leaving: WebSocket | null = null,
): void {
  const data = presenceOf(audience, table, leaving);
  audience.relay({ type: "signal", kind: "presence", seat: null, data }, leaving);
}

/** A signal's kind and data are free text, unless the game says what they may be. */
function isFitForStrangers({ signals = {} }: Game, { kind, data }: Omit<Signal, "seat">): boolean {
  const schema = Object.hasOwn(signals, kind) ? signals[kind] : undefined;
  return schema !== undefined && is(schema, data);
}

/** `opened` gives the table, which is there whenever a message is heard. */
export function tableVenue(
  opened: () => Keeper,
  audience: Audience,
  doorkeeper: Doorkeeper,
  { submit, looked }: Pick<Venue<Command>, "submit" | "looked">,
): Venue<Command> {
  return {
    door: () => doorOf(opened().table),
    commands: commandSchema,
    submit,
    looked,
    greet(socket, watcher, { since, limit = Infinity }, now): void {
      const keeper = opened();
      const { table } = keeper;
      const after = Math.max(since ?? table.seq, table.seq - limit);
      const reader = (belongs(table, watcher.key) && watcher.key) || "spectators";
      if (!doorkeeper.mayRead("history", reader, table.seq - after, now)) {
        dismiss(socket, CLOSE.tooMuch, fail("slow_down", "Too much history has been asked for"));
        return;
      }
      const [snapshot, events] = [
        keeper.snapshots.of(watcher),
        keeper.eventsSince(watcher.key, after),
      ];
      const missed = since == null ? undefined : keeper.missedBy(watcher.key, after, now);
      send(socket, { type: "snapshot", snapshot, events, now, missed });
      tellPresence(audience, table);
    },
    rollCall(now): Signal {
      const { table } = opened();
      const presence = presenceOf(audience, table, null);
      const heard = audience.heardLately(now).map((key) => seatOf(table, key));
      const quiet = presence.seats.filter((seat) => !heard.includes(seat));
      return { type: "signal", kind: "presence", seat: null, data: { ...presence, quiet } };
    },
    signal({ key }, signal): Signal | null {
      const { game, table } = opened();
      const seat = seatOf(table, key);
      if (seat === null || isSilent(game, table)) return null;
      return table.listed && !isFitForStrangers(game, signal) ? null : { ...signal, seat };
    },
  };
}
