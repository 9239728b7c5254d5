import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import type { Event } from "#shared/games/aelwyn/events.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { names } from "../narration/names.ts";
import { tell } from "../narration/story.ts";
import { FoePortrait, Portrait, Rocks } from "../pieces.tsx";

/** The events that no moving piece would explain. */
const PROCLAIMED = new Set<Event["type"]>([
  "round",
  "rolled",
  "overshot",
  "struck",
  "lost_footing",
  "spell",
  "possessed",
  "spared",
  "exposed",
  "wave",
  "knocked_out",
  "cracked",
  "crumbled",
  "cure",
  "chests",
  "omen",
  "held",
  "stayed",
]);

/** Says an event in a few words over the tower. The log says it to a screen reader. */
export function Herald(props: BoardProps<Aelwyn>): JSX.Element | null {
  const { event, beat } = props;
  const text = event && PROCLAIMED.has(event.type) && tell(event, props);
  if (!text) return null;
  return (
    <p key={beat} class={`ael-herald ${event.type}`} aria-hidden="true">
      {"spell" in event && <FoePortrait foe={event.spell} />}
      {event.type === "wave" && <FoePortrait foe="spirit" />}
      {"hero" in event && <Portrait hero={event.hero} />}
      {event.type === "chests" && <Rocks rocks={event.rocks} />}
      {event.type === "spell" ? names.value.spell[event.spell] : text}
    </p>
  );
}
