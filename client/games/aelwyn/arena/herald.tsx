import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Icon } from "#client/ui/icon.tsx";
import type { Event } from "#shared/games/aelwyn/events.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { SPELL_ICONS } from "../art.ts";
import { names } from "../narration/names.ts";
import { tell } from "../narration/story.ts";
import { Rocks } from "../pieces.tsx";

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
      {"spell" in event && <Icon shape={SPELL_ICONS[event.spell]} />}
      {event.type === "chests" && <Rocks rocks={event.rocks} />}
      {event.type === "spell" ? names.value.spell[event.spell] : text}
    </p>
  );
}
