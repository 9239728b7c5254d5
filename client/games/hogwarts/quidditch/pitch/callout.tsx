import type { JSX } from "preact";
import type { MatchEvent } from "#shared/games/hogwarts/quidditch/events.ts";
import { isRacing, type Match } from "#shared/games/hogwarts/quidditch/match.ts";
import { CardFace } from "../../core/card.tsx";
import { Throw } from "../../core/throw.tsx";
import { quidditchFace } from "../cards.ts";
import type { SideNames } from "../narration/names.ts";
import { tellMatch } from "../narration/story.ts";
import { Catch, Shot } from "./close-ups.tsx";

const PLAIN_TO_SEE: MatchEvent["type"][] = [
  "matchOpened",
  "matchLinedUp",
  "matchFlew",
  "matchCaught",
  "matchPassed",
  "matchBeat",
];

const ON_THE_PITCH: MatchEvent["type"][] = ["matchStole", "matchDodge", "matchPutBack"];

function diceOf(event: MatchEvent): number[] {
  if (event.type === "matchShot" && event.save !== null) return [event.die, event.save];
  if ("die" in event) return [event.die];
  return "dice" in event ? event.dice : [];
}

interface CalloutProps {
  match: Match;
  event: MatchEvent;
  names: SideNames;
}

/** What the pieces alone cannot show: dice, cards and their result, and a shot or a catch from close by. */
export function Callout({ match, event, names }: CalloutProps): JSX.Element | null {
  if (PLAIN_TO_SEE.includes(event.type)) return null;
  const card = "card" in event && event.card;
  const cheered = event.type === "matchWon" || (event.type === "matchShot" && event.goal);
  // What happens on the pitch meanwhile must stay in sight.
  const aside = event.type !== "matchWon" && (isRacing(match) || ON_THE_PITCH.includes(event.type));
  return (
    <div class={`q-callout ${cheered ? "cheered" : ""} ${aside ? "aside" : ""}`} aria-hidden="true">
      {event.type === "matchShot" && <Shot teams={match} shot={event} />}
      {event.type === "matchWon" && <Catch teams={match} side={event.side} />}
      {card ? (
        <CardFace face={quidditchFace(card)} size={aside ? "small" : "full"} />
      ) : (
        <Throw dice={diceOf(event)} />
      )}
      {tellMatch(event, names)}
    </div>
  );
}
