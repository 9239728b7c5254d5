// The player's record: one small entry for each finished game, which outlives its table.
import * as v from "valibot";
import { playerName } from "#client/net/player.ts";
import { readStored, storedNames, writeStored } from "#client/net/storage.ts";
import type { Game, Seat } from "#shared/engine/game.ts";
import { presetOf } from "#shared/engine/presets.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import { likeness } from "#shared/text/names.ts";

const PREFIX = "result.";
const SLOW_SECONDS = 3600;
const LAST_DATE = 8_640_000_000_000_000;

const resultSchema = v.object({
  game: v.string(),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE)),
  /** Null if the game was cut short, the player only dealt it, or its table was gone before it could be asked. */
  verdict: v.nullable(v.picklist(["won", "lost"])),
  /** The others, at a private table. Of a stranger nothing is kept. */
  people: v.array(v.object({ name: v.string(), picture: v.nullable(v.string()) })),
  /** What kind of game it was, for the badges. */
  traits: v.array(v.string()),
});

export type Result = v.InferOutput<typeof resultSchema>;

/** The same on every device, and too little of the id to find the table by. */
function nameOf(table: string): string {
  return PREFIX + table.slice(0, 12);
}

export function resultOf(table: string): Result | null {
  const read = v.safeParse(resultSchema, readStored(nameOf(table)));
  return read.success ? read.output : null;
}

/** The latest first. */
export function results(): Result[] {
  return storedNames(PREFIX)
    .flatMap((id) => resultOf(id) ?? [])
    .sort((a, b) => b.at - a.at);
}

export function keepResult(table: string, result: Result): void {
  writeStored(nameOf(table), result);
}

export interface Ended {
  snapshot: Snapshot;
  game: Game;
  isLocal: boolean;
  /** Whether the device is passed round, so that the seat on show may be anyone's. */
  isShared: boolean;
  at: number;
}

function ownSeat({ snapshot, isLocal, isShared }: Ended): Seat | null {
  const { seats, you, keptSeat, hostSeat } = snapshot;
  const own = likeness(playerName.peek());
  const named = seats.findIndex(({ name }) => name !== null && likeness(name) === own);
  if (isShared && named >= 0) return named;
  return isLocal ? hostSeat : (you ?? keptSeat);
}

/** Null for someone who only watched. */
export function resultFrom(ended: Ended): Result | null {
  const { snapshot, game, isLocal, at } = ended;
  const { seats, outcome, listed, clock, room, options } = snapshot;
  const own = ownSeat(ended);
  if (!outcome || own === null) return null;
  const others = seats.filter(({ kind }, seat) => kind === "human" && seat !== own);
  const gaveUp = ["resigned", "left"].includes(seats[own]?.standIn ?? "");
  const isDealer = own === game.dealer?.(options as object, seats.length);
  const isUnscored = isDealer || ["abandoned", "too_long"].includes(outcome.reason);
  const won = outcome.winners.includes(own) && !gaveUp && !isDealer;
  const preset = presetOf(game, options as object)?.id;
  const traits = {
    online: !isLocal && others.length > 0,
    passed: ended.isShared && others.length > 0,
    strangers: listed && others.length > 0,
    room: room !== null,
    slow: (clock?.seconds ?? 0) >= SLOW_SECONDS,
    bots: seats.some(({ kind }) => kind === "bot"),
    strongBot: seats.some(
      ({ level }, seat) => level === "strong" && !outcome.winners.includes(seat),
    ),
    team: won && outcome.winners.length > 1,
    [preset ? `preset ${preset}` : "ownRules"]: !game.isStage?.(options as object),
  };
  return {
    game: snapshot.game,
    at,
    verdict: isUnscored ? null : won ? "won" : "lost",
    people: listed ? [] : others.flatMap(({ name, picture }) => (name ? { name, picture } : [])),
    traits: Object.entries(traits).flatMap(([trait, holds]) => (holds ? trait : [])),
  };
}

/** A game counts once, on the day that it was first seen to be over. Says whether it was news. */
export function noteResult(table: string, ended: Ended): boolean {
  const known = resultOf(table);
  const result = known?.verdict ? null : resultFrom(ended);
  if (result) keepResult(table, { ...result, at: known?.at ?? result.at });
  return result !== null;
}

export interface Companion {
  name: string;
  picture: string | null;
  games: number;
}

/** Those most played with first, each as they last appeared. */
export function companionsIn(latestFirst: Result[]): Companion[] {
  const found = new Map<string, Companion>();
  for (const person of latestFirst.flatMap(({ people }) => people)) {
    const known = found.get(likeness(person.name)) ?? { ...person, games: 0 };
    found.set(likeness(person.name), { ...known, games: known.games + 1 });
  }
  return [...found.values()].sort((a, b) => b.games - a.games);
}
