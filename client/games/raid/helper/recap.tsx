import type { ComponentChildren, JSX } from "preact";
import type { LogEntry } from "#client/tabletop/playback.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import type { Event } from "#shared/games/raid/events.ts";
import type { Raid, View } from "#shared/games/raid/shapes.ts";
import { isTableEvent } from "#shared/protocol/table-events.ts";
import { tell } from "../narration/story.ts";
import { words } from "./words.ts";

/** The events with which a step begins. */
const OPENINGS = new Set([
  "picked",
  "attacked",
  "totalled",
  "usedAbility",
  "passed",
  "cheered",
  "replaced",
  "bossAttacked",
  "corrected",
  "notice",
]);
const MOST_LINES = 6;
const MOST_EARLIER = 14;

function sentence({ event, view }: LogEntry): string {
  return isTableEvent(event) ? words.value.undone : tell(event as Event, { view: view as View });
}

interface RecapProps {
  model: TableModel<Raid>;
  /** What comes between the last step and the earlier ones. */
  children: ComponentChildren;
}

/** The last step in sentences, to read out to the table, and on a wide screen those before it. */
export function Recap({ model, children }: RecapProps): JSX.Element {
  const log = model.playback.log.value.filter(
    ({ event }) => !isTableEvent(event) || (event.type === "notice" && event.notice === "undone"),
  );
  const opening = log.findLastIndex(
    ({ event }, index) => OPENINGS.has(event.type) && log[index - 1]?.event.type !== "replaced",
  );
  const start = Math.max(0, opening, log.length - MOST_LINES);
  return (
    <>
      <p class="raid-recap" role="log" aria-label={words.value.recap}>
        {log.slice(start).map((entry) => (
          <span key={entry.id}>{sentence(entry)} </span>
        ))}
      </p>
      {children}
      <ol class="raid-earlier">
        {log
          .slice(Math.max(0, start - MOST_EARLIER), start)
          .toReversed()
          .map((entry) => (
            <li key={entry.id}>{sentence(entry)}</li>
          ))}
      </ol>
    </>
  );
}
