import type { JSX } from "preact";
import type { Gist, Standing } from "#client/net/standing.ts";
import { namesOf } from "#client/tabletop/names.ts";
import { roughly } from "#client/ui/duration.ts";
import { Named } from "#client/ui/name.tsx";
import { placesWords } from "../words/places.ts";

const words = placesWords.of("standing");

const NEEDS_YOU: Standing[] = ["yourTurn", "undoAsked", "canStart", "paused"];

export function needsYou({ standing }: Gist): boolean {
  return NEEDS_YOU.includes(standing);
}

export function sayStanding({ standing, seats, named }: Gist): string {
  const names = namesOf(seats).filter((_, seat) => named.includes(seat));
  const text = words.value;
  if (standing === "playing") return text.playing(names);
  if (standing !== "othersWon") return text[standing];
  return names.length === seats.length ? text.allWon : text.othersWon(names);
}

/** What is going on at a table, then the time left, or else `aside`. */
export function StandingLine({ gist, aside }: { gist: Gist; aside?: string }): JSX.Element {
  const left = (gist.deadline ?? 0) - Date.now();
  const text = words.value;
  const more = left > 0 ? text.left(roughly(left)) : gist.rematch ? text.rematch : aside;
  return (
    <span class="hint">
      <b>
        <Named text={sayStanding(gist)} names={namesOf(gist.seats)} />
      </b>
      {more && (
        <>
          {" · "}
          <span>{more}</span>
        </>
      )}
    </span>
  );
}
