import type { Scene } from "#client/tabletop/game-client.ts";
import { at } from "#shared/engine/list.ts";
import type { Event } from "#shared/games/spell-master/events.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";
import { storyWords } from "../words/story.ts";

const sentences = storyWords.of("sentences");

export function tell(event: Event, { names }: Scene<SpellMaster>): string {
  const sentence = sentences.value[event.type] as (event: Event, ...names: string[]) => string;
  const who = "seat" in event ? at(names, event.seat) : "";
  return sentence(event, who, "rival" in event ? at(names, event.rival) : "");
}
