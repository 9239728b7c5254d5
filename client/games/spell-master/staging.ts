import type { Sound } from "#client/ui/sound.ts";
import type { Event } from "#shared/games/spell-master/events.ts";
import { walkingTime } from "./hall/pawn.tsx";

/** A result is read, not just glimpsed, so it stays longer than any other event. */
const PACE: Partial<Record<Event["type"], number>> = {
  enrolled: 0,
  endedTurn: 0,
  voted: 0,
  answered: 0,
  retried: 0,
  examOpened: 300,
  marked: 2000,
  duelWon: 2400,
  duelFailed: 2400,
  lastRound: 1400,
};

export function pace(event: Event): number {
  return event.type === "walked" ? walkingTime(event.path) : (PACE[event.type] ?? 700);
}

const SOUNDS: Partial<Record<Event["type"], Sound>> = {
  walked: "move",
  drew: "card",
  handedIn: "card",
  met: "hit",
  fined: "bad",
  duelWon: "good",
  duelFailed: "bad",
};

export function sound(event: Event): Sound | null {
  if (event.type === "marked") return event.points >= 2 ? "good" : "bad";
  return SOUNDS[event.type] ?? null;
}
