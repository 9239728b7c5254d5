import type { Sound } from "#client/ui/sound.ts";
import type { Event } from "#shared/games/hogwarts/year/events.ts";
import { travelTime } from "../core/travel.ts";
import { isMatchEvent, matchPace, matchSound } from "../quidditch/staging.ts";

const PACES: Partial<Record<Event["type"], number>> = {
  chose: 0,
  posted: 0,
  assigned: 0,
  challenged: 0,
  round: 0,
  asked: 0,
  threatened: 600,
  lastRound: 2000,
  turn: 300,
  took: 600,
  put: 450,
  life: 450,
  token: 600,
  hurt: 550,
  struck: 700,
  ended: 300,
};

export function pace(event: Event): number {
  if (isMatchEvent(event)) return matchPace(event);
  if (event.type === "walked") return travelTime(event.path.length);
  if (event.type === "drew" && "backs" in event) return 450;
  return PACES[event.type] ?? 800;
}

const SOUNDS: Partial<Record<Event["type"], Sound>> = {
  rolled: "dice",
  clashed: "dice",
  attacked: "dice",
  walked: "move",
  moved: "move",
  took: "move",
  drew: "card",
  cast: "card",
  action: "card",
  event: "card",
  hurt: "hit",
  struck: "hit",
  fell: "bad",
  exam: "good",
  lastRound: "good",
  accomplished: "good",
};

export const sound = (event: Event): Sound | null =>
  isMatchEvent(event) ? matchSound(event) : (SOUNDS[event.type] ?? null);
