import type { JSX } from "preact";
import type { MatchEvent } from "#shared/games/hogwarts/quidditch/events.ts";
import { CardFace } from "../../core/card.tsx";
import { Throw } from "../../core/throw.tsx";
import { quidditchFace } from "../cards.ts";
import type { SideNames } from "../narration/names.ts";
import { tellMatch } from "../narration/story.ts";

const PLAIN_TO_SEE: MatchEvent["type"][] = [
  "matchOpened",
  "matchLinedUp",
  "matchFlew",
  "matchCaught",
  "matchPassed",
  "matchBeat",
];

function diceOf(event: MatchEvent): number[] {
  if (event.type === "matchShot" && event.save !== null) return [event.die, event.save];
  if ("die" in event) return [event.die];
  return "dice" in event ? event.dice : [];
}

/** What the pieces alone cannot show: dice, cards and their result. */
export function Callout({
  event,
  names,
}: {
  event: MatchEvent;
  names: SideNames;
}): JSX.Element | null {
  if (PLAIN_TO_SEE.includes(event.type)) return null;
  const card = "card" in event && event.card;
  const cheered = event.type === "matchWon" || (event.type === "matchShot" && event.goal);
  return (
    <div class={`q-callout ${cheered ? "cheered" : ""}`} aria-hidden="true">
      {card ? <CardFace face={quidditchFace(card)} size="full" /> : <Throw dice={diceOf(event)} />}
      {tellMatch(event, names)}
    </div>
  );
}
