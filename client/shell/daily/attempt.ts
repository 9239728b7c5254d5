import { LocalConnection, type Player } from "#client/net/local.ts";
import { deleteSave, saveNames } from "#client/net/saves.ts";
import type { Challenge, Work } from "#shared/engine/challenge.ts";
import { range } from "#shared/engine/list.ts";
import type { Day } from "./calendar.ts";
import { thisWeek } from "./days.ts";
import { resultOn } from "./results.ts";

/** One try at a day's challenge. Its save is named `daily DAY GAME NUMBER`. */
export interface Attempt {
  save: string;
  /** From 1. */
  number: number;
  connection: LocalConnection;
}

const SAVES = "daily ";
const SLICE_MS = 12;

/** Does the work a little at a time, so that the page goes on drawing and answering. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (let began = performance.now(); ; ) {
    const piece = work.next();
    if (piece.done) return piece.value;
    if (performance.now() - began < SLICE_MS) continue;
    await new Promise((go) => setTimeout(go));
    began = performance.now();
  }
}

export function playersOf(seats: number, name: string): Player[] {
  return range(seats).map((seat) => (seat === 0 ? { name } : { level: "normal" }));
}

/** A new try. It replaces the day's last, and those of days that have left the week. */
export async function startAttempt(day: Day, challenge: Challenge, name: string): Promise<Attempt> {
  const { game, options, seats, seed } = challenge;
  const kept = thisWeek().filter((each) => each !== day);
  for (const save of await saveNames(SAVES)) {
    if (!kept.some((each) => save.startsWith(SAVES + each))) await deleteSave(save);
  }
  const number = resultOn(day).tries + 1;
  const save = `${SAVES}${day} ${game.id} ${number}`;
  const setup = { options, players: playersOf(seats, name), seed, thinkInPage: true };
  const connection = await LocalConnection.start(game, setup, save);
  if ("error" in connection) throw new Error(connection.error.message);
  return { save, number, connection };
}

/** The day's last try as it was left, finished or not. */
export async function resumeAttempt(day: Day, { game }: Challenge): Promise<Attempt | null> {
  const prefix = `${SAVES}${day} ${game.id} `;
  const [save] = await saveNames(prefix);
  if (!save) return null;
  const connection = await LocalConnection.resume(game, save, { thinkInPage: true });
  return connection && { save, number: Number(save.slice(prefix.length)), connection };
}
