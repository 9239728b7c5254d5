import type { Game } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import type { Told } from "#shared/engine/step.ts";
import type { CommandOf } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import type { TableEvent } from "#shared/protocol/snapshot.ts";
import { publicFace } from "./identity.ts";
import { type Change, type KeyHash, seatOf, type Table, tableChange } from "./table.ts";

export function isSilent(game: Game, { status, state }: Table): boolean {
  return status === "playing" && state !== null && (game.silent?.(state) ?? false);
}

export function chat(
  game: Game,
  table: Table,
  key: KeyHash,
  command: CommandOf<"chat" | "say">,
): Change | Failure {
  const seat = seatOf(table, key);
  if (seat === null && key !== table.host) return fail("forbidden", "Spectators cannot chat");
  if (isSilent(game, table)) return fail("forbidden", "The rules forbid talk now", "silence");
  if (command.type === "chat" && table.listed) {
    return fail("forbidden", "A listed table takes set phrases only: use say", "phrases_only");
  }
  const { name = null, alias } = seat === null ? {} : publicFace(table, at(table.seats, seat));
  const words = command.type === "chat" ? { text: command.text } : { phrase: command.phrase };
  const event: TableEvent = { type: "chat", seat, name, ...(alias && { alias }), ...words };
  return tableChange(table, command.type, [{ event }]);
}

/** A listed table stored in format 1 has typed names in its chat, which are not read out again. */
export function withoutTypedName(told: Told): Told {
  const { event } = told;
  if (event.type !== "chat" || "alias" in event) return told;
  return { ...told, event: Object.assign({ ...event }, { name: null }) };
}
