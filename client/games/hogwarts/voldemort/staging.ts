import type { Sound } from "#client/ui/sound.ts";
import type { Event } from "#shared/games/hogwarts/voldemort/events.ts";
import { travelTime } from "../core/travel.ts";

const PACES: Partial<Record<Event["type"], number>> = {
  chose: 0,
  rolled: 600,
  took: 450,
  healed: 450,
  hurt: 550,
};

export function pace(event: Event): number {
  if (event.type === "walked") return travelTime(event.way.length);
  if (event.type === "dodged" && event.dodges.length === 0) return 0;
  if (event.type === "drew" && event.card === null) return 300;
  return PACES[event.type] ?? 800;
}

const SOUNDS: Partial<Record<Event["type"], Sound>> = {
  rolled: "dice",
  attacked: "dice",
  dueled: "dice",
  walked: "move",
  carried: "move",
  took: "move",
  drew: "card",
  cast: "card",
  hurt: "hit",
  fell: "bad",
  returned: "bad",
};

export function sound(event: Event): Sound | null {
  if (event.type === "struck") return event.destroyed ? "good" : "dice";
  if (event.type === "dodged") return event.dodges.length > 0 ? "dice" : null;
  return SOUNDS[event.type] ?? null;
}
